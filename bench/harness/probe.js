// Runs before any script of a measured page, and is the same for every product. It watches WebGL and the frame loop
// from outside, and gives the page `bench`:
//   bench.ready()   the page calls this once it has drawn its finished picture
//   bench.fail(x)   … or this, when it cannot
//   bench.move      the page sets this to a function that starts its motion, for a `frame` row
//   bench.task      … or this to an async function that gives `{ ms, outcome }`, for a `task` row
//   bench.drew()    a page without WebGL calls this for each frame that it draws
(() => {
  /** Enough that script and GPU overlap as usual, and too few for a loop to run ahead by queueing work. */
  const MAX_FRAMES_IN_FLIGHT = 2;

  const contexts = new Set();
  const contextTimes = [];
  const longTasks = [];
  const totals = { frames: 0, drawCalls: 0, scriptMs: 0 };
  let multisampled = false;

  function watch(prototype, name, after) {
    const original = prototype[name];
    prototype[name] = function (...args) {
      const result = original.apply(this, args);
      after(result, args);
      return result;
    };
  }

  for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
    watch(prototype, 'getContext', (gl) => {
      if (!gl?.drawArrays || contexts.has(gl)) return;
      contexts.add(gl);
      contextTimes.push(performance.now());
    });
  }
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    const draws = Object.keys(prototype).filter((name) => /^draw(Arrays|Elements|Range)/.test(name));
    for (const name of draws) watch(prototype, name, () => totals.drawCalls++);
  }
  watch(WebGL2RenderingContext.prototype, 'renderbufferStorageMultisample', (_, [, samples]) => {
    multisampled ||= samples >= 4;
  });
  const taskObserver = new PerformanceObserver((list) => longTasks.push(...list.getEntries()));
  taskObserver.observe({ type: 'longtask' });

  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const liveContexts = () => [...contexts].filter((gl) => !gl.isContextLost());

  /** Waits for all work given to the GPU so far. A fence changes no state, and does not block the page. */
  async function drain() {
    for (const gl of liveContexts().filter((gl) => gl.fenceSync)) {
      const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
      gl.flush();
      // Unlike nested timers, delayed tasks are not held to 4 ms.
      while (gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) {
        await scheduler.postTask(() => {}, { delay: 1 });
      }
      gl.deleteSync(fence);
    }
  }

  // The page's animation frames pass through a gate, so that they can be timed, held, and kept from running ahead.
  const nativeFrame = requestAnimationFrame.bind(window);
  const callbacks = new Map();
  let lastId = 0;
  let scheduled = false;
  let held = false;
  let paced = false;
  let inFlight = 0;
  let frameEnded;

  function schedule() {
    if (scheduled || held || !callbacks.size || inFlight >= MAX_FRAMES_IN_FLIGHT) return;
    scheduled = true;
    let start, drawCallsBefore, due;
    nativeFrame(() => {
      due = held ? [] : [...callbacks.keys()];
      drawCallsBefore = totals.drawCalls;
      start = performance.now();
    });
    nativeFrame((time) => {
      for (const id of due) {
        const callback = callbacks.get(id);
        callbacks.delete(id);
        callback?.(time);
      }
    });
    // A callback of its own, so that the microtasks of the page's callbacks fall inside the span.
    nativeFrame(() => {
      totals.scriptMs += performance.now() - start;
      if (totals.drawCalls > drawCallsBefore) countFrame();
      scheduled = false;
      schedule();
    });
  }

  function countFrame() {
    totals.frames++;
    frameEnded?.();
    if (!paced) return;
    inFlight++;
    drain().then(() => {
      inFlight--;
      schedule();
    });
  }

  window.requestAnimationFrame = (callback) => {
    callbacks.set(++lastId, callback);
    schedule();
    return lastId;
  };
  window.cancelAnimationFrame = (id) => void callbacks.delete(id);

  function release() {
    held = false;
    schedule();
  }

  /** When the page as it now stands reaches the screen, as the browser reports for a faint mark added to it. */
  function presented() {
    const mark = document.createElement('div');
    mark.textContent = '.';
    mark.setAttribute('elementtiming', 'bench');
    mark.style = 'position: fixed; top: 0; left: 0; color: #00000002';
    document.body.append(mark);
    return new Promise((resolve) => {
      const observer = new PerformanceObserver((list) => resolve(list.getEntries()[0].renderTime));
      observer.observe({ type: 'element' });
    });
  }

  const loaded = Promise.withResolvers();
  const failed = Promise.withResolvers();
  const fail = (cause) => failed.reject(new Error(cause?.detail?.message ?? cause?.message ?? JSON.stringify(cause)));
  addEventListener('error', (event) => fail(event.target.src ? `No ${event.target.src}` : event), true);
  addEventListener('unhandledrejection', ({ reason }) => fail(reason));

  window.bench = {
    fail,
    drew: () => totals.drawCalls++,

    /** Holds the frame loop, so that a screenshot shows the very picture that was timed. */
    async ready() {
      held = true;
      const times = await Promise.all([presented(), drain().then(() => performance.now())]);
      loaded.resolve(Math.max(...times));
    },

    async loaded() {
      const pictureMs = await Promise.race([failed.promise, loaded.promise]);
      const tasks = [...longTasks, ...taskObserver.takeRecords()].map(({ startTime, duration }) => ({
        ms: duration,
        createsContext: contextTimes.some((time) => time >= startTime && time <= startTime + duration + 1),
      }));
      const antialiased = multisampled || liveContexts().some((gl) => gl.getContextAttributes().antialias);
      return { pictureMs, tasks, antialiased };
    },

    /** Lets the page carry on until it has drawn nothing for `quietMs`, or for ten times that at most. */
    async settle(quietMs) {
      paced = true;
      release();
      for (let tries = 0, before; tries < 10 && before !== totals.drawCalls; tries++) {
        before = totals.drawCalls;
        await sleep(quietMs);
      }
      held = true;
      await drain();
    },

    /** Runs the frame loop for at least so long and so many drawn frames, from an idle GPU to an idle GPU. */
    async runFrames(minMs, minFrames) {
      await drain();
      Object.assign(totals, { frames: 0, drawCalls: 0, scriptMs: 0 });
      paced = true;
      const start = performance.now();
      const enough = new Promise((resolve) => {
        frameEnded = () => {
          held = totals.frames >= minFrames && performance.now() - start >= minMs;
          if (held) resolve();
        };
      });
      release();
      await Promise.race([failed.promise, enough]);
      await drain();
      const pixels = Math.max(...liveContexts().map((gl) => gl.drawingBufferWidth * gl.drawingBufferHeight), 0);
      return { ...totals, wallMs: performance.now() - start, lowered: pixels > 0 && pixels < innerWidth * innerHeight };
    },
  };
})();
