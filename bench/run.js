// Runs the built bundle beside its peers. docs/benchmark.md has the method; `npm run bench -- --help` has the flags.
import { execSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { installPackages } from '../scripts/install.js';
import { options, USAGE } from './harness/options.js';

if (options.help) {
  console.log(USAGE);
  process.exit();
}

// What needs a package is imported once it is installed.
installPackages('bench');
const { describeSetup, linesOf, longTaskNotes, meanLines, table, writeDoc } = await import('./harness/report.js');
const { runRow } = await import('./harness/run-row.js');
const { openSite } = await import('./harness/site.js');

const rows = [];
for (const file of readdirSync('bench/suites')) {
  const suite = await import(`./suites/${file}`);
  rows.push(...suite.default.map((row) => ({ ...row, name: `${file.replace('.js', '')}: ${row.title}` })));
}
const chosen = rows.filter(({ name }) => options.words.every((word) => name.toLowerCase().includes(word)));
if (!chosen.length) throw new Error('No row has those words: see --list');
if (options.list) {
  for (const { name } of chosen) console.log(name);
  process.exit();
}

if (!options['no-build'] && options.only !== 'peer') execSync('npx rollup -c', { stdio: 'inherit' });

async function prepareInputs({ inputs = [] }) {
  for (const input of inputs) if (!(await input.prepare())) return false;
  return true;
}

const site = await openSite();
const results = [];
const lines = [];
for (const row of chosen) {
  console.log(row.name);
  if (!(await prepareInputs(row))) {
    console.log('  skipped: it needs the test corpus, in ../shared/corpus');
    continue;
  }
  try {
    const result = await runRow(site, row);
    results.push(result);
    lines.push(...linesOf(result));
    for (const note of longTaskNotes(result)) console.log(`  ${note}`);
  } catch (error) {
    console.log(`  FAILED: ${error.message}`);
    lines.push([row.title, 'FAILED', '', '', '', '']);
    process.exitCode = 1;
  }
}
await site.close();

if (results.length) {
  const report = `${describeSetup(results[0].setup)}\n\n${await table([...lines, ...meanLines(results, rows)])}`;
  console.log(`\n${report}`);
  if (options.write && results.length === rows.length) await writeDoc(report);
  else if (options.write) console.log('Nothing was written, since a row failed or was skipped.');
}
