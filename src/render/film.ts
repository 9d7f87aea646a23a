import type { ShaderExtension } from './frame.js';
import glsl from './shaders/film.glsl';

export const extension: ShaderExtension = { key: 'film', glsl };
