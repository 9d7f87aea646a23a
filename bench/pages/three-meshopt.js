import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { loader, showGltf } from './three-gltf-stage.js';

loader.setMeshoptDecoder(MeshoptDecoder);
showGltf();
