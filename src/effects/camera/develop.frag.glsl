in vec2 vUv;
uniform sampler2D picture;

// Images start at the top and read as linear colours. Where the camera saw nothing, the picture is black.
void main() {
  fragment = vec4(srgbToLinear(texture(picture, vec2(vUv.x, 1.0 - vUv.y)).rgb), 1);
}
