// Morph targets and skins, as glTF defines them.
#ifdef MORPH_BLOCKS
uniform sampler2D morphOffsets;
uniform int morphVertices;
uniform int morphCount;
// A target and its weight.
uniform vec2 morphs[64];

vec3 morphOffset(int block) {
  int texel = block * morphVertices + gl_VertexID;
  int width = textureSize(morphOffsets, 0).x;
  return texelFetch(morphOffsets, ivec2(texel % width, texel / width), 0).xyz;
}
#endif

#ifdef SKIN
layout(location = 6) in vec4 joints;
layout(location = 7) in vec4 weights;
layout(location = 8) in vec4 joints1;
layout(location = 9) in vec4 weights1;
uniform sampler2D jointMatrices;

mat4 joint(float index) {
  ivec2 at = ivec2((int(index) & 255) * 4, int(index) >> 8);
  return mat4(
    texelFetch(jointMatrices, at, 0),
    texelFetch(jointMatrices, at + ivec2(1, 0), 0),
    texelFetch(jointMatrices, at + ivec2(2, 0), 0),
    texelFetch(jointMatrices, at + ivec2(3, 0), 0)
  );
}

mat4 blend(vec4 indices, vec4 shares) {
  return joint(indices.x) * shares.x + joint(indices.y) * shares.y + joint(indices.z) * shares.z + joint(indices.w) * shares.w;
}
#endif

#define DEFORMED
void deform(inout vec3 position, inout vec3 normal, inout vec3 tangent, inout mat4 toWorld) {
#ifdef MORPH_BLOCKS
  for (int i = 0; i < morphCount; i++) {
    int block = int(morphs[i].x) * MORPH_BLOCKS;
    position += morphOffset(block) * morphs[i].y;
    if (MORPH_BLOCKS > 1) normal += morphOffset(block + 1) * morphs[i].y;
    if (MORPH_BLOCKS > 2) tangent += morphOffset(block + 2) * morphs[i].y;
  }
#endif
#ifdef SKIN
  mat4 skin = blend(joints, weights);
  if (SKIN > 4) skin += blend(joints1, weights1);
  // The corner holds the sum of the weights, which quantising leaves a little off 1.
  if (skin[3][3] > 0.0) toWorld *= skin / skin[3][3];
#endif
}
