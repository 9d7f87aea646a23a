export { default as glsl } from './phong.glsl';
