/* global bench */
import { Raycaster } from 'three';
import { stage } from './three-obj.js';
import { timePicks } from './time-picks.js';

const raycaster = new Raycaster();

bench.task = async () => {
  const { scene, camera } = await stage;
  return timePicks((x, y) => {
    raycaster.setFromCamera({ x: (2 * x) / innerWidth - 1, y: 1 - (2 * y) / innerHeight }, camera);
    return raycaster.intersectObject(scene)[0];
  });
};
