// Runs before any script of a measured page, and is the same for every product. It watches WebGL and the frame loop
// from outside, and gives the page `bench`:
//   bench.ready()   the page calls this once it has drawn its finished picture
//   bench.fail(x)   … or this, when it cannot
//   bench.move      the page sets this to a function that starts its motion, for frames
//   bench.first     … this to an async function that gives `{ ms, outcome }`, to be timed once after a load
//   bench.task      … this to such a function, to be timed again and again
//   bench.toggle    … this to a function that adds or removes what `addedScript` is the cost of
//   bench.animate(step)   calls `step(seconds)` for each frame
//   bench.drew()    a page without WebGL calls this for each frame that it draws
/* global bench */
(() => {
  /** Enough that script and GPU overlap as usual, and too few for a loop to run ahead by queueing work. */
  const MAX_FRAMES_IN_FLIGHT = 2;
  const DISPLAY_FRAME_MS = 1000 / 60;
  const reports = (type) => PerformanceObserver.supportedEntryTypes.includes(type);
  window.devicePixelRatio = 1;

  const contexts = new Set();
  const contextTimes = [];
  const longTasks = [];
  const totals = { frames: 0, drawCalls: 0, scriptMs: 0, uploads: 0 };
  let multisampled = false;

  function watch(prototype, name, after) {
    const original = prototype[name];
    prototype[name] = function (...args) {
      const result = original.apply(this, args);
      after(result, args);
      return result;
    };
  }

  /** `data` is a size in bytes, a buffer or a view. Uniforms are not geometry. */
  function countUpload(target, data, offset = 0, length = 0) {
    if (target === WebGL2RenderingContext.UNIFORM_BUFFER || !data) return;
    const size = data.BYTES_PER_ELEMENT ?? 1;
    totals.uploads += length * size || (data.byteLength ?? data) - offset * size;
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
    watch(prototype, 'bufferData', (_, [target, data, , offset, length]) => countUpload(target, data, offset, length));
    watch(prototype, 'bufferSubData', (_, [target, , data, offset, length]) =>
      countUpload(target, data, offset, length),
    );
  }
  watch(WebGL2RenderingContext.prototype, 'renderbufferStorageMultisample', (_, [, samples]) => {
    multisampled ||= samples >= 4;
  });
  const taskObserver = new PerformanceObserver((list) => longTasks.push(...list.getEntries()));
  if (reports('longtask')) taskObserver.observe({ type: 'longtask' });

  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const liveContexts = () => [...contexts].filter((gl) => !gl.isContextLost());

  /** Waits for all work given to the GPU so far. A fence changes no state, and does not block the page. */
  async function drain() {
    for (const gl of liveContexts().filter((gl) => gl.fenceSync)) {
      const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
      gl.flush();
      await new Promise(function pollFence(resolve) {
        // A trace leaves out the calls of this name.
        const benchPoll = () => pollFence(resolve);
        if (gl.getSyncParameter(fence, gl.SYNC_STATUS) !== gl.UNSIGNALED) resolve();
        // Unlike nested timers, delayed tasks are not held to 4 ms.
        else if (window.scheduler) scheduler.postTask(benchPoll, { delay: 1 });
        else setTimeout(benchPoll);
      });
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
  let lastFrameAt = -Infinity;

  /** A browser that keeps to its display cannot show a shorter frame, so there frames are run as plain tasks. */
  const channel = new MessageChannel();
  const asTasks = [];
  channel.port1.onmessage = () => asTasks.shift()(performance.now());
  function nextFrame(callback) {
    if (!paced || bench.uncapped) return nativeFrame(callback);
    asTasks.push(callback);
    channel.port2.postMessage(0);
  }

  function schedule() {
    if (scheduled || held || !callbacks.size || inFlight >= MAX_FRAMES_IN_FLIGHT) return;
    scheduled = true;
    // Until frames are measured, an uncapped browser must not let a page spin faster than a display would.
    const earlyMs = bench.uncapped && !paced ? lastFrameAt + DISPLAY_FRAME_MS - performance.now() : 0;
    if (earlyMs > 0) setTimeout(runFrame, earlyMs);
    else runFrame();
  }

  function runFrame() {
    let start, drawCallsBefore, due;
    nextFrame(() => {
      due = held ? [] : [...callbacks.keys()];
      drawCallsBefore = totals.drawCalls;
      start = lastFrameAt = performance.now();
    });
    nextFrame((time) => {
      for (const id of due) {
        const callback = callbacks.get(id);
        callbacks.delete(id);
        callback?.(time);
      }
    });
    // A callback of its own, so that the microtasks of the page's callbacks fall inside the span.
    nextFrame(() => {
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

  function release(pace) {
    paced = pace;
    held = false;
    schedule();
  }

  /** When the page as it now stands reaches the screen, as the browser reports for a faint mark added to it. */
  function presented() {
    if (!reports('element'))
      return new Promise((done) => nativeFrame(() => nativeFrame(() => done(performance.now()))));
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
  const fail = (cause) =>
    failed.reject(new Error(cause?.message ?? cause?.sourceError?.message ?? JSON.stringify(cause)));
  addEventListener(
    'error',
    (event) => fail(event.detail ?? (event.target.src ? `No ${event.target.src}` : event)),
    true,
  );
  addEventListener('unhandledrejection', ({ reason }) => fail(reason));

  window.bench = {
    fail,
    drew: () => totals.drawCalls++,

    animate(step) {
      const start = performance.now();
      requestAnimationFrame(function next() {
        requestAnimationFrame(next);
        step((performance.now() - start) / 1000);
      });
    },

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
      return { pictureMs, tasks: reports('longtask') ? tasks : undefined, antialiased };
    },

    /** Lets the page carry on until it has drawn nothing for `quietMs`, or for ten times that at most. */
    async settle(quietMs) {
      release(bench.uncapped);
      for (let tries = 0, before; tries < 10 && before !== totals.drawCalls; tries++) {
        before = totals.drawCalls;
        await sleep(quietMs);
      }
      held = true;
      await drain();
    },

    /** For a task that changes the picture: how long `work` takes, with all that it gives the GPU. */
    async timeToPicture(work) {
      const start = performance.now();
      const outcome = await work();
      await drain();
      return { ms: performance.now() - start, outcome };
    },

    async runTask(hook) {
      release(false);
      const result = await Promise.race([failed.promise, bench[hook]()]);
      held = true;
      await drain();
      return result;
    },

    /** Runs the frame loop for at least so long and so many drawn frames, from an idle GPU to an idle GPU. */
    async runFrames(minMs, minFrames) {
      await drain();
      Object.assign(totals, { frames: 0, drawCalls: 0, scriptMs: 0, uploads: 0 });
      const start = performance.now();
      let timer;
      const enough = new Promise((resolve) => {
        let late = !minMs;
        frameEnded = () => {
          if (totals.frames < minFrames || !(late || performance.now() - start >= minMs)) return;
          [held, frameEnded] = [true, undefined];
          resolve();
        };
        // Slow frames that are still on the GPU may be enough already.
        timer = setTimeout(() => {
          late = true;
          frameEnded?.();
        }, minMs);
      });
      release(true);
      await Promise.race([failed.promise, enough]);
      clearTimeout(timer);
      await drain();
      const pixels = Math.max(...liveContexts().map((gl) => gl.drawingBufferWidth * gl.drawingBufferHeight), 0);
      const wallMs = performance.now() - start;
      const { clientWidth, clientHeight } = document.getElementById('view');
      return { ...totals, wallMs, lowered: pixels > 0 && pixels < clientWidth * clientHeight };
    },
  };
})();
