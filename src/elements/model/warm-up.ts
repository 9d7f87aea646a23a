import { rehearse } from '../../render/mesh/rehearsal.js';
import { createMaterial } from '../../scene/material.js';
import type { Stage } from '../view/stage.js';

/** Once is enough for a page, since all its views share the GPU's shaders and targets. */
const rehearsed = new Set<string>();

/** Readies the GPU for a view in the viewport. */
export async function rehearseWhile(loading: Promise<unknown>, stage: Stage, format: string): Promise<void> {
  await stage.ready;
  if (rehearsed.has(format)) return;
  const { top, bottom } = stage.host.getBoundingClientRect();
  if (top >= innerHeight || bottom <= 0) return;
  rehearsed.add(format);
  stage.size.measure();
  const end = rehearse(stage.screen, createMaterial({ shading: format === 'obj' ? 'phong' : 'pbr' }), format !== 'stl');
  loading.then(end, end);
}
