// A sky from an image. `sampleSky` gives its colour as stored, and how much of the pixel the image covers.
in vec3 vRay;
uniform float intensity;
uniform float opacity;

#if defined EQUIRECTANGULAR
uniform mediump sampler2D image;
// The longitude of the image's middle and the colatitude of its top, in turns and half turns; then 1 / its extent in each.
uniform vec4 coverage;
uniform float texelsPerRadian;

vec4 sampleSky(vec3 direction) {
  vec2 place = vec2(atan(direction.z, direction.x) / (2.0 * PI), atan(length(direction.xz), direction.y) / PI) - coverage.xy;
  vec2 uv = vec2(fract(place.x) - 0.5, place.y) * coverage.zw + vec2(0.5, 0);
  float level = 0.0;
  #ifdef MIPS
  // From the direction, since longitude jumps at the join and races near the poles. Half a level finer keeps it crisp.
  vec3 across = dFdx(direction);
  vec3 up = dFdy(direction);
  level = 0.5 * log2(max(dot(across, across), dot(up, up)) * texelsPerRadian * texelsPerRadian) - 0.5;
  #endif
  #ifdef FOUR_SAMPLES
  // A quarter of a pixel each way.
  vec3 reach = coverage.zww * vec3(0.5, 1, -1) * length(dFdy(direction)) / (4.0 * PI);
  vec3 color = (textureLod(image, uv + reach.xy, 0.0) + textureLod(image, uv - reach.xy, 0.0)
    + textureLod(image, uv + reach.xz, 0.0) + textureLod(image, uv - reach.xz, 0.0)).rgb / 4.0;
  #else
  vec3 color = textureLod(image, uv, level).rgb;
  #endif
  // Toward a pole texels narrow to slivers, which would show as a star. There a row is averaged over a texel's height.
  float slivers = 1.0 / (length(direction.xz) + 1e-6) - 2.5;
  if (slivers > 0.0) {
    float span = min(slivers * exp2(max(level, 0.0)) / (texelsPerRadian * 2.0 * PI) * 1.5, 1.0) * coverage.z;
    color = vec3(0);
    for (float i = -3.5; i < 4.0; i++) color += textureLod(image, uv + vec2(i * span / 8.0, 0), level).rgb / 8.0;
  }
  #ifdef PARTIAL
  return vec4(color, float(uv == saturate(uv)));
  #else
  return vec4(color, 1);
  #endif
}

#elif defined CUBE
uniform mediump samplerCube image;

vec4 sampleSky(vec3 direction) {
  // Cube maps are left-handed.
  vec3 turned = direction * vec3(-1, 1, 1);
  #ifdef MIPS
  return vec4(texture(image, turned, -0.5).rgb, 1);
  #else
  return vec4(textureLod(image, turned, 0.0).rgb, 1);
  #endif
}

#else
uniform mediump samplerCube environmentCube;
uniform float level;
// The width of a texel at that level, in radians.
uniform float texelAngle;

vec4 sampleSky(vec3 direction) {
  // Four samples, at the corners of a tetrahedron, round off the creases of a small cube's bilinear filter.
  vec2 corner = vec2(0.3, -0.3) * texelAngle;
  vec3 sum = textureLod(environmentCube, direction + corner.xxx, level).rgb
    + textureLod(environmentCube, direction + corner.xyy, level).rgb
    + textureLod(environmentCube, direction + corner.yxy, level).rgb
    + textureLod(environmentCube, direction + corner.yyx, level).rgb;
  return vec4(sum / 4.0, 1);
}
#endif

#ifdef GROUND
// The eye, from where the photograph was taken, in the sky's axes and in heights of that place above the floor.
uniform vec3 groundEye;
uniform float domeRadius;

// Where the ray meets the floor or the dome over it, as the photographer saw that point.
vec3 ontoGround(vec3 ray) {
  float along = dot(groundEye, ray);
  float toDome = sqrt(along * along - dot(groundEye, groundEye) + domeRadius * domeRadius) - along;
  float toFloor = -(groundEye.y + 1.0) / min(ray.y, -1e-9);
  // A smooth minimum, so that the floor bends up into the dome without a crease. From below there is no floor.
  float reach = toFloor > 0.0 ? toDome / pow(1.0 + pow(toDome / toFloor, 4.0), 0.25) : toDome;
  return normalize(groundEye + ray * reach);
}
#endif

void main() {
  vec3 direction = normalize(vRay);
#ifdef GROUND
  direction = ontoGround(direction);
#endif
  vec4 stored = sampleSky(direction);
#ifdef BYTES
  vec3 light = srgbToLinear(stored.rgb) * intensity;
#else
  vec3 light = stored.rgb * intensity;
#endif
#if defined BYTES && defined FULL_INTENSITY && !defined LINEAR_OUTPUT
  vec3 color = stored.rgb;
  lastLight = light / (exposure + 1e-9);
#elif defined HDR
  vec3 color = display(light);
#else
  // An ordinary photograph has been tone-mapped by its camera.
  vec3 color = encode(light);
#endif
  float alpha = stored.a * opacity;
  finish(vec4(color, 1) * alpha, lastLight * alpha, vec3(0));
}
