import noPixels from '../../render/mesh/no-pixels.glsl';
import fragmentHead from '../../render/mesh/page.frag.glsl';
import vertexHead from '../../render/mesh/page.vert.glsl';
import type { PageShader } from '../../scene/material.js';
import { warn } from '../core/events.js';
import type { Stage } from '../view/stage.js';

const HOOKS =
  '#define PAGE_SHADER\n#define UV\nvoid pageVertex(inout vec3 a,inout vec3 b);void pageFragment(inout vec4 a);\n';
/** A page may well define these itself. The compiler then counts lines as the script does. */
const FRESH_START = '\n#undef PI\n#undef saturate\n#line 1\n';

/** The compiler's first complaint, with the line of the script that it is about. */
function explain(log: string, source: string): string {
  const [, line, problem = log] = /\d+:(\d+):\s*(.*)/.exec(log) ?? [];
  const text = source.split('\n')[Number(line) - 1];
  return text === undefined ? `: ${problem}` : ` at line ${line}: ${problem}\n${text.trim()}`;
}

/** Calls `use` now and whenever the script's text changes, until `signal` aborts: with nothing if it does not compile. */
export function watchShader(
  stage: Stage,
  script: Element,
  parameters: number[],
  spokesman: () => Element | undefined,
  signal: AbortSignal,
  use: (shader?: PageShader) => void,
): void {
  if (signal.aborted) return;
  let current: PageShader | undefined;
  let timed = false;
  const refuse = (problem: string) => {
    timed = false;
    use((current = undefined));
    const tag = spokesman();
    if (tag) warn(tag, 'webgl', `the shader #${script.id} ${problem}`);
  };

  const read = () => {
    const source = script.textContent!.replace(/\r\n?/g, '\n').replace(/#version.*/, '');
    const code = source.replace(/\/\*[^]*?\*\/|\/\/.*/g, '');
    const paints = /\bvec4\s+paint\s*\(/.test(code);
    const displaces = /\bvec3\s+displace\s*\(/.test(code);
    if (!paints && !displaces) return refuse('must define vec4 paint(vec4 color) or vec3 displace(vec3 position).');
    timed = /\btime\b/.test(code);
    const shader: PageShader = {
      defines: HOOKS + (paints ? '#define PAINTS\n' : '') + (displaces ? '#define DISPLACES\n' : ''),
      vertex: vertexHead + (displaces ? noPixels + FRESH_START + source : ''),
      fragment: fragmentHead + FRESH_START + source,
      paints,
      displaces,
      parameters,
      // Not in the midst of the frame that found the fault.
      onError: (log) =>
        stage.track(
          Promise.resolve().then(() => current === shader && refuse(`did not compile${explain(log, source)}`)),
        ),
    };
    use((current = shader));
  };

  const tick = () => timed;
  const observer = new MutationObserver(read);
  observer.observe(script, { childList: true, characterData: true, subtree: true });
  stage.tickers.add(tick);
  signal.addEventListener('abort', () => {
    observer.disconnect();
    stage.tickers.delete(tick);
  });
  read();
}
