import type { Material } from '../../scene/material.js';
import { fire, warn } from '../core/events.js';
import type { Feature } from '../core/features.js';
import type { LoadedTexture } from '../model/textures.js';
import { modelAround } from '../model/model-around.js';
import { listOf } from '../model/named-parts.js';
import { readRestyler } from '../model/restyle.js';
import type { GlMaterial } from './gl-material.js';

/** Gives the model around a `<gl-material>` what the tag's attributes ask of it. */
export default function dresser(tag: GlMaterial): Feature {
  const { values } = tag;
  const stage = tag.stage!;
  const model = modelAround(tag.node);
  if (!model) {
    warn(tag, 'markup', 'it changes nothing outside a <gl-model-viewer> or a <gl-model>.');
    return { dispose() {} };
  }
  let restyle = (material: Material) => material;
  /** The last one stays until the next has come. */
  let texture: LoadedTexture | 'none' | undefined;
  let loading: AbortController | undefined;
  let checked: unknown;

  function dress(own: Material): Material {
    check();
    if (values.name && own.name.trim() !== values.name) return own;
    const material = { ...own, wireframe: Object.hasOwn(values, 'wireframe') ? values.wireframe : own.wireframe };
    if (texture) {
      // The new image lies where the old one did.
      const color = texture === 'none' ? undefined : { ...texture.map, ...own.maps.color, image: texture.map.image };
      material.maps = { ...own.maps, color };
      // A plain colour would tint an image that was not made for it.
      if (color && !own.maps.color) material.color = [1, 1, 1];
    }
    return restyle(material);
  }

  /** Once for each model, name and texture. */
  function check() {
    const { instance } = model!;
    if (checked === instance) return;
    checked = instance;
    const { materials, nodes } = instance!.data;
    const isMine = ({ name }: Material) => !values.name || name.trim() === values.name;
    const complain = (problem: string) => queueMicrotask(() => warn(tag, 'attribute', problem));
    if (!materials.some(isMine)) {
      const names = materials.map(({ name }) => name).filter(Boolean);
      const form = names.length ? `one of ${listOf(names)}` : 'no name, as the file names no materials';
      return complain(`name="${values.name}" was ignored: expected ${form}.`);
    }
    const bare = nodes.some(({ primitives }) =>
      primitives.some(({ material, geometry }) => isMine(materials[material]) && !geometry.attributes.uv),
    );
    if (bare && typeof texture === 'object') complain('its texture cannot show where the model has no UV coordinates.');
  }

  const refresh = () => model.tag.reapply('dressers');

  async function loadTexture(signal: AbortSignal) {
    const given = values.texture;
    const source = given[0] === '#' ? (tag.getRootNode() as Document).getElementById(given.slice(1)) : given;
    if (!source) warn(tag, 'attribute', `texture="${given}" was ignored: no element has that id.`);
    const loaded = source
      ? await (await import('../model/textures.js')).loadTexture(stage, source, () => tag, signal)
      : undefined;
    if (signal.aborted) return;
    texture = loaded;
    checked = undefined;
    refresh();
    if (loaded) fire(tag, 'load', null);
  }

  model.dressers.add(dress);
  return {
    apply(changed) {
      restyle = readRestyler(tag, values);
      if (changed('name')) checked = undefined;
      if (changed('texture')) {
        loading?.abort();
        if (/^(none)?$/i.test(values.texture)) texture = values.texture ? 'none' : undefined;
        else stage.track(loadTexture((loading = new AbortController()).signal));
      }
      refresh();
    },
    dispose() {
      loading?.abort();
      model.dressers.delete(dress);
      refresh();
    },
  };
}
