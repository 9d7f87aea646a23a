// Reads what `copies.ts` took of the frame. Pixels count as `gl_FragCoord.xy` does, and are held inside the picture.
uniform sampler2D sceneColor;
uniform sampler2D sceneDepth;
uniform vec4 depthTerms;

// Premultiplied, as the target stores it: display colours, unless `LINEAR_OUTPUT` is defined.
vec4 sceneColorAt(vec2 pixel) {
  return textureLod(sceneColor, clamp(pixel, vec2(0.5), viewport.xy - 0.5) / vec2(textureSize(sceneColor, 0)), 0.0);
}

// How far in front of the eye a depth buffer's value is, such as `gl_FragCoord.z`, under either projection.
// It is measured along the camera's axis: the length of a slanting ray is more.
float depthInMetres(float z) {
  vec2 ratio = depthTerms.xy + depthTerms.zw * (1.0 - z);
  return ratio.x / ratio.y;
}

// In those metres. Where nothing is drawn it is 1e9, since the far plane may lie close behind what is.
float sceneDepthAt(vec2 pixel) {
  float z = texelFetch(sceneDepth, ivec2(clamp(pixel, vec2(0.5), viewport.xy - 0.5)), 0).r;
  return z < 1.0 ? depthInMetres(z) : 1e9;
}
