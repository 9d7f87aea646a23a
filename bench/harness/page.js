import { inputsIn } from './inputs.js';

export const WIDTH = 800;
export const HEIGHT = 600;
/** The page's colour, which no model has. */
export const BACKGROUND = [200, 0, 200];

/** A contender's page. Its URLs start from a folder that lies beside `dist` and `demo`. `probe` is that script's text. */
export const pageOf = ({ name, head = '', body = '', script, params }, { base, probe = '' }) => `<!doctype html>
  <html lang="en">
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width" />
  <meta http-equiv="Content-Security-Policy" content="default-src 'self' blob: data: 'unsafe-inline' 'unsafe-eval'" />
  <title>${name}</title>
  <base href="${base}" />
  <link rel="icon" href="data:," />
  <style>
    body { margin: 0; overflow: hidden; background: rgb(${BACKGROUND}) }
    #view { display: block; width: 100vw; height: 100vh }
  </style>
  <script>${probe}; bench.params = ${JSON.stringify(params)}</script>
  ${head}
  ${script ? `<script type="module" src="pages/${script}"></script>` : ''}
  <body>${body}</body>`;

export const contendersOf = ({ ours, peers, floor }) => [...ours, ...peers, floor].filter(Boolean);

export const inputsOf = (row) => inputsIn(JSON.stringify(contendersOf(row)));
