// Chooses the model: from the media library, by upload, or by URL.
{
  const { createElement: h, useState } = wp.element;
  const { BlockIcon, MediaPlaceholder } = wp.blockEditor;
  const { Notice, Spinner } = wp.components;
  const { __ } = wp.i18n;

  const MODEL = /\.(glb|gltf|obj|stl|ply|zip|gz)$/i;

  /** Not by the editor's uploader, which goes by the browser's idea of a file's type. That differs between systems. */
  async function upload(file) {
    const body = new FormData();
    body.append('file', file);
    try {
      const { id, source_url: url } = await wp.apiFetch({ path: '/wp/v2/media', method: 'POST', body });
      return { id, url };
    } catch (cause) {
      throw new Error(`${file.name}: ${cause.message}`, { cause });
    }
  }

  glElementsBlock.Picker = ({ icon, onPick, onCancel }) => {
    const [busy, setBusy] = useState(false);
    const [problem, setProblem] = useState();

    /** Takes files or attachments. */
    async function onSelect(chosen) {
      const items = Array.from(chosen);
      const index = items.findIndex((item) => MODEL.test(item.filename ?? item.name));
      if (index < 0) return setProblem(__('Choose a GLB, glTF, OBJ, STL or PLY file, or a zip of one.', 'gl-elements'));
      setProblem();
      setBusy(true);
      try {
        const attachments = [];
        for (const item of items) attachments.push(item.id ? item : await upload(item));
        onPick(attachments[index]);
      } catch ({ message }) {
        setProblem(message);
        setBusy(false);
      }
    }

    const instructions = __(
      'Upload a GLB, glTF, OBJ, STL or PLY file, together with any textures and other files that it needs.',
      'gl-elements',
    );
    return h(
      MediaPlaceholder,
      {
        icon: h(BlockIcon, { icon }),
        labels: { title: __('3D model', 'gl-elements'), instructions },
        allowedTypes: ['model', 'application/zip', 'application/x-gzip'],
        accept: '',
        multiple: true,
        handleUpload: false,
        notices: problem && h(Notice, { status: 'error', isDismissible: false }, problem),
        onSelect,
        onSelectURL: (url) => url.trim() && onPick({ url: url.trim() }),
        onCancel,
      },
      busy && h(Spinner),
    );
  };
}
