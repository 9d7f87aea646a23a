// Moves a corner of a quad from `quads.ts` out from its point or its line, by half of `pixels` on screen.
void spread(vec4 otherEnd, float pixels) {
  int corner = gl_VertexID & 3;
  float side = float(corner & 1) * 2.0 - 1.0;
#ifdef POINTS
  vec2 offset = corner < 2 ? vec2(side, -1) : vec2(-side, 1);
  vCorner = offset * 0.5 + 0.5;
#else
  vec4 other = viewProjection * otherEnd;
  // An end that is behind the eye has no place on screen to spread from, so it moves up to the near plane.
  vec2 beyondNear = vec2(gl_Position.z + gl_Position.w, other.z + other.w);
  if (beyondNear.x < 0.0 && beyondNear.y > 0.0) {
    float share = beyondNear.x / (beyondNear.x - beyondNear.y);
    gl_Position = mix(gl_Position, other, share);
    vPosition = mix(vPosition, otherEnd.xyz, share);
  }
  // How the line leaves this end on screen. Nothing is divided by w, so it holds when the other end is behind the eye.
  vec2 along = normalize((other.xy * gl_Position.w - gl_Position.xy * other.w) * viewport.xy);
  // Each end juts out a little, which closes the corners between lines.
  vec2 offset = vec2(-along.y, along.x) * side - along * 0.5;
#endif
  gl_Position.xy += offset * pixels / viewport.xy * gl_Position.w;
}
