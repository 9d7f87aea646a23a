/* global bench */
import { AnimationMixer, NeutralToneMapping, PMREMGenerator, Texture } from 'three';
import { RoomEnvironment } from 'three/addons/environments/RoomEnvironment.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { show } from './three-stage.js';

/** A quarter of its usual side, which is far quicker to make and still shows the room's lamps in a mirror. */
const ROOM_PIXELS = 64;

export function room({ renderer, scene }) {
  const settings = { size: ROOM_PIXELS };
  scene.environment = new PMREMGenerator(renderer).fromScene(new RoomEnvironment(), 0, 0.1, 100, settings).texture;
}

// As sharp on a slant as our textures are.
Texture.DEFAULT_ANISOTROPY = 4;

export const loader = new GLTFLoader();

/** Shows the row's glTF file in a studio's light, as metals need, and plays its first clip if the row asks. */
export function showGltf({ setUp, light = room, ...settings } = {}) {
  let clip;
  async function load() {
    const { scene, animations } = await loader.loadAsync(bench.params.src);
    [clip] = animations;
    return scene;
  }
  function play(stage) {
    stage.renderer.toneMapping = NeutralToneMapping;
    setUp?.(stage);
    if (!bench.params.animated) return;
    const mixer = new AnimationMixer(stage.model);
    mixer.clipAction(clip).play();
    let last = 0;
    stage.step = (seconds) => {
      mixer.update(seconds - last);
      last = seconds;
    };
  }
  return show(load(), { light, setUp: play, ...settings });
}
