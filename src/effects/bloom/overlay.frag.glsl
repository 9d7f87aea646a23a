in vec2 vUv;
uniform sampler2D source;
out vec4 fragment;

void main() {
  fragment = texture(source, vUv);
}
