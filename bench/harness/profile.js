import { basename } from 'node:path';

const LINES = 20;

/** The functions of a CPU profile that took the most time of their own. */
export function summarizeProfile({ nodes, samples, timeDeltas }) {
  const label = ({ functionName, url, lineNumber }) =>
    `${functionName || '(anonymous)'} ${url && `${basename(url)}:${lineNumber + 1}`}`;
  const labels = new Map(nodes.map(({ id, callFrame }) => [id, label(callFrame)]));
  const selfMs = new Map();
  samples.forEach((id, index) => {
    const name = labels.get(id);
    selfMs.set(name, (selfMs.get(name) ?? 0) + (timeDeltas[index + 1] ?? 0) / 1000);
  });
  const costliest = [...selfMs].sort((a, b) => b[1] - a[1]).slice(0, LINES);
  return costliest.map(([name, ms]) => `${ms.toFixed(1).padStart(10)} ms  ${name}`).join('\n');
}
