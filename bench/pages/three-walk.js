// A capsule that falls, and is pushed out of the triangles that a tree finds near it.
/* global bench */
import { Box3, Line3, Vector3 } from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import { showGltf } from './three-gltf-stage.js';

const { eyeHeight, speed, legSeconds } = bench.params;
const RADIUS = eyeHeight / 6;
const GRAVITY = 9.81;
const [spine, box, onTriangle, onSpine] = [new Line3(), new Box3(), new Vector3(), new Vector3()];

function pushOut(triangle) {
  const distance = triangle.closestPointToSegment(spine, onTriangle, onSpine);
  if (distance >= RADIUS) return;
  const push = onSpine.sub(onTriangle).setLength(RADIUS - distance);
  spine.start.add(push);
  spine.end.add(push);
}

function setUp({ model, camera, draw }) {
  const tree = new MeshBVH(model.children[0].geometry);
  const eye = camera.position;
  Object.assign(camera, { near: 0.1, far: 200 }).updateProjectionMatrix();
  let [last, fallSpeed] = [0, 0];

  function stride(metres, seconds) {
    fallSpeed += GRAVITY * seconds;
    eye.z += metres;
    eye.y -= fallSpeed * seconds;
    spine.set(eye, eye).end.y -= eyeHeight - RADIUS;
    box.setFromPoints([spine.start, spine.end]).expandByScalar(RADIUS);
    tree.shapecast({ intersectsBounds: (bounds) => bounds.intersectsBox(box), intersectsTriangle: pushOut });
    if (spine.start.y > eye.y) fallSpeed = 0;
    eye.copy(spine.start);
  }

  bench.move = () =>
    bench.animate((seconds) => {
      const elapsed = Math.min(seconds - last, 0.1);
      const metres = speed * elapsed * (Math.floor(seconds / legSeconds) % 2 ? 1 : -1);
      const strides = Math.ceil(Math.abs(metres) / (RADIUS / 2));
      for (let count = 0; count < strides; count++) stride(metres / strides, elapsed / strides);
      last = seconds;
      draw();
    });
}

showGltf({ setUp });
