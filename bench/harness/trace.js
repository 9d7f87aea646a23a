export const TRACED = ['devtools.timeline', 'v8.execute'];
const SCRIPT = ['FunctionCall', 'RunMicrotasks'];

/** The CPU time that the page's main thread spent in callbacks of any kind and in microtasks, the probe's polls aside. */
export function scriptMsIn(events) {
  const { pid, tid } = events.find(({ name }) => name === 'FireAnimationFrame');
  const spans = events.filter((event) => event.pid === pid && event.tid === tid && SCRIPT.includes(event.name));
  let [microseconds, end] = [0, 0];
  for (const { ts, dur = 0, tdur = 0, args } of spans.sort((a, b) => a.ts - b.ts)) {
    if (ts < end) continue;
    end = ts + dur;
    if (args.data?.functionName !== 'benchPoll') microseconds += tdur;
  }
  return microseconds / 1000;
}
