// What the browser's processes use, as Linux counts it. Elsewhere these metrics are left out.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const RESET_PEAK = '5';

function usage(id) {
  const peakKiB = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1];
  const [nanoseconds] = readFileSync(`/proc/${id}/schedstat`, 'utf8').split(' ');
  return { peakMb: (peakKiB * 1024) / 1e6, mainThreadMs: nanoseconds / 1e6 };
}

/** Starts counting, and gives a function that says what has been used since. */
export function watchProcesses(processes) {
  if (process.platform !== 'linux') return () => ({});
  const alive = ({ id }) => existsSync(`/proc/${id}/schedstat`);
  const starts = processes
    .filter((each) => ['renderer', 'GPU'].includes(each.type) && alive(each))
    .map(({ id, type }) => {
      writeFileSync(`/proc/${id}/clear_refs`, RESET_PEAK);
      return { id, type, ...usage(id) };
    });
  return () => {
    const used = starts.filter(alive).map(({ id, type, ...start }) => {
      const { peakMb, mainThreadMs } = usage(id);
      return { type, mb: peakMb - start.peakMb, ms: mainThreadMs - start.mainThreadMs };
    });
    // The browser keeps renderers of its own, which are idle.
    const [page] = used.filter(({ type }) => type === 'renderer').sort((a, b) => b.ms - a.ms);
    return { mainThread: page.ms, memory: page.mb, gpuMemory: used.find(({ type }) => type === 'GPU').mb };
  };
}
