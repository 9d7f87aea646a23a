/* global bench */
import { KTX2Loader } from 'three/addons/loaders/KTX2Loader.js';
import { loader, room, showGltf } from './three-gltf-stage.js';

showGltf({
  light(stage) {
    const textures = new KTX2Loader().setTranscoderPath(bench.params.decoder).detectSupport(stage.renderer);
    loader.setKTX2Loader(textures);
    textures.init();
    room(stage);
  },
});
