// The ways to measure a row. `sample` gives a value for each of its metrics; a `warm` measure keeps each side's page
// open between samples, while the others get a new browser every time.

export const LONG_TASK_MS = 50;
const FRAME_SAMPLE = { ms: 1500, frames: 3 };
const FRAME_WARM_UP = { ms: 500, frames: 2 };

export const METRICS = {
  picture: { label: 'to picture', unit: 'ms' },
  longestTask: { label: 'longest task', unit: 'ms', resolution: LONG_TASK_MS },
  longTasks: { label: `tasks over ${LONG_TASK_MS} ms, context creation aside`, unit: '' },
  script: { label: 'script, gzipped', unit: 'KB' },
  frame: { label: 'frame', unit: 'ms' },
  frameScript: { label: 'script in a frame', unit: 'ms' },
  drawCalls: { label: 'draw calls', unit: '' },
  time: { label: 'time', unit: 'ms' },
};

const runFrames = (browser, { ms, frames }) => browser.run(`bench.runFrames(${ms}, ${frames})`);

async function runTask({ browser }) {
  const { ms, outcome } = await browser.run('bench.task()');
  return { time: ms, outcome };
}

export const MEASURES = {
  load: {
    sample: ({ loaded: { pictureMs, tasks }, scriptBytes }) => ({
      picture: pictureMs,
      longestTask: Math.max(LONG_TASK_MS, ...tasks.map((task) => task.ms)),
      longTasks: tasks.filter((task) => !task.createsContext).length,
      script: scriptBytes / 1000,
      tasks,
    }),
  },

  frame: {
    warm: true,
    uncapped: true,
    async warmUp({ browser }) {
      await browser.run('bench.move()');
      await runFrames(browser, FRAME_WARM_UP);
    },
    async sample({ browser }) {
      const { frames, wallMs, scriptMs, drawCalls, lowered } = await runFrames(browser, FRAME_SAMPLE);
      // A 2D canvas has no fence, and what it has queued must not run on into the other side's sample.
      await browser.screenshot();
      if (lowered) throw new Error('the resolution was lowered');
      return { frame: wallMs / frames, frameScript: scriptMs / frames, drawCalls: drawCalls / frames };
    },
  },

  coldTask: { sample: runTask },
  warmTask: { warm: true, warmUp: runTask, sample: runTask },
};
