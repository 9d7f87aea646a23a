import { boundsOf } from '../../scene/bounds.js';
import { Camera } from '../../scene/camera.js';
import type { Look } from '../../scene/look.js';
import type { Material } from '../../scene/material.js';
import { Mesh } from '../../scene/mesh.js';
import { World } from '../../scene/world.js';
import { Frame } from '../frame.js';
import { addScreen, drawSoon, removeScreen } from '../loop.js';
import { Screen } from '../screen.js';
import { MeshRenderer } from './mesh-renderer.js';

/**
 * Draws a triangle that nobody sees, so that the GPU compiles its shaders while a model that is likely to need the same
 * ones is still on its way. They are kept until `signal` aborts.
 */
export function rehearse(look: Look, material: Material, smooth: boolean, signal: AbortSignal): void {
  const position = { data: new Float32Array([0, 0, 0, 1, 0, 0, 0, 1, 0]), size: 3 };
  const attributes = { position, normal: smooth ? position : undefined };
  const world = new World();
  const camera = new Camera();
  world.root.add(new MeshRenderer());
  world.root.add(new Mesh({ mode: 'triangles', attributes, bounds: boundsOf(position.data) }, material));
  world.update();
  camera.update();
  const screen = new Screen({ frame: new Frame(world, camera, look), advance: () => false });
  addScreen(Object.assign(screen, { width: 1, height: 1, cssHeight: 1, visible: true, offstage: true }));
  drawSoon();
  signal.addEventListener('abort', () => removeScreen(screen));
}
