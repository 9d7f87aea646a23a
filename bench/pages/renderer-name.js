/** Names what draws a context, and ends that context. */
export function nameAndDrop(gl) {
  const name = gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  gl.getExtension('WEBGL_lose_context').loseContext();
  return name;
}
