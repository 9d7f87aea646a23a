// A particle is a closed form in its number and its age: there are no buffers, and nothing is kept between frames.

// The emitter at the batch's start and end.
uniform mat4 poses[2];
// The first particle's age and the seconds between births; then the same for the way from one pose to the other.
uniform vec4 births;
uniform int first;
uniform float opacity;
// Life, speed and size.
uniform vec3 least, most;
uniform float sizes[SIZES], stops[COLORS];
uniform vec4 colors[COLORS];
// The direction, and 1 − cos(spread).
uniform vec4 cone;
uniform vec3 gravity, wind, emitterSize;
uniform float drag, turbulence;
// The projection's scale across and up, and the distance to the camera's target.
uniform vec3 lens;
uniform vec2 depthRange;
uniform vec3 pointer;
uniform vec2 imageShape;

// A streak is the way that a particle has come in this time.
#ifdef DROP
#define STREAK
const float SHUTTER_SECONDS = 0.014;
#else
const float SHUTTER_SECONDS = 0.05;
#endif

// One that comes this near the camera has faded away. Weather keeps its distance, as it must not hide the scene.
#if defined VIEW && defined SURROUNDS
const float NEAREST_RADII = 60.0;
#else
const float NEAREST_RADII = 1.0;
#endif

// Evenly in the cap of a sphere, down to `1 − height` (Archimedes' hat-box theorem).
vec3 inCap(vec2 random, float height) {
  float y = 1.0 - random.x * height;
  return vec3(turned(random.y * TAU)[0] * sqrt(max(1.0 - y * y, 0.0)), y).xzy;
}

void main() {
  int index = gl_VertexID / CORNERS;
  int corner = gl_VertexID - index * CORNERS;

  // Eight random numbers, by two rounds of Chris Wellons's lowbias32.
  uvec4 even = uint(first + index) * uvec4(0x9e3779b1, 0xc13fa9a9, 0x91e10da5, 0x27d4eb2f) + 0x165667b1u;
  uvec4 bits = (even ^ even >> 16) * 0x7feb352du;
  bits = (bits ^ bits >> 15) * 0x846ca68bu;
  bits ^= bits >> 16;
  vec4 luck = vec4(ivec4(bits >> 16)) / 65536.0;
  vec4 chance = vec4(ivec4(bits & 65535u)) / 65536.0;
  vec2 quirk = fract(luck.xy * 256.0);

#ifdef FLAME
  // So few would leave gaps by chance, so they are spread by Roberts's R2 sequence, and crowd the middle.
  chance.xy = vec2(even.yz) / 4294967296.0;
#ifdef DISC
  chance.x *= sqrt(chance.x);
#endif
#elif defined STAR
  // As in the sky, few are bright.
  luck.z = pow(luck.z, 9.0);
#elif defined FLAKE
  luck.z *= luck.z * luck.z;
#elif defined DROP
  // Most of a jet is fine spray, close to its axis.
  luck.z = pow(luck.z, 4.0);
  luck.w *= sqrt(luck.w);
#endif
  vec3 own = mix(least, most, luck.xyz);
  float age = max(births.x - births.y * float(index), 0.0);
  float lived = age / own.x;
  gl_Position = vec4(2, 2, 2, 1);
  if (lived >= 1.0) return;

  mat4 pose = poses[0];
  if (births.w > 0.0) pose += (poses[1] - pose) * (births.z + births.w * float(index));
  float scale = length(pose[1].xyz);
  vec3 spawn = vec3(0);
#ifdef BOX
  spawn = chance.xyz - 0.5;
#elif defined SPHERE
  spawn = inCap(chance.xy, 2.0) * pow(chance.z, 1.0 / 3.0) * 0.5;
#elif defined DISC
  spawn.xz = turned(chance.y * TAU)[0] * sqrt(chance.x) * 0.5;
#endif
  spawn *= emitterSize;
#ifdef FLAME
  // The middle burns longest, and the rim is drawn in toward it.
  float outward = length(spawn / (emitterSize + 1e-9));
  lived *= 1.0 + 1.3 * outward;
  if (lived >= 1.0) return;
  spawn *= 1.0 - 0.25 * lived;
#endif

  // The reflection that takes +Y to the cone's axis (Householder).
  vec3 launch = inCap(vec2(luck.w, chance.w), cone.w);
  vec3 mirror = cone.xyz - vec3(0, 1, 0);
  launch -= mirror * (2.0 * dot(mirror, launch) / (dot(mirror, mirror) + 1e-12));
  launch = mat3(pose) * launch * own.y;
#ifdef DROP
  // Water comes in surges.
  vec3 surge = sin((phase - age) * vec3(7.3, 19.1, 12.7));
  launch += (surge * 0.012 + sin((phase - age) * vec3(23.3, 31.7, 29.9)) * 0.008) * own.y * scale * vec3(1, 2, 1);
#endif

  // The solution of v′ = gravity − drag · v, in air that moves with the wind.
  float flight = age;
  float resistance = drag;
#ifdef CONFETTI
  resistance *= 0.75 + 0.6 * quirk.y;
#ifdef VIEW
  // It was thrown a while before it came into sight, and now only falls.
  launch = vec3(0);
  flight += 3.0;
#endif
#endif
  float coasted = flight;
  float fallen = flight * flight * 0.5;
  float kept = 1.0;
#ifdef DRAG
  float slowing = resistance * flight;
  kept = exp(-slowing);
  // A series, where the exact form would lose its digits.
  fallen = slowing < 0.05 ? fallen * (1.0 - slowing / 3.0) : (slowing - 1.0 + kept) / (resistance * resistance);
  coasted -= resistance * fallen;
#endif
  vec3 velocity = launch * kept + (gravity * coasted + wind) * scale;
  vec3 offset = mat3(pose) * spawn + launch * coasted + (gravity * fallen + wind * age) * scale;
#ifdef TURBULENCE
  // Eddies that neighbours share, and a sway of its own.
  vec3 place = offset / scale;
  vec3 eddy = sin(place.yzx * 1.3 + place.zxy * 0.9 - phase * vec3(1.1, 0.7, 1.3));
  eddy += 0.5 * sin(place.yxy * 3.1 - place.zzx * 1.9 - phase * vec3(2.3, 1.9, 2.9));
  eddy += sin(age * (0.8 + quirk.xyx * 1.4) + chance.wzy * 97.0);
  offset += eddy * (0.75 * turbulence * scale * age / (2.0 + age));
#endif
  vec3 position = pose[3].xyz + offset;

  float radius = sizes[0];
  for (int i = 1; i < SIZES; i++) radius = mix(radius, sizes[i], saturate(lived * float(SIZES - 1) - float(i - 1)));
  radius *= own.z * 0.5;
#if defined CONFETTI || defined STAR
  vec4 color = colors[int(quirk.x * float(COLORS))];
#ifndef VIEW
  color *= saturate((1.0 - lived) * 6.0);
#endif
#else
  vec4 color = colors[0];
  for (int i = 1; i < COLORS; i++) {
    color = mix(color, colors[i], saturate((lived - stops[i - 1]) / max(stops[i] - stops[i - 1], 1e-6)));
  }
#endif
  color *= opacity;
#ifndef PIXELS
  radius *= scale;
#endif

#ifdef VIEW
  color *= saturate(min(lived, 1.0 - lived) * 12.0);
#ifdef SURROUNDS
  // Each stands in every cell of a grid that is fixed in the world, and is drawn in the cell ahead of the eye.
  // Cells differ in size, so that the near air is as full as the far looks.
  float cell = scale * mix(6.0, 28.0, quirk.y) + (1.0 - eye.w) * 2.0 / min(lens.x, lens.y);
  vec3 ahead = -axes[2] * mix(lens.z, 0.45 * cell, eye.w);
  vec3 within = fract((position - ahead) / cell + chance.xyz) - 0.5;
  color *= saturate(5.0 - 10.0 * largest(abs(within)));
  position = ahead + within * cell;
#else
  // What leaves by one edge of the picture comes back by the other.
  vec3 seen = position * axes;
  float born = lens.z * mix(0.5, 1.6, chance.z);
  seen.z = dot(offset, axes[2]) - born;
  vec2 bornCell = 2.0 * mix(1.0, born, eye.w) / lens.xy;
  float margin = 2.0 * radius;
#ifdef PIXELS
  margin *= bornCell.y * viewport.z / viewport.y;
#endif
#ifdef STREAK
  margin += 2.0 * length(velocity) * SHUTTER_SECONDS;
#endif
  vec2 cell = bornCell * mix(1.0, max(-seen.z / born, 1.0), eye.w) + margin;
  seen.xy = mod(seen.xy + (chance.xy - 0.5) * (bornCell + margin) + 0.5 * cell, cell) - 0.5 * cell;
  position = axes * seen;
#endif
#endif

  vec4 center = viewProjection * vec4(position, 1);
  float depth = -dot(position, axes[2]);
  if (depth <= depthRange.x || depth > depthRange.y) return;
  vec2 toPixels = 0.5 * viewport.xy;
  vec2 pixel = center.xy / center.w * toPixels;
  float pixelsPerMetre = lens.y * toPixels.y / center.w;
#ifdef PIXELS
  vec2 extent = vec2(radius * viewport.z);
#else
  vec2 extent = vec2(radius * pixelsPerMetre);
  color *= mix(1.0, saturate(depth / (NEAREST_RADII * radius + 1e-9) - 1.0), eye.w);
#endif

  // One that is smaller than a pixel would flicker, so it is drawn larger and fainter.
  float thinness = min(extent.x / 0.8, 1.0);
  extent = max(extent, 0.8);
  color *= thinness;
  vec2 along = vec2(0, 1);
#if defined STREAK || defined FLAME
  // How fast it crosses the picture, in pixels.
  vec4 change = viewProjection * vec4(velocity, 0);
  vec2 motion = (change.xy * toPixels - pixel * change.w) / center.w;
  along = normalize(motion + vec2(0, 1e-6));
#endif
#ifdef STREAK
  float trail = 0.5 * length(motion) * min(age, SHUTTER_SECONDS);
  extent.y += trail;
  pixel -= along * trail;
#else
  color *= thinness;
#endif
#ifdef FLAME
  color.rgb *= mix(vec3(1), color.rgb / (largest(color.rgb) + 1e-6), saturate(outward * 1.3 - 0.15));
  extent.y *= 1.4 + 2.0 * lived;
  pixel += along * 0.5 * extent.y;
#elif defined PUFF || defined FLAKE
  along = turned(quirk.x * TAU + age * (quirk.y - 0.5))[0];
#elif defined STAR
  color *= 0.7 + 0.3 * sin(phase * floor(10.0 + quirk.y * 25.0) * 0.1 + chance.w * 97.0);
#elif defined CONFETTI
  // It spins flat while it turns over, and catches the light as it does.
  float flip = cos(age * (5.0 + 7.0 * chance.w) + quirk.y * 97.0);
  along = turned(luck.w * 97.0 + age * (fract(chance.w * 16.0) - 0.5) * 7.0)[0];
#ifndef TEXTURED
  extent.x *= 0.6;
#endif
  extent = max(extent * (quirk.y < 0.5 ? vec2(abs(flip), 1) : vec2(1, abs(flip))), 0.4);
  color.rgb = color.rgb * mix(color.rgb / (color.a + 1e-6), vec3(1), 0.75 + 0.25 * flip) * (0.95 + 0.05 * flip) + (color.a - color.rgb) * 0.5 * pow(max(flip, 0.0), 24.0);
#endif

#ifdef POINTER
  vec2 away = pixel - pointer.xy * toPixels;
  float reach = 0.2 * sqrt(viewport.x * viewport.y);
  float apart = length(away) / reach;
  // Both keep the order of distances, so that nothing crosses the pointer.
  float near = exp(-0.4 * apart * apart);
  pixel += away * pointer.z * (pointer.z > 0.0 ? sqrt(1.0 + 0.4 * near / (apart * apart + 1e-9)) - 1.0 : 0.85 * near);
#endif

#if CORNERS == 3
  // The triangle around a circle.
  vec2 side = corner == 0 ? vec2(0, 2) : vec2(corner == 1 ? -1.7321 : 1.7321, -1);
#else
  vec2 side = vec2(0x16 >> corner & 1, 0x34 >> corner & 1) * 2.0 - 1.0;
#endif
#ifdef TEXTURED
  extent *= imageShape;
#endif
  // Half a pixel more, for a smooth edge.
  side *= extent + 0.5;
  vSprite = vec4(side / extent, extent);
  side = mat2(along.y, -along.x, along) * side;

  vColor = color;
  vParticle = vec4(lived, quirk.x, luck.z, extent.x / pixelsPerMetre);
  vPosition = position;
#ifdef FLAME
  vField = ((offset * axes).xy + (side + along * 0.5 * extent.y) / pixelsPerMetre) / (most.z * scale);
#ifdef PIXELS
  vField *= pixelsPerMetre * scale / viewport.z;
#endif
#elif defined PUFF || defined FLAKE
  vField = vec2(-0.5, 0.85) * mat2(along.y, -along.x, along);
#else
  vField = vec2(0);
#endif
  // The near and far planes are fitted to what is solid, and particles go where they like.
  gl_Position = vec4((pixel + side) / toPixels, clamp(center.z / center.w, -1.0, 0.999999), 1);
}
