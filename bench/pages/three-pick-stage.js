import { Raycaster } from 'three';
import { showGltf } from './three-gltf-stage.js';
import { lamps } from './three-stage.js';
import { timePicks } from './time-picks.js';

/** `prepare` is given the mesh before each pick. */
export function showAndPick(prepare) {
  const raycaster = Object.assign(new Raycaster(), { firstHitOnly: true });
  showGltf({
    light: lamps,
    setUp: ({ model, camera }) =>
      timePicks((x, y) => {
        prepare?.(model.children[0]);
        raycaster.setFromCamera({ x: (2 * x) / innerWidth - 1, y: 1 - (2 * y) / innerHeight }, camera);
        return raycaster.intersectObject(model)[0];
      }),
  });
}
