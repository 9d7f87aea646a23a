// The live viewer in the editor.
{
  const { createElement: h, useEffect, useState } = wp.element;
  const TYPING_MS = 150;

  /** The editor's canvas may be an iframe, which has its own custom elements. */
  function loadScript(page) {
    if (page.querySelector('script[data-gl-preview]')) return;
    const script = Object.assign(page.createElement('script'), { src: glElementsBlock.scriptUrl });
    script.dataset.glPreview = '';
    page.head.append(script);
  }

  function copyAttributes(html, view) {
    const wanted = new DOMParser().parseFromString(html, 'text/html').querySelector('gl-model-viewer');
    for (const name of view.getAttributeNames()) if (!wanted.hasAttribute(name)) view.removeAttribute(name);
    for (const { name, value } of wanted.attributes)
      if (view.getAttribute(name) !== value) view.setAttribute(name, value);
  }

  /**
   * The server says which attributes the viewer gets. The block's own never reach the page, since whoever opens a post
   * may have more rights than its author.
   */
  glElementsBlock.Preview = ({ attributes: { viewer, height, ratio }, view, setView, isSelected }) => {
    const [problem, setProblem] = useState();
    useEffect(() => {
      if (!view) return;
      loadScript(view.ownerDocument);
      let current = true;
      const update = async () => {
        const data = { viewer, height, ratio };
        const { html, message } = await wp
          .apiFetch({ path: '/gl-elements/v1/preview', method: 'POST', data })
          .catch((error) => error);
        if (!current) return;
        setProblem(message);
        if (html) copyAttributes(html, view);
      };
      const timer = setTimeout(update, TYPING_MS);
      return () => {
        current = false;
        clearTimeout(timer);
      };
    }, [view, viewer, height, ratio]);

    return h(
      'div',
      // The first click selects the block.
      { style: { pointerEvents: isSelected ? 'auto' : 'none' } },
      problem && h('p', { role: 'alert' }, problem),
      h('gl-model-viewer', { ref: setView }),
    );
  };
}
