// What can be measured. A metric belongs to one `step`, and a page goes through the steps that its row's metrics need.

export const LONG_TASK_MS = 50;
/** The least ratio to the best peer, unless a row says otherwise. */
export const USUAL_TIMES = 2;
/** What a side may spend on loads, and again on frames or tasks, before it gets no further run. */
export const BUDGET_SECONDS = 6;
const FRAME_SAMPLE = { ms: 750, frames: 2 };
/** A difference of two small figures needs more frames. */
const TRACED_SAMPLE = { ms: 750, frames: 4 };
const WARM_UP_MS = 250;

/**
 * Rows are ranked by their `main` metrics. A value at its `resolution` may be anything up to that. An `aside` has no
 * target of its own, and what `grows` is held to the size of the input.
 */
export const METRICS = {
  picture: { step: 'load', label: 'to picture', unit: 'ms', main: true, grows: true },
  longestTask: { step: 'load', label: 'longest task', unit: 'ms', resolution: LONG_TASK_MS },
  longTasks: { step: 'load', label: `tasks over ${LONG_TASK_MS} ms, context creation aside`, unit: '', aside: true },
  mainThread: { step: 'load', label: 'main thread, loading', unit: 'ms' },
  script: { step: 'load', label: 'script, gzipped', unit: 'KB' },
  memory: { step: 'load', label: 'peak memory', unit: 'MB', grows: true },
  gpuMemory: { step: 'load', label: 'peak memory, GPU process', unit: 'MB', aside: true, grows: true },
  firstTime: { step: 'first', label: 'time, first call', unit: 'ms', main: true, grows: true },
  time: { step: 'task', label: 'time', unit: 'ms', main: true, grows: true },
  frame: { step: 'frames', label: 'frame', unit: 'ms', main: true, grows: true },
  frameScript: { step: 'frames', label: 'script in a frame', unit: 'ms' },
  drawCalls: { step: 'frames', label: 'draw calls', unit: '', aside: true },
  uploads: { step: 'frames', label: 'geometry uploaded in a frame', unit: 'bytes', aside: true },
  addedScript: { step: 'toggle', label: 'script added to a frame', unit: 'ms', main: true, resolution: 0.01 },
};

/** For a row's `targets`: all that a load tells, and all that frames do. */
export const LOAD = { picture: {}, longestTask: {}, mainThread: {}, script: {}, memory: {}, gpuMemory: {} };
export const FRAMES = { frame: {}, frameScript: {} };

const runFrames = (tab, { ms, frames }) => tab.call('runFrames', ms, frames);

async function warmUpFrames(tab) {
  const { wallMs } = await runFrames(tab, { ms: 0, frames: 1 });
  if (wallMs < WARM_UP_MS) await runFrames(tab, { ms: WARM_UP_MS - wallMs, frames: 1 });
}

async function startMoving(tab) {
  await tab.call('move');
  await warmUpFrames(tab);
}

async function scriptPerFrame(tab, on) {
  await tab.call('toggle', on);
  await warmUpFrames(tab);
  const { scriptMs, result } = await tab.traceScript(() => runFrames(tab, TRACED_SAMPLE));
  return scriptMs / result.frames;
}

async function runTask(tab, hook, metric) {
  const { ms, outcome } = await tab.call('runTask', hook);
  return { [metric]: ms, [`${hook}Outcome`]: outcome };
}

/** In their order. A `cold` step can be sampled once for each load, and the others again and again. */
const STEPS = {
  load: {
    cold: true,
    sample: ({ loaded: { pictureMs, tasks }, costs }) => ({
      picture: pictureMs,
      longestTask: tasks && Math.max(LONG_TASK_MS, ...tasks.map((task) => task.ms)),
      longTasks: tasks?.filter((task) => !task.createsContext).length,
      ...costs,
    }),
  },
  first: { cold: true, sample: (tab) => runTask(tab, 'first', 'firstTime') },
  task: { warmUp: (tab) => tab.call('runTask', 'task'), sample: (tab) => runTask(tab, 'task', 'time') },
  frames: {
    uncapped: true,
    warmUp: startMoving,
    async sample(tab) {
      const { frames, wallMs, scriptMs, drawCalls, uploads, lowered } = await runFrames(tab, FRAME_SAMPLE);
      if (lowered) throw new Error('the resolution was lowered');
      const [frame, frameScript] = [wallMs / frames, scriptMs / frames];
      return { frame, frameScript, drawCalls: drawCalls / frames, uploads: uploads / frames };
    },
  },
  toggle: {
    uncapped: true,
    warmUp: startMoving,
    async sample(tab) {
      const added = (await scriptPerFrame(tab, true)) - (await scriptPerFrame(tab, false));
      return { addedScript: Math.max(added, METRICS.addedScript.resolution) };
    },
  },
};

export function stepsOf({ targets }) {
  const needed = Object.keys(targets).map((metric) => METRICS[metric].step);
  return Object.keys(STEPS).flatMap((name) => (needed.includes(name) ? STEPS[name] : []));
}
