import { parseArgs } from 'node:util';

export const USAGE = `npm run bench -- [words] [flags]

  words           run the rows whose suite and title hold all of these
  --list          name the rows, and run none
  --runs N        samples for each side (3)
  --only SIDE     ours or peer
  --no-build      measure dist/ as it is
  --classic       measure dist/gl-elements.min.js instead of the modules
  --gpu           draw on the machine's GPU instead of in software
  --shots DIR     save each side's screenshot
  --profile DIR   save and sum up a CPU profile of our main thread, from an extra sample
  --write         put the results in docs/benchmark.md`;

const flag = { type: 'boolean' };
const text = { type: 'string' };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ...{ help: flag, list: flag, 'no-build': flag, classic: flag, gpu: flag, write: flag },
    ...{ runs: { ...text, default: '3' }, only: text, shots: text, profile: text },
  },
});

export const options = { ...values, runs: Number(values.runs), words: positionals.map((word) => word.toLowerCase()) };

if (!Number.isInteger(options.runs) || options.runs < 1) throw new Error('--runs takes a whole number from 1');
if (![undefined, 'ours', 'peer'].includes(options.only)) throw new Error('--only takes ours or peer');
if (options.write && (options.only || options.words.length)) throw new Error('--write needs every row and both sides');
