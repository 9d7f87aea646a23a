import { BatchDraw } from '../../render/mesh/batch-draw.js';
import * as detail from '../../render/mesh/detail/index.js';
import { drawKinds } from '../../render/mesh/mesh-renderer.js';
import { detailModule } from '../../render/mesh/shaders.js';
import { Batch } from '../../scene/batch.js';
import type { Geometry } from '../../scene/geometry.js';
import { createMaterial, type Material, type PageShader } from '../../scene/material.js';
import { Style, type MeshNode, type Strokes } from '../../scene/mesh-node.js';
import type { Tag } from '../core/tag.js';
import { Meshes } from '../model/meshes.js';
import { readRestyler } from '../model/restyle.js';
import type { Stage } from '../view/stage.js';
import type { MeshValues } from './attributes.js';
import { keyOf, Pool } from './pool.js';
import type { LoadedTexture } from '../model/textures.js';

/** A new mesh waits this long for its texture before it shows without, which costs a shader that is soon dropped. */
const PATIENCE_MS = 400;

/** What a tag's attributes name, once `#id`s have been looked up. */
export interface Sources {
  geometry: { key: string; make(): Geometry | undefined };
  texture?: string | Element;
  script?: Element;
}

/** A stage's service that lets `<gl-mesh>` tags share all that is equal among them. */
export class Wardrobe {
  readonly appearances = new Pool<MeshNode, Appearance>((appearance) => appearance.dispose());
  readonly geometries = new Pool<Appearance, Geometry | undefined>();
  readonly textures = new Pool<Appearance, { abort: AbortController; loading: Promise<LoadedTexture | undefined> }>(
    ({ abort }) => abort.abort(),
  );

  constructor(stage: Stage) {
    stage.service(Meshes);
    drawKinds.set(Batch, BatchDraw);
    // Nearly every mesh needs it, so it comes with the tag instead of a round trip later.
    detailModule.loaded = detail;
  }
}

function hasAlpha({ attributes: { color } }: Geometry): boolean {
  return color?.size === 4 && color.data.some((term, at) => at % 4 === 3 && term < 1);
}

function readMaterial(tag: Tag, values: MeshValues, geometry?: Geometry): Material {
  const { blend, doubleSided, polygonOffset } = values;
  const material = readRestyler(tag, values)(createMaterial({ doubleSided, polygonOffset }));
  const blended = blend !== 'auto' || (geometry && hasAlpha(geometry));
  return {
    ...material,
    color: [1, 1, 1],
    alphaMode: blended ? 'blend' : material.alphaMode,
    additive: blend === 'add',
    noDepthTest: values.depthTest === 'always',
  };
}

/** Makes the style of all the tags that look alike, and gives them a new one when a part of it arrives or changes. */
export class Appearance {
  /** Resolves to whether a texture came. */
  textured?: Promise<boolean>;
  #style?: Style;
  /** Until then, tags keep the style that they have. */
  #ready = false;
  #texture?: LoadedTexture;
  #shader?: PageShader;
  readonly #strokes: Strokes;
  readonly #geometry?: Geometry;
  readonly #material: Material;
  readonly #autoShading: boolean;
  readonly #nodes: ReadonlySet<MeshNode>;
  readonly #wardrobe: Wardrobe;
  readonly #abort = new AbortController();

  /** `tag` is the first of them. */
  constructor(tag: Tag & { values: MeshValues }, sources: Sources, nodes: ReadonlySet<MeshNode>) {
    const { values } = tag;
    const { pointSize, pointShape, lineWidth, positions, mode } = values;
    const wireframe = !positions && mode.startsWith('line') ? 'only' : values.wireframe;
    const stage = tag.stage!;
    this.#nodes = nodes;
    this.#wardrobe = stage.service(Wardrobe);
    const geometry = (this.#geometry = this.#wardrobe.geometries.hold(
      this,
      sources.geometry.key,
      sources.geometry.make,
    ));
    this.#material = readMaterial(tag, values, geometry);
    this.#autoShading = values.shading === 'auto';
    this.#strokes = { wireframe, pointSize, squarePoints: pointShape === 'square', lineWidth };

    const parts = [
      sources.texture && (this.textured = this.#loadTexture(stage, sources.texture)),
      sources.script && this.#loadShader(stage, sources.script, values.shaderParameters),
      wireframe !== 'none' && geometry?.mode === 'triangles' && this.#loadEdges(geometry),
    ].filter(Boolean);
    this.#ready = !parts.length;
    if (this.#ready) this.#publish();
    else {
      const patience = setTimeout(() => this.#publish(), PATIENCE_MS);
      const done = () => {
        clearTimeout(patience);
        this.#ready = true;
        this.#publish();
      };
      stage.track(Promise.all(parts).finally(done));
    }
  }

  dress(node: MeshNode): void {
    if (this.#ready || !node.style) node.style = this.#style;
    node.moved();
  }

  dispose(): void {
    this.#abort.abort();
    this.#wardrobe.geometries.release(this);
    this.#wardrobe.textures.release(this);
  }

  #publish(): void {
    const texture = this.#texture;
    const material = { ...this.#material, shader: this.#shader, maps: texture ? { color: texture.map } : {} };
    // What a page's shader paints is what shows, unless the page asks for light on it.
    if (this.#shader?.paints && this.#autoShading) material.shading = 'unlit';
    if (texture?.mayHaveHoles && material.alphaMode === 'opaque') material.alphaMode = 'mask';
    this.#style = this.#geometry && new Style(this.#geometry, material, { ...this.#strokes });
    for (const node of this.#nodes) this.dress(node);
  }

  /** Whom to warn: one tag speaks for all that look alike. */
  readonly #spokesman = () => this.#nodes.values().next().value?.owner as Element | undefined;

  async #loadTexture(stage: Stage, source: string | Element): Promise<boolean> {
    const { loading } = this.#wardrobe.textures.hold(this, `${keyOf(source)}`, (users) => {
      const abort = new AbortController();
      const spokesman = () => users.values().next().value!.#spokesman();
      const load = async () =>
        (await import('../model/textures.js')).loadTexture(stage, source, spokesman, abort.signal);
      return { abort, loading: stage.started.then(load) };
    });
    return !!(this.#texture = await loading);
  }

  async #loadShader(stage: Stage, script: Element, parameters: number[]): Promise<void> {
    const { watchShader } = await import('./page-shader.js');
    watchShader(stage, script, parameters, this.#spokesman, this.#abort.signal, (shader) => {
      this.#shader = shader;
      if (this.#ready) this.#publish();
    });
  }

  async #loadEdges(geometry: Geometry): Promise<void> {
    const { edgeIndices } = await import('../../assets/edges.js');
    this.#strokes.edges = await edgeIndices(geometry, this.#strokes.wireframe === 'edges' ? 'creases' : 'all');
  }
}
