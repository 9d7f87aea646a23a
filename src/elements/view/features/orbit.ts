import { OrbitControls } from '../../../controls/orbit.js';
import type { Feature } from '../features.js';
import type { Stage } from '../stage.js';
import { steerWith } from './steering.js';

export default function orbit(stage: Stage): Feature {
  const { surface, values, viewpoint } = stage;
  const controls = new OrbitControls({ surface, values, rig: viewpoint.rig, camera: viewpoint.camera });
  return { dispose: steerWith(stage, controls) };
}
