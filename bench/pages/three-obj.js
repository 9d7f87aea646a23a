/* global bench */
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { show } from './three-stage.js';

show(new OBJLoader().loadAsync(bench.params.src));
