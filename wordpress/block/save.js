// The block's stored form, as docs/cms.md describes it. Posts hold it, and the editor calls a block invalid unless
// `save` gives the same markup again. So new settings go into `viewer`, and any change here needs a `deprecated` entry.
{
  const { createElement: h } = wp.element;
  const { RichText, useBlockProps } = wp.blockEditor;

  // kses treats the strings in a block's comment as HTML. It leaves them whole only if they are escaped already.
  const ESCAPES = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
  const LETTERS = Object.fromEntries(Object.entries(ESCAPES).map((pair) => pair.reverse()));

  /** One of the viewer's attributes, as plain text. */
  glElementsBlock.read = (viewer, name) =>
    typeof viewer?.[name] === 'string' ? viewer[name].replace(/&(amp|lt|gt);/g, (found) => LETTERS[found]) : undefined;

  /** The viewer's attributes with some changed. `undefined` removes one. */
  glElementsBlock.write = (viewer, changes) => {
    const changed = { ...viewer };
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined) delete changed[name];
      else changed[name] = value.replace(/[&<>]/g, (found) => ESCAPES[found]);
    }
    return changed;
  };

  glElementsBlock.save = ({ attributes: { viewer, caption } }) => {
    if (!viewer?.src) return null;
    const { src, alt, poster } = viewer;
    return h(
      'figure',
      useBlockProps.save(),
      h('a', { href: src }, poster && h('img', { src: poster, alt: '' }), alt || src.split('/').pop()),
      !!caption && h(RichText.Content, { tagName: 'figcaption', className: 'wp-element-caption', value: caption }),
    );
  };
}
