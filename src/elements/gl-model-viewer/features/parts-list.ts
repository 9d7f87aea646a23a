import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Feature } from '../../core/features.js';
import { iconButton, Panels, textButton } from '../../hud/panels.js';
import type { Strings } from '../../hud/strings.js';
import { meshesNamed } from '../../model/named-parts.js';
import { chooseParts, selectPart } from '../choose-parts.js';
import type { ViewerModel } from '../features.js';

const ISOLATE_ICON = 'M12 5a7 7 0 100 14 7 7 0 000-14M12 11v2';
/** In a narrower view the list starts folded, or it would cover the model. */
const LEAST_OPEN_PIXELS = 560;

/** `hud="parts"`: a list in which to hide, isolate and select. */
export default function partsList(model: ViewerModel): Feature {
  const { stage, values } = model;
  stage.size.measure();
  const startsOpen = stage.size.cssWidth >= LEAST_OPEN_PIXELS;

  function list(strings: Strings) {
    const { instance } = model;
    const all = model.info?.parts;
    if (!all?.length) return null;
    const [hidden, selected] = [values.hiddenParts, values.selectedParts].map(
      (names) => new Set(meshesNamed(instance!, names).map(({ part }) => part)),
    );
    const hide = (isHidden: (name: string) => boolean) => () => chooseParts(model, 'hiddenParts', all.filter(isHidden));
    const row = (part: string) => {
      const toggle = hide((name) => hidden.has(name) !== (name === part));
      const alone = !hidden.has(part) && hidden.size === all.length - 1;
      const isolate = hide((name) => !alone && name !== part);
      return html`<div part="part">
        <input type="checkbox" aria-label="${strings.show}: ${part}" .checked=${!hidden.has(part)} @change=${toggle} />
        ${textButton(part, (event) => selectPart(model, selected.has(part) && selected.size === 1 ? '' : part, event), selected.has(part))}
        ${iconButton('isolate', `${strings.isolate}: ${part}`, ISOLATE_ICON, isolate)}
      </div>`;
    };
    const showAll = hide(() => false);
    return html`<details part="parts" class="plate" ?open=${startsOpen}>
      <summary>${strings.parts}</summary>
      ${textButton(strings.showAll, showAll)}${all.map(row)}
    </details>`;
  }

  // An assembly may have thousands, and the HUD is rendered for each step of a slider.
  const parts = (strings: Strings) =>
    guard([model.instance, values.hiddenParts, values.selectedParts, strings.parts], () => list(strings));
  return { dispose: stage.service(Panels).add({ parts }) };
}
