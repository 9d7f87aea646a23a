// The file is the vertices, then any indices. Nothing is parsed, and nothing is lit.
/* global bench, view */
import { mat4 } from 'gl-matrix';
import { eyeOf } from './eye.js';
import { link } from './link.js';

const { src, vertices, triangles, stride = 12, offset = 0, pixels = 1, camera, fieldOfView } = bench.params;
const loading = fetch(src).then((response) => response.arrayBuffer());
Object.assign(view, { width: innerWidth, height: innerHeight });
const gl = view.getContext('webgl2');
const program = link(
  gl,
  `layout(location = 0) in vec4 place; uniform mat4 toClip;
   void main() { gl_Position = toClip * place; gl_PointSize = float(${pixels}); }`,
  'out lowp vec4 color; void main() { color = vec4(0, 1, 0, 1); }',
);
const toClip = gl.getUniformLocation(program, 'toClip');
const lens = mat4.perspective([], (fieldOfView * Math.PI) / 180, innerWidth / innerHeight, 1, camera.radius * 10);
gl.enable(gl.DEPTH_TEST);
gl.enable(gl.CULL_FACE);

const bytes = new Uint8Array(await loading, offset);
function upload(target, data) {
  gl.bindBuffer(target, gl.createBuffer());
  gl.bufferData(target, data, gl.STATIC_DRAW);
}
upload(gl.ARRAY_BUFFER, bytes.subarray(0, vertices * stride));
upload(gl.ELEMENT_ARRAY_BUFFER, bytes.subarray(vertices * stride));
gl.enableVertexAttribArray(0);
gl.vertexAttribPointer(0, 3, gl.FLOAT, false, stride, 0);

function draw(seconds) {
  gl.uniformMatrix4fv(toClip, false, mat4.mul([], lens, mat4.lookAt([], eyeOf(seconds), camera.target, [0, 1, 0])));
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
  if (triangles) gl.drawElements(gl.TRIANGLES, 3 * triangles, gl.UNSIGNED_INT, 0);
  else gl.drawArrays(gl.POINTS, 0, vertices);
}
draw(0);
bench.move = () => bench.animate(draw);
bench.ready();
