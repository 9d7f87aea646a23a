// Runs the browser tests in Firefox and in WebKit: node test/engines/run.js [firefox] [webkit] [files…]
import { startTestRunner } from '@web/test-runner';
import config from '../../web-test-runner.config.js';
import { engineLauncher, ENGINES } from './launcher.js';

const words = process.argv.slice(2);
const named = words.filter((word) => word in ENGINES);
const files = words.filter((word) => !(word in ENGINES));

// Ending by `exit` ends the browsers and displays too.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

let passed = true;
for (const name of named.length ? named : Object.keys(ENGINES)) {
  const runner = await startTestRunner({
    config: { ...config, files: files.length ? files : config.files, browsers: [engineLauncher(name)] },
    readCliArgs: false,
    readFileConfig: false,
    autoExitProcess: false,
  });
  if (!runner || !(await new Promise((resolve) => runner.on('stopped', resolve)))) passed = false;
}
process.exit(passed ? 0 : 1);
