// Puts the block together. Its attributes are in block.json.
{
  const { createElement: h, Fragment, useState } = wp.element;
  const { BlockControls, RichText, useBlockProps } = wp.blockEditor;
  const { ToolbarButton } = wp.components;
  const { __ } = wp.i18n;
  const { Picker, Preview, Settings, save, write } = glElementsBlock;

  /** These mean nothing for another model. */
  const OF_ONE_MODEL = ['camera-orbit', 'camera-target', 'animation-name', 'variant-name', 'ios-src'];

  const icon = h(
    'svg',
    { viewBox: '0 0 24 24' },
    h('path', {
      d: 'M12 3.5l7.5 4.25v8.5L12 20.5l-7.5-4.25v-8.5zM4.5 7.75L12 12l7.5-4.25M12 12v8.5',
      style: { fill: 'none', stroke: 'currentColor', strokeWidth: 1.5, strokeLinejoin: 'round' },
    }),
  );

  function Edit({ attributes, setAttributes, isSelected }) {
    const { viewer, caption } = attributes;
    const [view, setView] = useState(null);
    const [replacing, setReplacing] = useState(false);
    const blockProps = useBlockProps();

    if (replacing || !viewer?.src) {
      const onPick = ({ id, url }) => {
        const forgotten = Object.fromEntries(OF_ONE_MODEL.map((name) => [name, undefined]));
        setAttributes({ id, viewer: write(viewer, { ...forgotten, src: url }) });
        setReplacing(false);
      };
      return h('figure', blockProps, h(Picker, { icon, onPick, onCancel: replacing && (() => setReplacing(false)) }));
    }

    const replace = h(ToolbarButton, { onClick: () => setReplacing(true) }, __('Replace', 'gl-elements'));
    return h(
      Fragment,
      null,
      h(BlockControls, { group: 'other' }, replace),
      h(Settings, { attributes, setAttributes, view }),
      h(
        'figure',
        blockProps,
        h(Preview, { attributes, view, setView, isSelected }),
        (isSelected || !!caption) &&
          h(RichText, {
            identifier: 'caption',
            tagName: 'figcaption',
            className: 'wp-element-caption',
            placeholder: __('Add caption', 'gl-elements'),
            value: caption,
            onChange: (value) => setAttributes({ caption: value }),
          }),
      ),
    );
  }

  wp.blocks.registerBlockType('gl-elements/model', { icon, edit: Edit, save });
}
