import { loadEnvironment } from '../../../assets/environment.js';
import type { Environment } from '../../../scene/environment.js';
import { Loader } from '../../core/loader.js';
import type { Feature } from '../features.js';
import type { Stage } from '../stage.js';

export default function environment(stage: Stage): Feature {
  const { look, values } = stage;
  const light = (source: Environment | 'studio' | 'none') => {
    Object.assign(look, { environment: source, environmentRotation: 0 });
    stage.invalidate();
  };
  const isNone = () => values.environmentImage.toLowerCase() === 'none';
  const loader = new Loader<Environment>(stage.host, (loaded) => light(loaded ?? 'studio'));
  return {
    apply(changed) {
      if (!changed('environmentImage', 'withCredentials')) return;
      const url = values.environmentImage;
      const load = async (options: object) => (await loadEnvironment([url], options)).environment;
      loader.request(stage, isNone() ? undefined : { url, key: ['environment', url], load });
      if (isNone()) light('none');
    },
    dispose() {
      loader.leave();
      light('studio');
    },
  };
}
