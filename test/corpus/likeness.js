const isSolid = ({ data }, pixel) => data[pixel * 4 + 3] > 127;

/** The share of one picture's silhouette that lies within a pixel of another's. */
function shareNear(picture, other) {
  const { width, height } = picture;
  const around = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => down * width + across));
  let [solid, near] = [0, 0];
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (!isSolid(picture, pixel)) continue;
    solid++;
    if (around.some((step) => isSolid(other, pixel + step))) near++;
  }
  return near / solid || 0;
}

/** `overlap` is the worse of the two silhouettes' shares, and `error` the mean over the pixels that both cover. */
export function likeness(ours, theirs) {
  let [sum, count] = [0, 0];
  for (let pixel = 0; pixel < ours.width * ours.height; pixel++) {
    if (!isSolid(ours, pixel) || !isSolid(theirs, pixel)) continue;
    for (let at = pixel * 4; at < pixel * 4 + 3; at++, count++) sum += Math.abs(ours.data[at] - theirs.data[at]);
  }
  return { overlap: Math.min(shareNear(ours, theirs), shareNear(theirs, ours)), error: sum / count };
}

export const LIGHT = '/corpus/env/drei-assets/venice_sunset_1k.hdr';

/** The attributes with which a viewer shows an entry of pictures.json. */
export const attributesFor = ({ src, position, target, fieldOfView, skybox, time }) => ({
  src: `/corpus/${encodeURI(src)}`,
  cameraPosition: position,
  cameraTarget: target,
  fieldOfView,
  skyboxImage: skybox ? LIGHT : null,
  autoplay: time !== null,
  time: time ?? 0,
});
