/* global bench */
import { Mesh, MeshPhongMaterial } from 'three';
import { STLLoader } from 'three/addons/loaders/STLLoader.js';
import { show } from './three-stage.js';

const { src, next } = bench.params;
const loader = new STLLoader();

function setUp({ model, draw }) {
  bench.first = () =>
    bench.timeToPicture(async () => {
      const geometry = await loader.loadAsync(next);
      model.geometry.dispose();
      model.geometry = geometry;
      draw();
      return `${geometry.attributes.position.count / 3} triangles`;
    });
}

show(
  loader.loadAsync(src).then((geometry) => new Mesh(geometry, new MeshPhongMaterial())),
  { setUp },
);
