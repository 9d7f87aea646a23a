// Turns a row's samples into lines of the table.
import { METRICS, USUAL_TIMES } from './measures.js';

export const HEADINGS = ['Work', 'Measure', 'gl-elements', 'Peer', 'Ratio', 'Target'];
export const isSoftware = (renderer) => /swiftshader|llvmpipe|software|basic render/i.test(renderer);

const round = (value) => (value >= 100 ? Math.round(value) : Number(value.toPrecision(value >= 1 ? 3 : 2)));
export const showRatio = (ratio) => (Number.isFinite(ratio) && ratio > 0 ? `${round(ratio)}×` : '');
const valuesOf = (side, metric) => side?.samples[metric]?.toSorted((a, b) => a - b) ?? [];
const judge = (goal, met) => `${goal}: ${met ? 'met' : 'MISSED'}`;

function median(side, metric) {
  const values = valuesOf(side, metric);
  return (values[(values.length - 1) >> 1] + values[values.length >> 1]) / 2;
}

function figure(side, metric, runs) {
  const { unit, resolution } = METRICS[metric];
  const show = (value) => (value === resolution ? `≤${value}` : round(value));
  const values = valuesOf(side, metric).map(show);
  if (!values.length) return '';
  const notes = [];
  if (values[0] !== values.at(-1)) notes.push(`${values[0]}–${values.at(-1)}`);
  if (values.length < runs && metric !== 'script') notes.push(values.length > 1 ? `${values.length} runs` : '1 run');
  return `${show(median(side, metric))} ${unit}`.trim() + (notes.length ? ` (${notes.join(', ')})` : '');
}

/** Against the best of the peers. */
const ratioOf = (side, peers, metric) =>
  peers.length ? Math.min(...peers.map((peer) => median(peer, metric))) / median(side, metric) : NaN;

/** A target may have `times`, the least ratio; `beside`, the same for peers by name; and `atMost`, our greatest value. */
function verdict(target, side, peers, metric) {
  const { unit, aside, resolution } = METRICS[metric];
  const { times = aside ? 0 : USUAL_TIMES, beside = {}, atMost } = target;
  const value = median(side, metric);
  const verdicts = [];
  function against(goal, least, rivals) {
    const ratio = ratioOf(side, rivals, metric);
    if (!least || Number.isNaN(ratio)) return;
    verdicts.push(ratio < least && value === resolution ? `${goal}: too short to tell` : judge(goal, ratio >= least));
  }
  against(`${times}×`, times, peers);
  for (const peer of peers) against(`${beside[peer.name]}× ${peer.name}`, beside[peer.name], [peer]);
  if (atMost !== undefined && side) verdicts.push(judge(`≤ ${atMost} ${unit}`.trim(), value <= atMost));
  return verdicts.join('; ');
}

/** Each is `{ metric, label, ours, theirs, ratio, verdict }`. Variants show only the metrics that may tell them apart. */
export function findingsOf({ targets }, { runs, ours: [first, ...variants], peers, floor }) {
  const measured = Object.keys(targets).filter((metric) => (first ?? peers[0])?.samples[metric]);
  return measured.flatMap((metric) => {
    const { label, main } = METRICS[metric];
    const finding = (side, more) => ({
      metric,
      ours: figure(side, metric, runs),
      ratio: ratioOf(side, peers, metric),
      ...more,
    });
    const theirs = peers.map((peer) => `${peer.name}: ${figure(peer, metric, runs)}`).join('; ');
    const findings = [finding(first, { label, theirs, verdict: verdict(targets[metric], first, peers, metric) })];
    for (const side of main || /script/i.test(metric) ? variants : []) {
      // Only the modules have budgets in bytes, since the classic script holds every tag.
      const target = metric === 'script' ? {} : targets[metric];
      findings.push(
        finding(side, { label: `${label}, ${side.variant}`, verdict: verdict(target, side, peers, metric) }),
      );
    }
    if (floor && (main || metric === 'memory')) findings.push(finding(floor, { label: `floor: ${floor.name}` }));
    return findings;
  });
}

/** How our figures grew from `usual`, the result of a row with a tenth of the input. */
export function growthOf({ targets }, result, usual) {
  const metrics = Object.keys(targets).filter((metric) => METRICS[metric].grows);
  return metrics.flatMap((metric) => {
    const growth = median(result.ours[0], metric) / median(usual.ours[0], metric);
    if (!Number.isFinite(growth)) return [];
    const label = `growth at ten times the size: ${METRICS[metric].label}`;
    return [{ label, ours: showRatio(growth), verdict: judge('≤ 10×', growth <= 10) }];
  });
}

export const linesOf = (title, findings) =>
  findings.map(({ label, ours, theirs = '', ratio, verdict = '' }, index) => [
    index ? '' : title,
    ...[label, ours, theirs, showRatio(ratio), verdict],
  ]);
