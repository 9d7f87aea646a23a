import { loadModel, type ModelOptions } from '../../assets/load-model.js';
import { detailModule, lightsModule } from '../../render/mesh/shaders.js';
import { addBounds, emptyBounds, sizeOf, type Bounds } from '../../scene/bounds.js';
import type { Material } from '../../scene/material.js';
import type { Vec3 } from '../../scene/math.js';
import type { ModelData, ModelFormat } from '../../scene/model-data.js';
import { ModelInstance } from '../../scene/model-instance.js';
import { METRES } from '../core/attribute-types.js';
import { warn } from '../core/events.js';
import { Features, type FeatureEntry } from '../core/features.js';
import { Loader } from '../core/loader.js';
import { flushChanges, type Changed, type Tag } from '../core/tag.js';
import type { Stage } from '../view/stage.js';
import type { ModelValues } from './attributes.js';
import { MATERIAL_NAMES } from './material-attributes.js';
import type { Measurements } from './measure.js';
import { Meshes, setWireframe } from './meshes.js';
import type { Opener } from './opener.js';
import type { Player } from './player.js';

export type { Measurements };

export interface ModelInfo {
  format: ModelFormat;
  triangles: number;
  lines: number;
  points: number;
  /** In the file's own coordinates. */
  bounds: Bounds;
  /** In metres, along the tag's axes. */
  size: Vec3;
  parts: string[];
  materials: string[];
  animations: string[];
  variants: string[];
}

const absolute = (url: string) => Object.assign(document.createElement('a'), { href: url }).href;
const distinct = (names: string[]) => [...new Set(names)].filter(Boolean);
const loadPoser = () => import('../../scene/queries/posed.js');
const isRigged = ({ skins, clips, nodes }: ModelData) =>
  skins?.length ||
  clips?.length ||
  nodes.some((node) => node.primitives.some(({ geometry }) => geometry.morphTargets?.length));

/** Enough that their draw calls would cost more than the code that joins them. */
const hasManyParts = ({ nodes }: ModelData) => nodes.reduce((sum, node) => sum + node.primitives.length, 0) > 50;

let restyling: typeof import('./restyle.js') | undefined;
const loadRestyling = async () => (restyling = await import('./restyle.js'));

const FEATURES: FeatureEntry<ModelController>[] = [
  [(values) => values.hiddenParts.length, () => import('./features/hidden-parts.js')],
  [(values) => values.selectedParts.length, () => import('./features/selected-parts.js')],
];

/** Shows the model that a tag's attributes describe. */
export class ModelController<Values extends ModelValues = ModelValues> {
  instance?: ModelInstance;
  player?: Player;
  /** The view that the tag was last in. Its features last no longer than its stay there. */
  stage!: Stage;
  readonly values: Values;
  /** Each changes materials further, after the tag's own attributes. Call `tag.reapply('dressers')` after a change. */
  readonly dressers = new Set<(material: Material) => Material>();
  /** Made by the first `open`. */
  opener?: Opener;
  readonly loader: Loader<ModelData>;
  #info?: ModelInfo;
  #arrivals = 0;
  /** The instance has yet to be given the tag's attributes. */
  #fresh = false;
  readonly #features: Features;
  readonly #onPlaced: (instance: ModelInstance | undefined, isNew: boolean) => void;

  /** `onPlaced` is called when a model has come or gone, or has been turned or scaled. To features, all has changed when one comes. */
  constructor(
    readonly tag: Tag & { values: Values },
    onPlaced: (instance: ModelInstance | undefined, isNew: boolean) => void,
    moreFeatures: FeatureEntry<ModelController<Values>>[] = [],
  ) {
    this.values = tag.values;
    this.#onPlaced = onPlaced;
    this.#features = new Features(this, [...FEATURES, ...moreFeatures]);
    this.loader = new Loader(tag, (data) => this.show(data));
  }

  apply(changed: Changed, stage: Stage): void {
    if (changed()) {
      (this.stage = stage).service(Meshes);
      stage.tickers.add(this.#tick);
    } else if (changed('src')) this.opener?.cancel();
    const named = changed('src', 'format', 'mtl', 'resources', 'withCredentials', 'allowOrigins');
    if (named && !this.opener?.showing) this.#request(stage);
    this.#style(changed, stage);
  }

  leave(stage: Stage): void {
    stage.tickers.delete(this.#tick);
    this.#features.dispose();
    this.loader.leave();
    this.opener?.stop();
  }

  readonly #tick = (clock: Stage['clock']) => !!this.player?.tick(clock);

  #request(stage: Stage): void {
    const { src, format, mtl } = this.values;
    const { resources, allowOrigins } = stage.values;
    const url = absolute(src);
    const pairs = resources.split(';').map((pair) => /^([^=]+)=(.+)/s.exec(pair.trim()));
    const options: Omit<ModelOptions, 'signal'> = {
      format: format === 'auto' ? undefined : format,
      mtl: mtl ? absolute(mtl) : undefined,
      resources: pairs.flatMap((pair) => (pair ? [[pair[1].trim(), absolute(pair[2])] as [string, string]] : [])),
      allowOrigins: (allowOrigins.match(/[^\s,;]+/g) ?? []).map(
        (site) => Object.assign(document.createElement('a'), { href: site.includes('//') ? site : `//${site}` }).origin,
      ),
    };
    const load = (download: Pick<ModelOptions, 'signal'>) => {
      // Code that the model is likely to need downloads while the model does.
      Promise.allSettled([
        /\.gl(b|tf)\b/i.test(url) && loadPoser(),
        !/\.obj\b/i.test(url) && detailModule.load(),
        (stage.values.environmentImage || stage.values.skyboxImage) && lightsModule.load(),
        this.#restyled && loadRestyling(),
      ]);
      const loading = loadModel(url, { ...options, ...download });
      // Only these have a material that can be guessed.
      const [, plain] = /\.(obj|stl|ply)\b/.exec(url.toLowerCase()) ?? [];
      if (plain && !this.#restyled)
        import('./warm-up.js').then(
          ({ rehearseWhile }) => rehearseWhile(loading, stage, plain),
          () => {},
        );
      return loading;
    };
    this.loader.request(stage, src ? { url, key: [url, options], load } : undefined);
  }

  async show(data?: ModelData): Promise<void> {
    const arrival = ++this.#arrivals;
    const [poser, playing, packing] = await Promise.all([
      data?.format.startsWith('gl') ? loadPoser() : undefined,
      data && isRigged(data) ? import('./player.js') : undefined,
      data && hasManyParts(data) ? import('../../render/mesh/packs.js') : undefined,
      // Or a first frame could show what is to be hidden.
      data && this.#features.started,
    ]);
    if (arrival !== this.#arrivals || !(data || this.instance)) return;
    const { tag } = this;
    this.instance?.root.remove();
    const instance = (this.instance = data && new ModelInstance(data));
    this.player = instance && playing && new playing.Player(tag, this.values, instance);
    this.#info = undefined;
    if (instance) {
      instance.survey(poser);
      if (packing) instance.root.add(new packing.Packs(instance));
      tag.node.add(instance.root);
    }
    this.#fresh = true;
    if (tag.stage) this.#style(() => true, tag.stage);
    else tag.reapply('dressers');
    for (const { code, message } of data?.warnings ?? []) warn(tag, code, message);
  }

  #style(changed: Changed, stage: Stage): void {
    const isNew = this.#fresh;
    if (isNew) changed = () => true;
    this.#fresh = false;
    const { instance, values } = this;
    if (changed('upAxis', 'unit')) {
      instance?.orient(values.upAxis, METRES[values.unit]);
      this.#info = undefined;
      this.#onPlaced(instance, isNew);
    }
    if (instance && changed('variantName')) {
      const { variants = [] } = instance.data;
      const { variantName } = values;
      if (variantName && !variants.includes(variantName)) {
        const form = variants.length ? `one of ${variants.join(', ')}` : 'nothing, as the file has no variants';
        warn(this.tag, 'attribute', `variant-name="${variantName}" was ignored: expected ${form}.`);
      }
    }
    if (changed('variantName', 'dressers', 'wireframe', ...MATERIAL_NAMES)) this.#dress(stage);
    this.player?.apply(changed, stage.clock);
    this.#features.apply(changed, stage);
  }

  get #restyled(): boolean {
    return MATERIAL_NAMES.some((name) => Object.hasOwn(this.values, name));
  }

  #dress(stage: Stage): void {
    const { instance, values } = this;
    if (!instance || this.tag.stage !== stage) return;
    if (!restyling && this.#restyled) {
      // Better a frame with no model than one in the wrong colours.
      instance.root.hidden = !stage.status.revealed;
      return stage.track(loadRestyling().then(() => this.#dress(stage)));
    }
    instance.root.hidden = false;
    instance.root.moved();
    const restylers = [restyling?.readRestyler(this.tag, values), ...this.dressers];
    instance.dress(instance.data.variants?.indexOf(values.variantName) ?? -1, (own) =>
      restylers.reduce((material, restyle) => restyle?.(material) ?? material, own),
    );
    stage.track(setWireframe(instance.meshes, values.wireframe));
  }

  get info(): ModelInfo | null {
    flushChanges();
    const { instance } = this;
    if (!instance) return null;
    const { format, materials, clips = [], variants = [] } = instance.data;
    return (this.#info ??= {
      format,
      triangles: instance.count('triangles'),
      lines: instance.count('lines'),
      points: instance.count('points'),
      bounds: structuredClone(instance.bounds),
      size: sizeOf(addBounds(emptyBounds(), instance.bounds, instance.root.localMatrix)),
      parts: distinct(instance.meshes.map((mesh) => mesh.part)),
      materials: distinct(materials.map((material) => material.name)),
      animations: clips.map((clip) => clip.name),
      variants: [...variants],
    });
  }

  async measure(): Promise<Measurements> {
    const { stage } = this.tag;
    const [{ measureModel }] = await Promise.all([import('./measure.js'), stage?.loaded()]);
    stage?.sync();
    return measureModel(this.instance);
  }

  async open(files: Iterable<File> | File): Promise<void> {
    // A list is emptied when its input is reset, or its drop is over.
    const list = files instanceof Blob ? [files] : [...files];
    const opening = import('./opener.js').then(({ Opener }) => (this.opener ??= new Opener(this)).open(list));
    this.tag.stage?.track(opening);
    await opening;
    await this.tag.stage?.host.drawComplete;
  }
}
