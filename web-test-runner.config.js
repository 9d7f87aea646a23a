import { playwrightLauncher } from '@web/test-runner-playwright';
import { launchOptions } from './scripts/chromium.js';
import { browserCommands } from './test/support/server/commands.js';
import { corpusFiles, fixtureFiles } from './test/support/server/files.js';

export default {
  files: 'test/browser/**/*.test.js',
  nodeResolve: true,
  // Tests send real input, which needs the page in front, and the GPU process is shared in any case.
  concurrency: 1,
  browsers: [playwrightLauncher({ product: 'chromium', launchOptions: launchOptions() })],
  middleware: [fixtureFiles(), corpusFiles()],
  plugins: [browserCommands],
  testFramework: { config: { timeout: 30_000 } },
  browserStartTimeout: 120_000,
  testsFinishTimeout: 240_000,
  // Warnings are logged by design, and tests provoke many.
  filterBrowserLogs: ({ type, args }) => !(type === 'warn' && String(args[0]).startsWith('<gl-')),
};
