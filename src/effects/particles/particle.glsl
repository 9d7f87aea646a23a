// What both of a particle's shaders know.
#define TAU 6.2831853

// The view's time, wrapped at 20π seconds. Multiply it only by tenths.
uniform float phase;
// The camera's right, up and back.
uniform mat3 axes;
// Premultiplied.
VARYING vec4 vColor;
// The place in the sprite, from −1 to 1 with +y ahead or up, and its half width and half length in pixels.
VARYING vec4 vSprite;
// The share of its life that has passed, a random number, where its size lies in its range, and its radius in metres.
VARYING vec4 vParticle;
VARYING vec3 vPosition;
// For a flame, the place among all its emitter's flames. For a puff, the way to the light.
VARYING vec2 vField;

mat2 turned(float angle) {
  return mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
}
