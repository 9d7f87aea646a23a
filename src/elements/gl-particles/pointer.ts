import type { Particles } from '../../effects/particles/particles.js';
import type { Clock } from '../view/clock.js';
import type { Stage } from '../view/stage.js';

/** The field covers all but 1/e of the way to the pointer in this time. */
const EASE_SECONDS = 0.12;

/** Follows the pointer over the whole page, since the view itself lets it through. */
export function followPointer(stage: Stage, particles: Particles, repels: boolean, signal: AbortSignal): void {
  const field = new Float32Array(3);
  let event: PointerEvent | undefined;
  let { time, epoch } = stage.clock;

  const listen = (heard: PointerEvent) => {
    // A finger that lifts leaves too.
    const left = heard.type === 'pointerout' && !heard.relatedTarget;
    event = left || stage.clock.reducedMotion ? undefined : heard;
    if (!stage.clock.running) stage.invalidate();
  };
  for (const type of ['pointermove', 'pointerdown', 'pointerout'] as const) {
    addEventListener(type, listen, { capture: true, signal });
  }

  const tick = (clock: Clock) => {
    const afresh = clock.epoch !== epoch;
    if (afresh) event = undefined;
    const kept = clock.running && !afresh ? Math.exp((time - clock.time) / EASE_SECONDS) : 0;
    ({ time, epoch } = clock);
    let goal = [field[0], field[1], 0];
    if (event) {
      // Measured for each frame, as the page may scroll under a pointer at rest.
      const { left, top, width, height } = stage.surface.getBoundingClientRect();
      const place = [((event.clientX - left) / width) * 2 - 1, 1 - ((event.clientY - top) / height) * 2];
      if (place.every((term) => Math.abs(term) <= 1)) goal = [...place, repels ? 1 : -1];
    }
    const idle = Math.abs(field[2]) < 0.01;
    goal.forEach((term, index) => (field[index] = term + (field[index] - term) * (idle && index < 2 ? 0 : kept)));
    return false;
  };
  particles.pointer = { camera: stage.viewpoint.camera, field };
  stage.tickers.add(tick);
  signal.addEventListener('abort', () => {
    particles.pointer = undefined;
    stage.tickers.delete(tick);
  });
}
