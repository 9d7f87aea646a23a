import { boundsOf } from '../../scene/bounds.js';
import { Camera } from '../../scene/camera.js';
import type { Material } from '../../scene/material.js';
import { Mesh } from '../../scene/mesh.js';
import { World } from '../../scene/world.js';
import { Frame } from '../frame.js';
import { addScreen, drawSoon, removeScreen } from '../loop.js';
import { Screen } from '../screen.js';
import { MeshRenderer } from './mesh-renderer.js';

/**
 * Takes a speck that nobody sees through all the steps of a view's first frame, while its model is still on its way.
 * The GPU is then ready with the view's targets and, if the model's material is like this one, with its shaders.
 * Gives what ends it.
 */
export function rehearse(view: Screen, material: Material, smooth: boolean): () => void {
  const position = { data: new Float32Array([0, 0, 0, 0.01, 0, 0, 0, 0.01, 0]), size: 3 };
  const attributes = { position, normal: smooth ? position : undefined };
  const world = new World();
  const camera = new Camera();
  world.root.add(new MeshRenderer());
  world.root.add(new Mesh({ mode: 'triangles', attributes, bounds: boundsOf(position.data) }, material));
  world.update();
  camera.update();
  const screen = new Screen({ frame: new Frame(world, camera, view.subject.frame.look), advance: () => false });
  const { width, height, cssHeight } = view;
  addScreen(Object.assign(screen, { width, height, cssHeight, visible: true }));
  drawSoon();
  return () => removeScreen(screen);
}
