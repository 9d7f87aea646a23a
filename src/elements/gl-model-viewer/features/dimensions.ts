import { html } from 'lit';
import { sizeOf } from '../../../scene/bounds.js';
import { asFailure } from '../../../scene/problems.js';
import { warn } from '../../core/events.js';
import type { Feature } from '../../core/features.js';
import { figureFor } from '../../hud/figures.js';
import { Panels } from '../../hud/panels.js';
import type { Strings } from '../../hud/strings.js';
import { measureModel, type Measurements } from '../../model/measure.js';
import type { ViewerModel } from '../features.js';

/** `hud="dimensions"`: what a print service asks of a model, in the viewer's `unit` and along the file's own axes. */
export default function dimensions(model: ViewerModel): Feature {
  const { stage, values, tag } = model;
  let measured: ViewerModel['instance'];
  let measures: Measurements | undefined;

  function panel(strings: Strings) {
    const { info } = model;
    if (!info) return null;
    const { unit } = values;
    const rows = [
      [
        strings.size,
        `${sizeOf(info.bounds)
          .map((length) => figureFor(tag, length))
          .join(' × ')} ${unit}`,
      ],
    ];
    if (measures) {
      const { area, volume, closed } = measures;
      rows.push(
        [strings.area, `${figureFor(tag, area)} ${unit}²`],
        // What is open holds nothing, and an estimate could be taken for a price.
        [strings.volume, closed ? `${figureFor(tag, volume)} ${unit}³` : '–'],
        [strings.closed, closed ? strings.yes : strings.no],
      );
    }
    return html`<dl part="dimensions" class="plate">
      ${rows.map(
        ([name, value]) =>
          html`<dt>${name}</dt>
            <dd dir="ltr">${value}</dd>`,
      )}
    </dl>`;
  }

  async function measure() {
    const instance = (measured = model.instance);
    measures = undefined;
    stage.world.update();
    const found = await measureModel(instance).catch((thrown) => void warn(tag, 'limit', asFailure(thrown).message));
    if (instance === measured) measures = found;
    stage.host.requestUpdate();
  }

  return {
    apply: () => model.instance !== measured && stage.track(measure()),
    dispose: stage.service(Panels).add({ dimensions: panel }),
  };
}
