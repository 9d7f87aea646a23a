// The page that runs the rows in a visitor's browser.
import { ourPagesOf } from '../harness/contenders.js';
import { findingsOf, HEADINGS, isSoftware, linesOf } from '../harness/lines.js';
import { BUDGET_SECONDS } from '../harness/measures.js';
import { sampleRow } from '../harness/sides.js';
import { nameAndDrop } from '../pages/renderer-name.js';
import { visitorRows } from '../rows.js';
import { generateInputs, openTab, releaseInputs } from './tab.js';

const [form, button, status, stage, results, table] = [
  'form',
  '#run',
  '[role=status]',
  '#stage',
  '#results',
  'table',
].map((selector) => document.querySelector(selector));

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function describeGpu() {
  const gl = document.createElement('canvas').getContext('webgl2');
  button.disabled = !gl;
  if (!gl) return ['This browser has no WebGL2, so there is nothing to measure.'];
  const name = nameAndDrop(gl);
  const warning = ' That is software, not a GPU, so these figures say little about one.';
  return [
    'Your browser draws with ',
    element('code', {}, name),
    '.',
    isSoftware(name) ? element('strong', {}, warning) : '',
  ];
}

function choices(suite) {
  const labels = visitorRows
    .filter((row) => row.suite === suite)
    .map(({ title, heavy }) => {
      const box = element('input', { type: 'checkbox', name: 'row', value: title, defaultChecked: !heavy });
      return element('label', {}, box, ` ${title}${heavy ? ' (heavy)' : ''}`);
    });
  return element('fieldset', {}, element('legend', {}, suite), ...labels);
}

function showLines(lines) {
  const rows = lines.map(([, ...cells]) => element('tr', {}, ...cells.map((text) => element('td', {}, text))));
  rows[0].prepend(element('th', { scope: 'rowgroup', rowSpan: rows.length }, lines[0][0]));
  table.append(element('tbody', {}, ...rows));
  results.hidden = false;
}

async function runRow(row, runs, signal) {
  const inputs = await generateInputs(row);
  const open = (contender) => openTab(contender, { stage, inputs, signal });
  try {
    const result = await sampleRow({ ...row, ours: ourPagesOf(row) }, { runs, budgetMs: BUDGET_SECONDS * 1000, open });
    showLines(linesOf(row.title, findingsOf(row, result)));
  } catch (error) {
    if (!signal.aborted) showLines([[row.title, 'failed', error.message, '', '', '']]);
  } finally {
    releaseInputs(inputs);
  }
}

let running;

function setRunning(controller) {
  running = controller;
  button.textContent = running ? 'Stop' : 'Run';
  stage.classList.toggle('running', !!running);
}

async function runChosen() {
  const fields = new FormData(form);
  const chosen = visitorRows.filter(({ title }) => fields.getAll('row').includes(title));
  if (!chosen.length) return 'Choose a row first.';
  setRunning(new AbortController());
  const { signal } = running;
  for (const body of [...table.tBodies]) body.remove();
  results.hidden = true;
  stage.scrollIntoView({ block: 'nearest' });
  for (const [index, row] of chosen.entries()) {
    if (signal.aborted) break;
    status.textContent = `Row ${index + 1} of ${chosen.length}: ${row.title}`;
    await runRow(row, Number(fields.get('runs')), signal);
  }
  setRunning(undefined);
  return signal.aborted ? 'Stopped.' : 'Done.';
}

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  if (running) running.abort();
  else status.textContent = await runChosen();
});
document.querySelector('#none').addEventListener('click', () => {
  for (const box of form.elements.row) box.checked = false;
});

document.querySelector('#gpu').append(...describeGpu());
document.querySelector('#rows').append(...[...new Set(visitorRows.map(({ suite }) => suite))].map(choices));
table.tHead.rows[0].append(...HEADINGS.map((text) => element('th', { scope: 'col' }, text)));
