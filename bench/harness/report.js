import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { format, resolveConfig } from 'prettier';
import { findingsOf, growthOf, HEADINGS, isSoftware, linesOf, showRatio } from './lines.js';
import { METRICS } from './measures.js';

const DOC = 'docs/benchmark.md';
/** The samples behind the doc's table, by their rows' titles. */
const SAVED = 'bench/results.json';

export function describeSetup({ version, renderer }) {
  const { dependencies } = JSON.parse(readFileSync('bench/package.json', 'utf8'));
  const peers = Object.entries(dependencies).map((entry) => entry.join(' '));
  return [
    `${cpus()[0].model.trim()}, ${cpus().length} cores, ${Math.round(totalmem() / 2 ** 30)} GiB; ${version}.`,
    `${isSoftware(renderer) ? '**Drawn in software**, with no GPU,' : 'Drawn'} by \`${renderer}\`.`,
    `Beside ${peers.join(', ')}.`,
  ].join('\n');
}

function table(headings, lines) {
  const all = [headings, headings.map(() => '-'), ...lines];
  return format(all.map((cells) => `| ${cells.join(' | ')} |`).join('\n'), { parser: 'markdown' });
}

export const rowTable = (row, result) => table(HEADINGS, linesOf(row.title, findingsOf(row, result)));

/** Each row once, by the lowest ratio among its main metrics, with whatever else it missed. */
function ranking(entries) {
  const ranked = entries.map(({ row, findings }) => {
    const mains = findings.filter(({ metric, verdict, ratio }) => METRICS[metric]?.main && verdict && ratio > 0);
    const [worst = { ratio: Infinity, label: '' }] = mains.sort((a, b) => a.ratio - b.ratio);
    const missed = findings.filter((finding) => finding !== worst && finding.verdict?.includes('MISSED'));
    const others = missed.map(({ label, ratio, ours }) => `${label} ${showRatio(ratio) || ours}`);
    return { ...worst, cells: [row.title, worst.label, showRatio(worst.ratio), others.join('; ')] };
  });
  const lines = ranked.sort((a, b) => a.ratio - b.ratio).map(({ cells }) => cells);
  return table(['Work', 'Measure', 'Ratio', 'Other misses'], lines);
}

/** `results` are by title. Rows that were measured on different set-ups get a table for each. */
export async function report(rows, results) {
  const entries = rows.flatMap((row) => {
    const [result, usual] = [results[row.title], results[row.tenTimes]];
    if (!result) return [];
    const growth = usual?.setup === result.setup ? growthOf(row, result, usual) : [];
    const heading = `${result.setup}\nEach figure is the median of ${result.runs} unless it says otherwise, with the range in brackets.`;
    return [{ row, heading, findings: [...findingsOf(row, result), ...growth] }];
  });
  const parts = [];
  for (const heading of new Set(entries.map((entry) => entry.heading))) {
    const alike = entries.filter((entry) => entry.heading === heading);
    const lines = alike.flatMap(({ row, findings }) => linesOf(row.title, findings));
    parts.push(`${heading}\n`, await table(HEADINGS, lines));
  }
  return [...parts, '### Worst first\n', await ranking(entries)].join('\n');
}

export const savedResults = () => (existsSync(SAVED) ? JSON.parse(readFileSync(SAVED, 'utf8')) : {});

const writeFormatted = async (filepath, text) =>
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));

/** Puts `results` in the doc, and keeps what is saved of the other rows. */
export async function writeResults(rows, results) {
  const known = { ...savedResults(), ...results };
  const all = Object.fromEntries(rows.map(({ title }) => [title, known[title]]));
  const text = await report(rows, all);
  const between = /(<!-- results -->)[^]*(<!-- \/results -->)/;
  await writeFormatted(SAVED, JSON.stringify(all));
  await writeFormatted(
    DOC,
    readFileSync(DOC, 'utf8').replace(between, (_, start, end) => `${start}\n\n${text}\n${end}`),
  );
}
