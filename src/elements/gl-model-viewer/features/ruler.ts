import { vec3 } from 'gl-matrix';
import { html, svg } from 'lit';
import type { Vec3 } from '../../../scene/math.js';
import { METRES } from '../../core/attribute-types.js';
import { fire } from '../../core/events.js';
import type { Feature } from '../../core/features.js';
import { figureFor } from '../../hud/figures.js';
import { Panels } from '../../hud/panels.js';
import { placeOnScreen, type Tap } from '../../view/picking.js';
import type { ViewerModel } from '../features.js';
import { snapAt } from '../snap.js';

const SNAP_PIXELS = 10;
const FINGER_SNAP_PIXELS = 18;

/** `tool="measure"`: two clicks give a distance, and a third starts again. */
export default function ruler(model: ViewerModel): Feature {
  const { stage, values, tag } = model;
  const { surface, host } = stage;
  const listening = new AbortController();
  const { signal } = listening;
  let points: Vec3[] = [];
  /** Where a click would land. */
  let aim: Vec3 | undefined;
  let aiming = false;
  /** Taps are taken in turn, however long each needs. */
  let lastTap: Promise<unknown> = Promise.resolve();

  function panel() {
    const ends = points.map((point) => placeOnScreen(stage, point));
    const mark = ({ x, y, visible }: (typeof ends)[0], fill: string) =>
      visible ? svg`<circle cx=${x} cy=${y} r="4" fill=${fill}/>` : null;
    const [from, to] = ends;
    const whole = to && from.ahead && to.ahead;
    const length = to
      ? `${figureFor(tag, vec3.distance(points[0], points[1]) / METRES[values.unit])} ${values.unit}`
      : '';
    const middle = whole ? `translate:${(from.x + to.x) / 2}px ${(from.y + to.y) / 2}px` : 'translate:60px 60px';
    return html`<div part="ruler">
      <div part="crosshair"></div>
      <svg aria-hidden="true">
        ${whole ? svg`<path d="M${from.x} ${from.y}L${to.x} ${to.y}"/>` : null}
        ${ends.map((end) => mark(end, 'currentColor'))}${aim && mark(placeOnScreen(stage, aim), 'none')}
      </svg>
      <output part="distance" class="plate" .style=${middle} .value=${length}></output>
    </div>`;
  }

  async function choose({ x, y, event }: Tap) {
    const point = await snapAt(
      stage,
      x,
      y,
      (event as PointerEvent).pointerType === 'touch' ? FINGER_SNAP_PIXELS : SNAP_PIXELS,
    );
    if (!point || signal.aborted) return;
    points = points.length === 1 ? [points[0], point] : [point];
    host.requestUpdate();
    const [from, to] = points;
    if (to) fire(tag, 'measure', { from: [...from], to: [...to], distance: vec3.distance(from, to) });
  }

  async function hover(event: PointerEvent) {
    if (aiming) return;
    aiming = true;
    const moving = event.type === 'pointermove' && !event.buttons;
    aim = moving
      ? await snapAt(stage, event.offsetX, event.offsetY, SNAP_PIXELS).finally(() => (aiming = false))
      : undefined;
    aiming = false;
    host.requestUpdate();
  }

  function clear() {
    points = [];
    aim = undefined;
    host.requestUpdate();
  }

  const tap = (given: Tap) => stage.track((lastTap = lastTap.then(() => choose(given)).catch(reportError)));
  const follow = () => points.length && host.requestUpdate();
  const remove = stage.service(Panels).add({ ruler: panel });
  stage.tapListeners.add(tap);
  stage.afterDraw.add(follow);
  for (const type of ['pointermove', 'pointerleave'] as const) surface.addEventListener(type, hover, { signal });
  surface.addEventListener('keydown', ({ key }) => key === 'Escape' && clear(), { signal });
  return {
    // The points would no longer be on the model.
    apply: (changed) => changed('unit', 'upAxis', 'explode') && clear(),
    dispose() {
      listening.abort();
      remove();
      stage.tapListeners.delete(tap);
      stage.afterDraw.delete(follow);
    },
  };
}
