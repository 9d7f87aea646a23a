/* global bench, view */
const { brightness = 1 } = bench.params ?? {};
Object.assign(view, { width: innerWidth, height: innerHeight });
const gl = view.getContext('webgl2');
const program = gl.createProgram();
const sources = {
  [gl.VERTEX_SHADER]: `void main() { gl_Position = vec4(gl_VertexID - 1, gl_VertexID & 1, 0, 1.0 + float(${brightness})); }`,
  [gl.FRAGMENT_SHADER]: `out highp vec4 color; void main() { color = vec4(0, ${brightness}, 0, 1); }`,
};
for (const [type, source] of Object.entries(sources)) {
  const shader = gl.createShader(type);
  gl.shaderSource(shader, `#version 300 es\n${source}`);
  gl.compileShader(shader);
  gl.attachShader(program, shader);
}
gl.linkProgram(program);
gl.useProgram(program);
gl.drawArrays(gl.TRIANGLES, 0, 3);
bench.ready();

/** Ends the page's use as a warm-up, and names the renderer. */
window.dropContext = () => {
  const renderer = gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL);
  gl.getExtension('WEBGL_lose_context').loseContext();
  return renderer;
};
