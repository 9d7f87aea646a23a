import type { AttributeTable } from '../core/attribute-types.js';
import { SOLID_ATTRIBUTES, SolidTag } from '../core/solid.js';

/**
 * Moves, turns, scales and hides the tags inside it as one.
 *
 * @tag gl-group
 * @fires warning, pick, hover
 */
export class GlGroup extends SolidTag {
  static override attributeTable: AttributeTable = SOLID_ATTRIBUTES;
}
