import type { Vec3 } from '../../scene/math.js';
import type { ErrorCode, Warning } from '../../scene/problems.js';

/** What is at a point of a view. Arrays are in world space, except `localPoint`. */
export interface Pick {
  /** The tag that was hit. */
  element: HTMLElement;
  part: string;
  material: string;
  /** As the source counts its faces, from 0. A quad or a side of a box is one face. */
  face: number;
  point: Vec3;
  /** In the hit tag's own space. */
  localPoint: Vec3;
  normal: Vec3;
  uv: [number, number] | null;
  distance: number;
}

/** The `detail` of each event. */
export interface EventDetails {
  /** A source has loaded. Fired once for each, on the tag that names it. */
  load: null;
  /** Bytes so far. `total` is 0 when it is not known. */
  progress: { loaded: number; total: number };
  /** Nothing could be drawn from a source, or WebGL2 is unavailable. The HUD shows the message. */
  error: { code: ErrorCode; message: string; url: string };
  /** Something was missing or ignored, and the rest is drawn. Also logged. Bubbles. */
  warning: Warning;
  /** A click, a tap or Enter hit something. Fired on the tag that was hit. Bubbles. */
  pick: Pick;
  /** A click, a tap or Enter hit nothing. Bubbles. */
  'pick-miss': null;
  /** With `track-hover`: what is under the pointer has changed. Bubbles. */
  hover: Pick | null;
  /** The camera moved. Bubbles. */
  'camera-change': { source: 'user' | 'script' };
  /** The GPU dropped the page's context. Recovery needs nothing from the page. */
  'context-lost': null;
  /** There is a context again. */
  'context-restored': null;
  /** An animation with `animation-loop="once"` reached its end. */
  finished: null;
  /** With `tool="measure"`: the visitor has chosen two points. In world space, and metres. Bubbles. */
  measure: { from: Vec3; to: Vec3; distance: number };
  /** With `droppable`: the visitor has dropped or chosen files, which are about to be opened. Bubbles. */
  'files-drop': { files: File[] };
  /** The visitor has hidden, shown or selected parts. Bubbles. */
  'parts-change': { hidden: string[]; selected: string[] };
}

/** Those that HTML has too do not bubble, as its own do not. */
const UNBUBBLING = /^(load|progress|error|finished|context-)/;

export function fire<Type extends keyof EventDetails>(target: Element, type: Type, detail: EventDetails[Type]): void {
  const bubbles = !UNBUBBLING.test(type);
  target.dispatchEvent(new CustomEvent(type, { detail, bubbles, composed: bubbles }));
}

export function warn(tag: Element, code: Warning['code'], problem: string): void {
  const message = `<${tag.localName}>: ${problem}`;
  console.warn(message);
  fire(tag, 'warning', { code, message });
}
