import { parseArgs } from 'node:util';
import { BUDGET_SECONDS } from './measures.js';

export const USAGE = `npm run bench -- [words] [flags]

  words           run the rows whose suite and title match all of these, such as: 'stl|ply' 1M
  --unsaved       of those, only the rows that the table lacks
  --list          name the rows, and run none
  --runs N        samples for each side (3)
  --budget S      a side loads no more once its loads have taken so many seconds, and likewise for frames (${BUDGET_SECONDS})
  --only SIDE     ours or peer
  --no-build      measure dist/ as it is
  --classic       measure dist/gl-elements.min.js too on every row, not only on some
  --gpu           draw on the machine's GPU instead of in software
  --shots DIR     save each side's screenshot
  --profile DIR   save and sum up a CPU profile of our main thread, from an extra run
  --write         renew these rows in docs/benchmark.md, each as it ends`;

const flag = { type: 'boolean' };
const text = { type: 'string' };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ...{ help: flag, list: flag, 'no-build': flag, classic: flag, gpu: flag, write: flag, unsaved: flag },
    ...{
      runs: { ...text, default: '3' },
      budget: { ...text, default: `${BUDGET_SECONDS}` },
      only: text,
      shots: text,
      profile: text,
    },
  },
});

export const options = {
  ...values,
  runs: Number(values.runs),
  budgetMs: values.budget * 1000,
  words: positionals.map((word) => new RegExp(word, 'i')),
};

if (!Number.isInteger(options.runs) || options.runs < 1) throw new Error('--runs takes a whole number from 1');
if (![undefined, 'ours', 'peer'].includes(options.only)) throw new Error('--only takes ours or peer');
if (!(options.budgetMs > 0)) throw new Error('--budget takes a number of seconds');
if (options.write && options.only) throw new Error('--write needs both sides');
