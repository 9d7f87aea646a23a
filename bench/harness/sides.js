// Has the pages of a row take turns. This runs both in Node and on the visitors' page, each with its own `open`, which
// loads a contender and gives a tab: `{ loaded, call(hook, ...args), close() }`.
import { METRICS, stepsOf } from './measures.js';

const shortened = (value) => (typeof value === 'number' ? Number(value.toPrecision(5)) : value);

/** One contender's part in a row. `samples` has a list of values for each metric. */
class Side {
  samples = {};
  #spentMs = { cold: 0, warm: 0 };
  #tab;

  constructor(contender, row, { open, budgetMs }) {
    Object.assign(this, { contender, open, budgetMs, steps: stepsOf(row) });
  }

  #wants(kind) {
    return this.#spentMs[kind] < this.budgetMs && this.steps.some((step) => (step.cold ? 'cold' : 'warm') === kind);
  }

  async #take(kind) {
    const start = performance.now();
    for (const step of this.steps.filter((step) => (step.cold ? 'cold' : 'warm') === kind)) {
      for (const [metric, value] of Object.entries(await step.sample(this.#tab))) {
        if (value !== undefined) (this.samples[metric] ??= []).push(shortened(value));
      }
    }
    this.#spentMs[kind] += performance.now() - start;
  }

  /** Loads the page afresh while that is of use and within the budget. After that, the open page serves. */
  async sample() {
    if (!this.#wants('cold') && !this.#wants('warm')) return;
    if (!this.#tab || this.#wants('cold')) {
      this.#tab = await this.open(this.contender);
      this.#spentMs.cold += this.#tab.loaded.pictureMs;
      await this.#take('cold');
      if (this.#wants('warm')) for (const step of this.steps) await step.warmUp?.(this.#tab);
    }
    if (this.#wants('warm')) await this.#take('warm');
    if (this.#wants('cold') || !this.#wants('warm')) await this.close();
    else await this.#tab.rest?.();
  }

  async close() {
    await this.#tab?.close();
    this.#tab = undefined;
  }

  get result() {
    const { name, variant } = this.contender;
    return { name, variant, samples: this.samples };
  }
}

export const nameOf = ({ name, variant }) => (variant ? `${name}, ${variant}` : name);

export async function blame(contender, work) {
  try {
    await work();
  } catch (cause) {
    throw new Error(`${nameOf(contender)}: ${cause.message}`, { cause });
  }
}

/** A peer that another beats by a quarter on each main metric, and that no target names, is not worth more runs. */
function isOutdone(peer, peers, { targets }) {
  if (Object.values(targets).some(({ beside }) => beside?.[peer.contender.name])) return false;
  const metrics = Object.keys(targets).filter((metric) => METRICS[metric].main);
  return peers.some(({ samples }) => metrics.every((metric) => samples[metric][0] * 1.25 < peer.samples[metric][0]));
}

function checkSameOutcome(ours, other) {
  for (const key of ['firstOutcome', 'taskOutcome']) {
    const [expected, given] = [ours, other].map((side) => side.samples[key]?.[0]);
    if (expected !== given) throw new Error(`it gave ${given}, and we gave ${expected}`);
  }
}

/** Gives `{ ours, peers, floor }`. `checkSameWork(ours, other)` may throw when two contenders' pictures differ. */
export async function sampleRow(row, { runs, checkSameWork, ...settings }) {
  const side = (contender) => contender && new Side(contender, row, settings);
  const [ours, peers, floor] = [row.ours.map(side), row.peers.map(side), side(row.floor)];
  const all = [...ours, ...peers, floor].filter(Boolean);
  let sides = all;
  try {
    for (let run = 0; run < runs; run++) {
      for (const next of run % 2 ? sides.toReversed() : sides) await blame(next.contender, () => next.sample());
      if (run) continue;
      for (const other of ours.length ? [...ours.slice(1), ...peers] : []) {
        await blame(other.contender, () => {
          checkSameOutcome(ours[0], other);
          checkSameWork?.(ours[0].contender, other.contender);
        });
      }
      sides = all.filter((next) => !peers.includes(next) || !isOutdone(next, peers, row));
    }
  } finally {
    for (const next of all) await next.close();
  }
  return {
    runs,
    ours: ours.map(({ result }) => result),
    peers: peers.map(({ result }) => result),
    floor: floor?.result,
  };
}
