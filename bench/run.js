// Runs the built bundle beside its peers. docs/benchmark.md has the method; `npm run bench -- --help` has the flags.
import { execSync } from 'node:child_process';
import { installPackages } from '../scripts/install.js';
import { options, USAGE } from './harness/options.js';

if (options.help) {
  console.log(USAGE);
  process.exit();
}

// What needs a package is imported once it is installed.
installPackages('bench');
const { report, rowTable, savedResults, writeResults } = await import('./harness/report.js');
const { runRow } = await import('./harness/run-row.js');
const { openSite } = await import('./harness/site.js');
const { rows } = await import('./rows.js');

const nameOf = ({ suite, title }) => `${suite}: ${title}`;
const passedOver = options.unsaved ? savedResults() : {};
const chosen = rows.filter((row) => !passedOver[row.title] && options.words.every((word) => word.test(nameOf(row))));
if (!chosen.length) throw new Error('No row is left to run: see --list');
if (options.list) {
  for (const row of chosen) console.log(nameOf(row));
  process.exit();
}

if (!options['no-build'] && options.only !== 'peer') execSync('npx rollup -c', { stdio: 'inherit' });

const site = await openSite(chosen);
const results = {};
const troubles = [];
for (const row of chosen) {
  const start = performance.now();
  console.log(nameOf(row));
  try {
    if (!(await site.prepare(row))) {
      troubles.push(`Skipped: ${row.title}. It needs the test corpus, in ../shared/corpus`);
      continue;
    }
    results[row.title] = await runRow(site, row);
    const seconds = Math.round((performance.now() - start) / 1000);
    console.log(`${await rowTable(row, results[row.title])}That took ${seconds} s.\n`);
    if (options.write) await writeResults(rows, results);
  } catch (error) {
    troubles.push(`FAILED: ${row.title}. ${error.message}`);
    console.log(`${troubles.at(-1)}\n`);
    process.exitCode = 1;
  }
}
await site.close();

for (const trouble of troubles) console.log(trouble);
if (Object.keys(results).length) console.log(`\n${await report(rows, results)}`);
