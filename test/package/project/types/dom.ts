import { GlModelViewer, type Pick } from 'gl-elements/gl-model-viewer';
import 'gl-elements/gl-scene.js';

const viewer = document.createElement('gl-model-viewer') satisfies GlModelViewer;
const mesh = document.querySelector('gl-mesh')!;
document.body.append(viewer, mesh, new GlModelViewer());

viewer.exposure = viewer.exposure * 2;
viewer.src = viewer.src.trim();
viewer.fieldOfView = '40deg';
viewer.autoRotate = true;
viewer.toneMapping = null;
viewer.cameraOrbit = viewer.camera.orbit;
viewer.time += 1;
mesh.positions = [0, 0, 0];
mesh.position = mesh.position.map((term) => term + 1);
mesh.scale = 2;
export const picked: Pick | null = await viewer.pick(1, 2);

const onPick = (event: CustomEvent<Pick>) => event.detail.face;
mesh.addEventListener('pick', onPick, { once: true });
mesh.removeEventListener('pick', onPick);
viewer.addEventListener('error', ({ detail }) => detail.url.length);
viewer.addEventListener('progress', ({ detail }) => detail.loaded / detail.total);
viewer.addEventListener('click', (event) => event.clientX);
viewer.addEventListener('the-pages-own', (event) => event.type);

// @ts-expect-error no such keyword
viewer.toneMapping = 'filmic';
// @ts-expect-error no number
viewer.exposure = [1];
// @ts-expect-error no flag
viewer.paused = 1;
// @ts-expect-error another tag's
viewer.shape = 'box';
// @ts-expect-error read only
viewer.model = null;
// @ts-expect-error another event's
viewer.addEventListener('pick', ({ detail }) => detail.loaded);
// @ts-expect-error may be null
viewer.addEventListener('hover', ({ detail }) => detail.face);
