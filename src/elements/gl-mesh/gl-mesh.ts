import { mat4 } from 'gl-matrix';
import { createMaterial } from '../../scene/material.js';
import { Mesh } from '../../scene/mesh.js';
import { createShape, SHAPES } from '../../scene/shapes/shapes.js';
import {
  flag,
  keyword,
  METRES,
  number,
  vector,
  type AttributeTable,
  type PropertiesOf,
  type ValuesOf,
} from '../core/attribute-types.js';
import { SOLID_ATTRIBUTES, SolidTag } from '../core/solid.js';
import type { Changed } from '../core/tag.js';
import { MATERIAL_ATTRIBUTES, MATERIAL_NAMES } from '../model/material-attributes.js';
import { Meshes } from '../model/meshes.js';
import { readRestyler } from '../model/restyle.js';
import type { Stage } from '../view/stage.js';

const ATTRIBUTES = {
  ...SOLID_ATTRIBUTES,
  /** Each is 1 m across. A plane lies flat. */
  shape: keyword([...SHAPES]),
  /** One length for all axes; a width and a height, or a plane's width and depth; or one for each axis. */
  size: vector([1, 1, 1], { units: METRES, min: 0 }, [1, 2, 3]),
  /** The steps along a flat side, or around a round shape. */
  subdivisions: number(undefined, { min: 1, max: 512 }),
  /** Shows the back of its faces too. */
  doubleSided: flag(),
  ...MATERIAL_ATTRIBUTES,
};

/**
 * A shape in the world of the view around it.
 *
 * @tag gl-mesh
 * @fires warning, pick, hover
 */
export class GlMesh extends SolidTag {
  static override attributeTable: AttributeTable = ATTRIBUTES;
  /** @internal */
  declare readonly values: ValuesOf<typeof ATTRIBUTES>;
  #mesh?: Mesh;

  protected override apply(changed: Changed, stage: Stage): void {
    super.apply(changed, stage);
    if (!changed('shape', 'size', 'subdivisions', 'doubleSided', ...MATERIAL_NAMES)) return;
    const { shape, subdivisions, size, doubleSided } = this.values;
    stage.service(Meshes);
    this.#mesh?.remove();
    const material = readRestyler(this, this.values)(createMaterial({ doubleSided }));
    this.#mesh = this.node.add(new Mesh(createShape(shape, subdivisions && Math.round(subdivisions)), material));
    mat4.fromScaling(this.#mesh.localMatrix, size);
  }
}

export interface GlMesh extends PropertiesOf<typeof ATTRIBUTES> {}
