import { showGltf } from './three-gltf-stage.js';

showGltf();
