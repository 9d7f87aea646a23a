/* global bench */
import { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js';
import { loader, showGltf } from './three-gltf-stage.js';

loader.setDRACOLoader(new DRACOLoader().setDecoderPath(bench.params.decoder).preload());
showGltf();
