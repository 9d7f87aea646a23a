// What is near the floor casts a sharp shadow and what is high a wide one, so each channel holds one range of heights.
in float height;
in float beyondCut;
out vec4 nearness;

const vec3 RANGES = vec3(0.06, 0.3, 1.1);

void main() {
  if (beyondCut > 0.0) discard;
  nearness = vec4(1.0 - height / RANGES, 1);
}
