/* global bench */
import { EquirectangularReflectionMapping } from 'three';
import { HDRLoader } from 'three/addons/loaders/HDRLoader.js';
import { showGltf } from './three-gltf-stage.js';

showGltf({
  async light({ scene }) {
    scene.environment = await new HDRLoader().loadAsync(bench.params.environment);
    scene.environment.mapping = EquirectangularReflectionMapping;
  },
});
