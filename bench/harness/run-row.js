// Runs a row in browsers of its own, and checks that its sides drew the same.
import { mkdirSync, writeFileSync } from 'node:fs';
import { openBrowser } from './browser.js';
import { oneTriangle, ourPagesOf } from './contenders.js';
import { stepsOf } from './measures.js';
import { options } from './options.js';
import { checkDrawn, checkFinished, COMPARISONS } from './pictures.js';
import { watchProcesses } from './processes.js';
import { summarizeProfile } from './profile.js';
import { describeSetup } from './report.js';
import { nameOf, sampleRow } from './sides.js';

const QUIET_MS = 200;
/** Its shaders are not the floor page's, so it warms no cache for that page. */
const WARM_UP = { ...oneTriangle, params: { brightness: 0.5 } };
const EMPTY = { name: 'empty' };

function saveIn(folder, words, extension, content) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/${words.join(' ').toLowerCase().replace(/\W+/g, '-')}.${extension}`, content);
}

class RowRun {
  /** For each contender, its first `{ screenshot, antialiased }`. */
  #pictures = new Map();

  constructor(site, row) {
    Object.assign(this, { site, row, uncapped: stepsOf(row).some((step) => step.uncapped) });
  }

  async open(contender, { profile } = {}) {
    const { site, uncapped } = this;
    const [warmUpUrl, emptyUrl, url] = [WARM_UP, EMPTY, contender].map(site.urlOf);
    const browser = await openBrowser({ warmUpUrl, emptyUrl, gpu: options.gpu, uncapped });
    try {
      this.setup = describeSetup(browser);
      const endProfile = profile && (await browser.startProfile());
      const used = watchProcesses(await browser.processes());
      site.forgetRequests();
      await browser.visit(url);
      const loaded = await browser.run('bench.loaded()');
      const costs = { ...used(), script: site.scriptBytes() / 1000 };
      if (!this.#pictures.has(contender) && !this.row.noPicture) await this.#checkPicture(contender, browser, loaded);
      return {
        loaded,
        costs,
        call: (hook, ...args) => browser.run(`bench.${hook}(...${JSON.stringify(args)})`),
        traceScript: browser.traceScript,
        // A 2D canvas has no fence, and what it has queued must not run on into another side's sample.
        rest: browser.screenshot,
        async close() {
          if (endProfile) profile(await endProfile());
          await browser.close();
        },
      };
    } catch (error) {
      await browser.close();
      throw error;
    }
  }

  async #checkPicture(contender, browser, { antialiased }) {
    const screenshot = await browser.screenshot();
    this.#pictures.set(contender, { screenshot, antialiased });
    if (options.shots) saveIn(options.shots, [this.row.title, nameOf(contender)], 'png', screenshot);
    checkDrawn(screenshot);
    if (!this.row.targets.picture || contender === this.row.floor) return;
    await browser.run(`bench.settle(${QUIET_MS})`);
    checkFinished(screenshot, await browser.screenshot());
  }

  checkSameWork(...contenders) {
    const { noPicture, edgeless, compare = 'silhouette' } = this.row;
    if (noPicture) return;
    const [ours, other] = contenders.map((contender) => this.#pictures.get(contender));
    if (!edgeless && ours.antialiased !== other.antialiased) throw new Error('only one side is anti-aliased');
    COMPARISONS[compare](ours.screenshot, other.screenshot);
  }
}

function withChosenSides(row) {
  const ours = ourPagesOf(row, options.classic);
  return { ...row, ours: options.only === 'peer' ? [] : ours, peers: options.only === 'ours' ? [] : row.peers };
}

/** A floor is the same for all rows that share its page and their steps, so it is sampled once. */
const floors = new Map();

export async function runRow(site, wholeRow) {
  const row = withChosenSides(wholeRow);
  const run = new RowRun(site, row);
  const floorKey = JSON.stringify([row.floor, run.uncapped, !row.targets.picture]);
  const known = floors.get(floorKey);
  const result = await sampleRow(known ? { ...row, floor: undefined } : row, {
    ...options,
    open: (contender) => run.open(contender),
    checkSameWork: (ours, other) => run.checkSameWork(ours, other),
  });
  floors.set(floorKey, known ?? result.floor);

  if (options.profile && row.ours.length) {
    function profile(data) {
      saveIn(options.profile, [row.title], 'cpuprofile', JSON.stringify(data));
      console.log(summarizeProfile(data));
    }
    const alone = { targets: row.targets, ours: [row.ours[0]], peers: [] };
    await sampleRow(alone, { ...options, runs: 1, open: (contender) => run.open(contender, { profile }) });
  }
  return { ...result, floor: floors.get(floorKey), setup: run.setup };
}
