import { readFileSync, writeFileSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { format, resolveConfig } from 'prettier';
import { LONG_TASK_MS, METRICS } from './measures.js';
import { options } from './options.js';

const DOC = 'docs/benchmark.md';
const HEADINGS = ['Work', 'Measure', 'gl-elements', 'Peer', 'Ratio', 'Target'];

const round = (value) => (value >= 100 ? Math.round(value) : Number(value.toPrecision(value >= 1 ? 3 : 2)));
const valuesOf = (side, metric) => side.samples.map((sample) => sample[metric]).sort((a, b) => a - b);

function median(side, metric) {
  const values = valuesOf(side, metric);
  return (values[(values.length - 1) >> 1] + values[values.length >> 1]) / 2;
}

function figure(side, metric) {
  const { unit, resolution } = METRICS[metric];
  const show = (value) => (value === resolution ? `≤${value}` : round(value));
  const values = valuesOf(side, metric).map(show);
  const spread = values[0] === values.at(-1) ? '' : ` (${values[0]}–${values.at(-1)})`;
  return `${show(median(side, metric))} ${unit}`.trim() + spread;
}

/** Against the best peer. */
function ratioOf({ ours, peers }, metric) {
  if (!ours || !peers.length) return NaN;
  return Math.min(...peers.map((peer) => median(peer, metric))) / median(ours, metric);
}

const showRatio = (ratio) => (Number.isFinite(ratio) && ratio > 0 ? `${round(ratio)}×` : '');

/** A target has `times`, the least ratio, or `atMost`, our greatest value, or both, or neither. */
function verdict({ times, atMost }, ratio, value, unit) {
  const judge = (goal, known, met) => (known ? `${goal}: ${met ? 'met' : 'MISSED'}` : goal);
  const verdicts = [];
  if (times) verdicts.push(judge(`${times}×`, !Number.isNaN(ratio), ratio >= times));
  if (atMost !== undefined) verdicts.push(judge(`≤ ${atMost} ${unit}`.trim(), value !== undefined, value <= atMost));
  return verdicts.join('; ');
}

/** A row's lines of the table: one for each metric that it names in `targets`. */
export function linesOf(result) {
  const { row, ours, peers, floor } = result;
  const lines = Object.entries(row.targets).map(([metric, target]) => {
    const { label, unit } = METRICS[metric];
    const ratio = ratioOf(result, metric);
    const theirs = peers.map((peer) => `${peer.name}: ${figure(peer, metric)}`).join('; ');
    const judged = verdict(target, ratio, ours ? median(ours, metric) : undefined, unit);
    return ['', label, ours ? figure(ours, metric) : '', theirs, showRatio(ratio), judged];
  });
  if (floor) {
    const ratio = showRatio(ratioOf({ ours: floor, peers }, 'picture'));
    lines.push(['', `floor: ${floor.name}`, figure(floor, 'picture'), '', ratio, '']);
  }
  return lines.with(0, lines[0].with(0, row.title));
}

/** Rows that share a `mean`, which is `{ title, metric, times }`, are judged together. */
export function meanLines(results, rows) {
  return [...new Set(results.map(({ row }) => row.mean))].filter(Boolean).flatMap((mean) => {
    const ratios = results.filter(({ row }) => row.mean === mean).map((result) => ratioOf(result, mean.metric));
    if (ratios.length < rows.filter((row) => row.mean === mean).length) return [];
    const ratio = ratios.reduce((product, next) => product * next) ** (1 / ratios.length);
    return [
      [mean.title, `${METRICS[mean.metric].label}, geometric mean`, '', '', showRatio(ratio), verdict(mean, ratio)],
    ];
  });
}

export function longTaskNotes({ ours, peers }) {
  const describe = ({ ms, createsContext }) => `${Math.round(ms)}${createsContext ? ' (context)' : ''}`;
  const list = ({ samples }) => samples.map(({ tasks }) => tasks.map(describe).join(', ') || 'none').join(' | ');
  const sides = [ours, ...peers].filter((side) => side?.samples[0].tasks);
  return sides.map((side) => `${side.name}, tasks over ${LONG_TASK_MS} ms in each run: ${list(side)}`);
}

export function describeSetup({ version, renderer }) {
  const { dependencies } = JSON.parse(readFileSync('bench/package.json', 'utf8'));
  const peers = Object.entries(dependencies).map((entry) => entry.join(' '));
  const software = /swiftshader|llvmpipe|software/i.test(renderer);
  return [
    `${cpus()[0].model.trim()}, ${cpus().length} cores, ${Math.round(totalmem() / 2 ** 30)} GiB; ${version}.`,
    `${software ? '**Drawn in software**, with no GPU,' : 'Drawn'} by \`${renderer}\`.`,
    `The ${options.classic ? 'classic' : 'module'} build, beside ${peers.join(', ')}.`,
    `Each figure is the median of ${options.runs}, with the range in brackets.`,
  ].join('\n');
}

export function table(lines) {
  const all = [HEADINGS, HEADINGS.map(() => '-'), ...lines];
  return format(all.map((cells) => `| ${cells.join(' | ')} |`).join('\n'), { parser: 'markdown' });
}

export async function writeDoc(results) {
  const text = readFileSync(DOC, 'utf8').replace(
    /(<!-- results -->)[^]*(<!-- \/results -->)/,
    (_, start, end) => `${start}\n\n${results}\n${end}`,
  );
  writeFileSync(DOC, await format(text, { ...(await resolveConfig(DOC)), filepath: DOC }));
}
