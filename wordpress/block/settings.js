// The block's panels in the editor's sidebar.
{
  const { createElement: h, useEffect, useState } = wp.element;
  const { InspectorControls, MediaUpload, MediaUploadCheck } = wp.blockEditor;
  const { BaseControl, Button, Flex, PanelBody, SelectControl, TextareaControl, TextControl, ToggleControl } =
    wp.components;
  const { __ } = wp.i18n;

  const RATIOS = ['16/9', '3/2', '4/3', '1/1', '3/4'];

  /** What the view has loaded, for its lists of animations and variants. */
  function useModel(view) {
    const [model, setModel] = useState();
    useEffect(() => {
      const update = () => setModel(view?.model);
      update();
      view?.addEventListener('load', update);
      return () => view?.removeEventListener('load', update);
    }, [view]);
    return model;
  }

  /** The camera as attributes, to about a ten-thousandth of its distance. */
  function cameraAttributes({ orbit: { theta, phi, radius }, target }) {
    const digits = Math.max(0, 4 - Math.floor(Math.log10(radius)));
    const metres = (length) => `${Number(length.toFixed(digits))}m`;
    const degrees = (angle) => `${Number((angle % 360).toFixed(1))}deg`;
    return {
      'camera-orbit': `${degrees(theta)} ${degrees(phi)} ${metres(radius)}`,
      'camera-target': target.map(metres).join(' '),
    };
  }

  /** A button that sets something, and one that takes it back. */
  const buttons = (help, [label, onClick], undo) =>
    h(
      BaseControl,
      { help },
      h(
        Flex,
        { justify: 'flex-start', wrap: true },
        h(Button, { variant: 'secondary', onClick }, label),
        undo && h(Button, { variant: 'tertiary', onClick: undo[1] }, undo[0]),
      ),
    );

  glElementsBlock.Settings = ({ attributes: { viewer, ratio, height }, setAttributes, view }) => {
    const model = useModel(view);
    const get = (name) => glElementsBlock.read(viewer, name);
    const has = (name) => get(name) !== undefined;
    const set = (changes) => setAttributes({ viewer: glElementsBlock.write(viewer, changes) });

    const toggle = (name, label, value = '') =>
      h(ToggleControl, { label, checked: has(name), onChange: (on) => set({ [name]: on ? value : undefined }) });

    const choice = (name, label, names = [], unset) =>
      names.length > 0 &&
      h(SelectControl, {
        label,
        value: get(name) ?? '',
        options: [{ value: '', label: unset }, ...names.map((value) => ({ value, label: value }))],
        onChange: (value) => set({ [name]: value || undefined }),
      });

    const file = (name, type, help, choose, remove) =>
      h(
        MediaUploadCheck,
        null,
        h(MediaUpload, {
          title: choose,
          allowedTypes: [type],
          onSelect: ({ url }) => set({ [name]: url }),
          render: ({ open }) => buttons(help, [choose, open], has(name) && [remove, () => set({ [name]: undefined })]),
        }),
      );

    const panel = (title, ...controls) => h(PanelBody, { title }, ...controls);

    return h(
      InspectorControls,
      null,
      panel(
        __('Model', 'gl-elements'),
        h(TextareaControl, {
          label: __('Alternative text', 'gl-elements'),
          help: __('Describe the model for those who cannot see it.', 'gl-elements'),
          rows: 2,
          value: get('alt') ?? '',
          onChange: (alt) => set({ alt: alt || undefined }),
        }),
        file(
          'poster',
          'image',
          __('Shown until the model has loaded.', 'gl-elements'),
          __('Choose a poster', 'gl-elements'),
          __('Remove poster', 'gl-elements'),
        ),
        choice('variant-name', __('Variant', 'gl-elements'), model?.variants, __('Default', 'gl-elements')),
        toggle('shadow-intensity', __('Shadow', 'gl-elements'), '1'),
        (model?.animations.length > 0 || has('autoplay')) && toggle('autoplay', __('Play animation', 'gl-elements')),
        has('autoplay') &&
          choice('animation-name', __('Animation', 'gl-elements'), model?.animations, __('The first', 'gl-elements')),
      ),
      panel(
        __('Size', 'gl-elements'),
        h(SelectControl, {
          label: __('Aspect ratio', 'gl-elements'),
          value: ratio ?? RATIOS[0],
          disabled: !!height,
          options: [...new Set([...RATIOS, ratio ?? RATIOS[0]])].map((value) => ({
            value,
            label: value.replace('/', ' : '),
          })),
          onChange: (value) => setAttributes({ ratio: value }),
        }),
        h(TextControl, {
          label: __('Height in pixels', 'gl-elements'),
          help: __('Leave it empty to keep the aspect ratio.', 'gl-elements'),
          type: 'number',
          min: 1,
          value: parseFloat(height) || '',
          onChange: (value) => setAttributes({ height: value > 0 ? `${Number(value)}px` : undefined }),
        }),
      ),
      panel(
        __('Camera', 'gl-elements'),
        buttons(
          __('Turn and zoom the model to where visitors should start.', 'gl-elements'),
          [__('Use this view', 'gl-elements'), () => view?.model && set(cameraAttributes(view.camera))],
          has('camera-orbit') && [
            __('Reset view', 'gl-elements'),
            () => set({ 'camera-orbit': undefined, 'camera-target': undefined }),
          ],
        ),
        toggle('auto-rotate', __('Rotate by itself', 'gl-elements')),
        toggle('hud', __('Show buttons', 'gl-elements'), 'toolbar'),
      ),
      panel(
        __('Augmented reality', 'gl-elements'),
        toggle('ar', __('Offer AR on phones', 'gl-elements')),
        has('ar') &&
          file(
            'ios-src',
            'model/vnd.usdz+zip',
            __('Android needs the model to be a GLB or glTF. iPhones need a USDZ of it.', 'gl-elements'),
            __('Choose a USDZ', 'gl-elements'),
            __('Remove USDZ', 'gl-elements'),
          ),
      ),
    );
  };
}
