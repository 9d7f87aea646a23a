import type { Vec3 } from '../../scene/math.js';
import { MeshNode } from '../../scene/mesh-node.js';
import type { Node } from '../../scene/node.js';
import type { AttributeTable, PropertiesOf } from '../core/attribute-types.js';
import { readColor, toLinear } from '../core/colors.js';
import { fire, warn } from '../core/events.js';
import { whenParsed } from '../core/parsed.js';
import { SolidTag } from '../core/solid.js';
import type { Changed } from '../core/tag.js';
import type { Stage } from '../view/stage.js';
import { Appearance, Wardrobe, type Sources } from './appearance.js';
import { GEOMETRY_ATTRIBUTES, MESH_ATTRIBUTES, SURFACE_ATTRIBUTES, type MeshValues } from './attributes.js';
import { planGeometry, scaleOf } from './geometry.js';
import { keyOf } from './pool.js';

/** Tags that agree in these share an appearance. The colour is each tag's own. */
const SURFACE_NAMES = new Set(Object.keys(SURFACE_ATTRIBUTES).filter((name) => name !== 'color'));
const APPEARANCE_NAMES = [...Object.keys(GEOMETRY_ATTRIBUTES), ...SURFACE_NAMES];
const GREY: Vec3 = [0.45, 0.45, 0.45];
const WHITE: Vec3 = [1, 1, 1];

/**
 * A shape, or geometry of the page's own, in the world of the view around it.
 *
 * @tag gl-mesh
 * @fires load, warning, pick, hover
 */
export class GlMesh extends SolidTag {
  static override attributeTable: AttributeTable = MESH_ATTRIBUTES;
  /** @internal */
  static override NodeKind: typeof Node = MeshNode;
  /** @internal */
  declare readonly values: MeshValues;
  /** @internal */
  declare readonly node: MeshNode;

  #alpha = 1;

  protected override apply(changed: Changed, stage: Stage): void {
    super.apply(changed, stage);
    const { node, values } = this;
    let restyled = changed() || changed(...APPEARANCE_NAMES);
    if (restyled || changed('color')) {
      const color = readColor(this, 'color', values.color);
      const painted = values.texture || values.vertexColors || values.faceColors || values.shader;
      node.color = color ? toLinear(color) : painted ? WHITE : GREY;
      restyled ||= this.#alpha !== (color?.[3] ?? 1);
      this.#alpha = color?.[3] ?? 1;
    } else if (!changed('size')) return;
    node.size = scaleOf(values);
    node.moved();
    if (restyled) this.#dress(changed, stage);
  }

  protected override leave(stage: Stage): void {
    super.leave(stage);
    stage.service(Wardrobe).appearances.release(this.node);
    this.node.style = undefined;
  }

  #dress(changed: Changed, stage: Stage): void {
    const { node, values } = this;
    const { texture, shader } = values;
    const fromUrl = texture && texture[0] !== '#';
    const sources: Sources = {
      geometry: planGeometry(this, values),
      texture: fromUrl ? texture : this.#find('texture', changed),
      script: shader ? this.#find('shader', changed) : undefined,
    };
    let key = `${sources.geometry.key} ${this.#alpha} ${keyOf(sources.texture)} ${keyOf(sources.script)}`;
    // Only what is set, which is little, and in one order.
    for (const name of Object.keys(values)
      .filter((name) => SURFACE_NAMES.has(name))
      .sort()) {
      const value = values[name as keyof MeshValues];
      key += `|${name} ${typeof value === 'string' && (name === 'emissive' || name === 'specular') ? readColor(this, name, value) : value}`;
    }
    const appearance = stage
      .service(Wardrobe)
      .appearances.hold(node, key, (nodes) => new Appearance(this, sources, nodes));
    appearance.dress(node);
    if (fromUrl && changed('texture')) {
      appearance.textured!.then((came) => came && values.texture === texture && fire(this, 'load', null));
    }
  }

  /** The element that an attribute names, in the tag's own shadow root or else in the page. */
  #find(name: 'texture' | 'shader', changed: Changed): Element | undefined {
    const id = this.values[name].replace(/^#/, '');
    if (!id) return;
    const element = (this.getRootNode() as Document).getElementById(id) ?? document.getElementById(id);
    if (element) return element;
    if (document.readyState === 'loading') this.stage!.track(whenParsed().then(() => this.reapply(name)));
    else if (changed(name))
      warn(this, 'attribute', `${name}="${this.values[name]}" was ignored: no element has that id.`);
  }
}

export interface GlMesh extends PropertiesOf<typeof MESH_ATTRIBUTES> {}
