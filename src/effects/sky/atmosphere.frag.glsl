in vec3 vRay;
uniform float intensity;
uniform float opacity;
uniform vec3 discColor;
uniform float starlight;

// In radians: three times the real one, as people expect from photographs.
const float SUN_RADIUS = 0.014;

// Hoskins, "Hash without Sine", 2014
vec3 hash(vec3 point) {
  point = fract(point * vec3(0.1031, 0.103, 0.0973));
  point += dot(point, point.yxz + 33.33);
  return fract((point.xxy + point.yxx) * point.zyx);
}

void main() {
  vec3 direction = normalize(vRay);
  float pixel = length(dFdy(direction));
  vec4 sky = skyLight(direction, 0.0);
  float fromSun = distance(direction, toSun);
  float glare = SUN_RADIUS / (fromSun + SUN_RADIUS);
  vec3 light = sky.rgb + discColor * sky.a * (saturate((SUN_RADIUS - fromSun) / pixel + 0.5) + 0.12 * glare * glare);

  if (starlight > 0.0) {
    // At most one star in each cell of a grid that the unit sphere cuts. Few are bright, and none is under a pixel wide.
    vec3 cell = floor(direction * 60.0);
    vec3 chance = hash(cell);
    float size = max(0.7 * pixel, 6e-4);
    float away = distance(direction, normalize(cell + 0.3 + 0.4 * chance)) / size;
    float brightness = 0.012 / (hash(cell + 71.0).x + 0.004) - 0.03;
    vec3 tint = mix(vec3(1, 0.85, 0.7), vec3(0.7, 0.85, 1), chance.x);
    light += tint * max(brightness, 0.0) * exp(-away * away) * min(1.2e-3 / size, 1.0) * starlight * sky.a * saturate(direction.y * 5.0);
  }
  // Interleaved gradient noise (Jimenez, 2014) hides the steps of eight bits.
  float dither = fract(52.98292 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))) - 0.5;
  vec3 color = display(light * intensity);
#ifndef LINEAR_OUTPUT
  color += dither / 255.0;
#endif
  finish(vec4(color, 1) * opacity, lastLight * opacity, vec3(0));
}
