// All that a plain OBJ under the studio light does without, and so does not download.
import environment from '../../shaders/environment.glsl';
import lights from '../../shaders/lights.glsl';
import brdf from './brdf.glsl';
import normalMaps from './normal-maps.glsl';
import pbr from './pbr.glsl';

export { DetailedLighting } from './lighting.js';
export { DetailedSurface } from './surface.js';

export const glsl = { normalMaps, lighting: environment + lights, brdf, pbr };
