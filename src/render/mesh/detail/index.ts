// All that a plain OBJ under the studio light does without, and so does not download.
import environment from '../../shaders/environment.glsl';
import brdf from './brdf.glsl';
import normalMaps from './normal-maps.glsl';
import pbr from './pbr.glsl';

export { DetailedSurface } from './surface.js';

export const glsl = { normalMaps, environment, brdf, pbr };
