/* global bench, view */
import { link } from './link.js';
import { nameAndDrop } from './renderer-name.js';

const { brightness = 1 } = bench.params ?? {};
Object.assign(view, { width: innerWidth, height: innerHeight });
const gl = view.getContext('webgl2');
link(
  gl,
  `void main() { gl_Position = vec4(gl_VertexID - 1, gl_VertexID & 1, 0, 1.0 + float(${brightness})); }`,
  `out highp vec4 color; void main() { color = vec4(0, ${brightness}, 0, 1); }`,
);
function draw() {
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
}
draw();
bench.move = () => bench.animate(draw);
bench.ready();

/** Ends the page's use as a warm-up, and names the renderer. */
window.dropContext = () => nameAndDrop(gl);
