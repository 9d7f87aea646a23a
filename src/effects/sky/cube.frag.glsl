// The sky under a GGX lobe (Karis, 2013). With no sun in it, a few samples on a golden spiral are enough.
in vec3 vRay;
uniform float alpha;
uniform float samples;
out vec4 fragment;

void main() {
  vec3 normal = normalize(vRay);
  vec3 across = normalize(vec3(normal.z, 0, -normal.x));
  vec3 up = cross(normal, across);
  vec4 sum = vec4(0);
  for (float i = 0.5; i < samples; i++) {
    float slope = alpha * sqrt(i / (samples * 1.2 - i));
    vec3 direction = reflect(-normal, normalize(normal + slope * (across * cos(2.4 * i) + up * sin(2.4 * i))));
    sum += vec4(skyLight(direction, 3.0 * sqrt(alpha)).rgb, 1) * max(dot(direction, normal), 0.0);
  }
  fragment = sum / sum.a;
}
