/* global bench */
import { Points, PointsMaterial } from 'three';
import { PLYLoader } from 'three/addons/loaders/PLYLoader.js';
import { show } from './three-stage.js';

const { src, pixels } = bench.params;
const material = new PointsMaterial({ size: pixels, sizeAttenuation: false, vertexColors: true });
show(new PLYLoader().loadAsync(src).then((geometry) => new Points(geometry, material)));
