// Files to upload.
import { GltfBuilder, QUAD } from '../../support/gltf-builder.js';
import { site } from './session.js';

export const [RED, GREEN, BLUE] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
];

export const unlit = (terms) => ({ pbrMetallicRoughness: terms, extensions: { KHR_materials_unlit: {} } });

/** A square of one colour, which may play the named clips. */
export function square(color, clips = []) {
  const file = new GltfBuilder({ materials: [unlit({ baseColorFactor: color.map((term) => term / 255) })] });
  const node = file.meshNode({ ...QUAD, material: 0 });
  for (const name of clips) file.animation(name, [{ node, path: 'scale', times: [0, 1], values: [1, 1, 1, 2, 2, 2] }]);
  return file;
}

/** An image of one colour, as `png` or `jpeg`. */
export function image(color, { width = 8, height = 8, type = 'png' } = {}) {
  const code = `$image = imagecreatetruecolor(${width}, ${height});
    imagefill($image, 0, 0, imagecolorallocate($image, ${color.slice(0, 3)}));
    ob_start();
    image${type}($image);
    return base64_encode(ob_get_clean());`;
  return Buffer.from(site.php(code), 'base64');
}
