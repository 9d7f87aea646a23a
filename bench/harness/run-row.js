import { mkdirSync, writeFileSync } from 'node:fs';
import { openBrowser } from './browser.js';
import { oneTriangle } from './contenders.js';
import { MEASURES } from './measures.js';
import { options } from './options.js';
import { checkDrawn, checkFinished, sameSilhouette } from './pictures.js';
import { summarizeProfile } from './profile.js';

const QUIET_MS = 200;
/** Its shaders are not the floor page's, so it warms no cache for that page. */
const WARM_UP = { ...oneTriangle, params: { brightness: 0.5 } };

function saveIn(folder, words, extension, content) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/${words.join(' ').toLowerCase().replace(/\W+/g, '-')}.${extension}`, content);
}

/** One contender's part in a row: its browser, its samples and its picture. */
class Side {
  samples = [];

  constructor(site, row, contender) {
    Object.assign(this, { site, row, name: contender.name, measure: MEASURES[row.measure] });
    this.url = site.urlOf(contender);
  }

  async #launch() {
    const { uncapped } = this.measure;
    this.browser = await openBrowser(this.site.urlOf(WARM_UP), { gpu: options.gpu, uncapped });
    this.setup = { version: this.browser.version, renderer: this.browser.renderer };
  }

  async #load() {
    this.site.forgetRequests();
    await this.browser.visit(this.url);
    this.loaded = await this.browser.run('bench.loaded()');
    this.scriptBytes = this.site.scriptBytes();
  }

  async #checkPicture() {
    this.screenshot = await this.browser.screenshot();
    if (options.shots) saveIn(options.shots, [this.row.title, this.name], 'png', this.screenshot);
    checkDrawn(this.screenshot);
    if (this.row.measure !== 'load' || this.row.moving) return;
    await this.browser.run(`bench.settle(${QUIET_MS})`);
    checkFinished(this.screenshot, await this.browser.screenshot());
  }

  async sample() {
    if (!this.browser) {
      await this.#launch();
      await this.#load();
      if (!this.screenshot && !this.row.noPicture) await this.#checkPicture();
      await this.measure.warmUp?.(this);
    }
    this.samples.push(await this.measure.sample(this));
    if (!this.measure.warm) await this.close();
  }

  async profile() {
    if (!this.browser) await this.#launch();
    const profile = await this.browser.profile(async () => {
      if (!this.measure.warm) await this.#load();
      await this.measure.sample(this);
    });
    saveIn(options.profile, [this.row.title], 'cpuprofile', JSON.stringify(profile));
    console.log(summarizeProfile(profile));
  }

  async close() {
    await this.browser?.close();
    this.browser = undefined;
  }
}

function checkSameWork({ noPicture, edgeless, compare = sameSilhouette }, ours, peer) {
  const [ourOutcome, theirs] = [ours, peer].map((side) => side.samples[0].outcome);
  if (ourOutcome !== theirs) throw new Error(`it gave ${theirs}, and we gave ${ourOutcome}`);
  if (noPicture) return;
  if (!edgeless && ours.loaded.antialiased !== peer.loaded.antialiased)
    throw new Error('only one side is anti-aliased');
  compare(ours.screenshot, peer.screenshot);
}

async function blame(side, work) {
  try {
    await work();
  } catch (cause) {
    throw new Error(`${side.name}: ${cause.message}`, { cause });
  }
}

/** Samples the sides of a row in turn, and throws unless they did the same work. */
export async function runRow(site, row) {
  const side = (contender) => contender && new Side(site, row, contender);
  const ours = options.only === 'peer' ? undefined : side(row.ours);
  const peers = options.only === 'ours' ? [] : row.peers.map(side);
  const floor = side(row.floor);
  const sides = [ours, ...peers, floor].filter(Boolean);
  try {
    for (let run = 0; run < options.runs; run++) {
      for (const next of run % 2 ? sides.toReversed() : sides) await blame(next, () => next.sample());
      if (ours && run === 0) for (const peer of peers) await blame(peer, () => checkSameWork(row, ours, peer));
    }
    if (ours && options.profile) await ours.profile();
  } finally {
    for (const next of sides) await next.close();
  }
  return { row, ours, peers, floor, setup: sides[0].setup };
}
