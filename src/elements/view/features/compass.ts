import { html, svg } from 'lit';
import { Panels, textButton } from '../../hud/panels.js';
import type { Strings } from '../../hud/strings.js';
import { NAMED_VIEWS } from '../attributes.js';
import type { Feature } from '../features.js';
import { flyTo } from '../flight.js';
import type { Stage } from '../stage.js';

/** Each axis, with the views from its two ends. */
const AXES = [
  ['X', '#c62f38', 'right', 'left'],
  ['Y', '#277d34', 'top', 'bottom'],
  ['Z', '#2760c9', 'front', 'back'],
] as const;
const ARM_PIXELS = 29;

/** `hud="views"` and `hud="axes"`: buttons that take the camera to the named views. */
export default function compass(stage: Stage): Feature {
  const { camera } = stage.viewpoint;
  const show = (name: string) => () => flyTo(stage, { cameraOrbit: NAMED_VIEWS[name] });
  const views = (strings: Strings) =>
    html`<div part="views">
      ${Object.keys(NAMED_VIEWS).map((name) => textButton(strings[name as keyof Strings], show(name)))}
    </div>`;

  function axes(strings: Strings) {
    const tipOf = (axis: number, sign = 1) =>
      [camera.right[axis], -camera.above[axis]].map((term) => term * sign * ARM_PIXELS);
    const arms = AXES.map(([, color], axis) => svg`<path stroke=${color} d="M42 42l${tipOf(axis).join(' ')}"/>`);
    const tips = AXES.flatMap(([letter, color, ...names], axis) =>
      names.map((name, far) => {
        const sign = far ? -1 : 1;
        const [x, y] = tipOf(axis, sign);
        const depth = Math.round(9 + 9 * sign * camera.back[axis]);
        // As a property, since a strict page's policy forbids the attribute.
        const style = `translate:${x}px ${y}px;z-index:${depth};background:${color};${far ? 'opacity:.4;scale:.7' : ''}`;
        const label = `${far ? '−' : ''}${letter}: ${strings[name]}`;
        return html`<button type="button" .style=${style} aria-label=${label} title=${label} @click=${show(name)}>
          ${far ? '' : letter}
        </button>`;
      }),
    );
    return html`<div part="axes"><svg viewBox="0 0 84 84" aria-hidden="true">${arms}</svg>${tips}</div>`;
  }

  let shownFrom = '';
  function follow() {
    const from = `${camera.right}${camera.back}`;
    if (from !== shownFrom && stage.values.hud.includes('axes')) stage.host.requestUpdate();
    shownFrom = from;
  }
  const remove = stage.service(Panels).offer({ views, axes });
  stage.afterDraw.add(follow);
  return {
    dispose() {
      remove();
      stage.afterDraw.delete(follow);
    },
  };
}
