import { mat4, quat } from 'gl-matrix';
import type { Node } from '../../scene/node.js';
import type { Stage } from '../view/stage.js';
import { DEGREES, METRES, presence, text, vector, type PropertiesOf, type ValuesOf } from './attribute-types.js';
import { warn } from './events.js';
import { tagOn, type Changed } from './tag.js';

export const PLACEMENT_ATTRIBUTES = {
  /** Where it is, within its parent tag. */
  position: vector([0, 0, 0], { units: METRES }),
  /** Turns about X, then Y, then Z. */
  rotation: vector([0, 0, 0], { units: DEGREES }),
  /** One factor, or one for each axis. */
  scale: vector([1, 1, 1], {}, [1, 3]),
  /** Hides it, and all inside it. */
  hidden: presence(),
  /** Describes it to those who cannot see it. */
  alt: text(),
};

const turn = [0, 0, 0, 1];

type Placement = ValuesOf<typeof PLACEMENT_ATTRIBUTES>;

/** `rotation` is in degrees, and `thenTurned` a quaternion that acts after it. */
export function placeNode(node: Node, values: Placement, rotation = values.rotation, thenTurned?: number[]): void {
  // gl-matrix names the order in which the matrices are written, which is the reverse of how they act.
  quat.fromEuler(turn, rotation[0], rotation[1], rotation[2], 'zyx');
  if (thenTurned) quat.multiply(turn, thenTurned, turn);
  mat4.fromRotationTranslationScale(node.localMatrix, turn, values.position, values.scale);
  node.hidden = values.hidden;
  node.moved();
}

export function applyPlacement(node: Node, values: Placement, changed: Changed): void {
  if (changed('position', 'rotation', 'scale', 'hidden')) placeNode(node, values);
}

/** A tag that shows no HTML of its own. A server has no `HTMLElement`, and never makes one of these. */
export class PlainTag extends tagOn(globalThis.HTMLElement ?? Object) {}

/** Tags with nothing to hold. One of their own kind inside comes from `<gl-mesh />`, which HTML leaves open. */
const LEAVES = /^gl-(mesh|model|light|camera|material|hotspot)$/;

export function warnIfLeftOpen({ localName, parentElement }: Element): void {
  if (parentElement?.localName !== localName || !LEAVES.test(localName)) return;
  const advice = `write <${localName}></${localName}>, and <gl-group> to nest`;
  warn(parentElement, 'markup', `it holds the next one, as HTML does not close a tag at "/>": ${advice}.`);
}

/** Browsers take seconds to lay out some ten thousand empty inline tags. Only one that takes the focus needs a box. */
const NO_BOXES = `:where(gl-group,gl-mesh,gl-model):where(:not([hidden])){display:block}
:where(gl-mesh:empty:not([tabindex])){display:none}`;
const styledRoots = new WeakSet<object>();

function leaveOutOfLayout(root: Document): void {
  if (styledRoots.has(root)) return;
  styledRoots.add(root);
  // Safari before 16.4 has no such sheets, and only loses time.
  if (!root.adoptedStyleSheets) return;
  const sheet = new (root.ownerDocument ?? root).defaultView!.CSSStyleSheet();
  sheet.replaceSync(NO_BOXES);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}

/** A tag that stands somewhere in a view's world. */
export class PlacedTag extends PlainTag {
  declare readonly values: ValuesOf<typeof PLACEMENT_ATTRIBUTES>;

  override connectedCallback(): void {
    if (this.isConnected) leaveOutOfLayout(this.getRootNode() as Document);
    super.connectedCallback();
  }

  protected override apply(changed: Changed, _stage: Stage): void {
    applyPlacement(this.node, this.values, changed);
    if (changed()) warnIfLeftOpen(this);
  }
}

export interface PlacedTag extends PropertiesOf<typeof PLACEMENT_ATTRIBUTES> {}
