import { Atmosphere } from '../../effects/sky/atmosphere.js';
import { Sky } from '../../effects/sky/sky.js';
import { Rank, Skies } from '../sky/skies.js';
import type { Stage } from '../view/stage.js';

/** The sky of a sea that stands alone. A `<gl-skybox>` inside it, or its `skybox-image`, outranks this. */
export function offerSky(stage: Stage, weather?: { sun: number[]; clouds: number }): void {
  stage.service(Skies).offer(Rank.ownView, weather && new Sky(new Atmosphere(weather.sun, weather.clouds)));
}
