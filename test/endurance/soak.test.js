import { heldByPage, liveCounts } from './ledger.js';
import { expect } from 'chai';
import { CLASSIC, openPage } from '../support/own-page.js';
import { frames, unmountAll, until } from '../support/page.js';
import { pictureOf } from '../support/pixels.js';
import { seededRandom } from '../support/random.js';
import { stepper } from './steps.js';

const SIZE = { width: 48, height: 32 };
const STEPS_PER_CHECK = 500;
const troubles = [];

/** A still picture of a view that depends on its markup alone. A scene keeps its first framing until it is reset. */
async function stillOf(view) {
  view.style.cssText = `width: ${SIZE.width}px; height: ${SIZE.height}px`;
  view.removeAttribute('hidden');
  // A scene shows its sample shapes only if it has been bare from the start.
  view.setAttribute('exposure', view.getAttribute('exposure') > 0 ? view.getAttribute('exposure') : '1');
  view.setAttribute('paused', '');
  await view.drawComplete;
  view.setAttribute('time', '1');
  view.resetCamera();
  return pictureOf(view, SIZE);
}

/** Samples are averaged with other rounding when a larger view shares the target. */
const ROUNDING = 2;

function largestDifference(...pictures) {
  const [a, b] = pictures.map(({ data }) =>
    Array.from(data, (value, at) => (at % 4 < 3 ? (value * data[at | 3]) / 255 : value)),
  );
  return Math.max(...a.map((value, at) => Math.abs(value - b[at])));
}

async function expectAsFresh(page, step) {
  for (const view of page.children) {
    const soaked = await stillOf(view);
    const markup = view.outerHTML;
    const twin = (await openPage(`${CLASSIC}<div id="view">${markup}</div>`)).firstChild;
    const difference = largestDifference(await stillOf(twin), soaked);
    unmountAll();
    if (difference > ROUNDING) troubles.push(`Unlike a fresh page by ${difference} after ${step} steps: ${markup}`);
    view.removeAttribute('paused');
  }
}

/** Leaves the page empty. */
async function soak(seed, steps) {
  const page = document.body.appendChild(document.createElement('div'));
  const random = seededRandom(seed).next;
  const takeStep = stepper(page, random);
  for (let step = 1; step <= steps; step++) {
    takeStep();
    // From no pause, through the middle of a load, to a whole picture.
    const pause = random();
    if (pause < 0.015) await Promise.all([...page.children].map((view) => view.drawComplete));
    else if (pause < 0.04) await frames();
    else if (pause < 0.1) await new Promise((resolve) => setTimeout(resolve));
    else if (pause < 0.6) await null;
    if (step % STEPS_PER_CHECK === 0) await expectAsFresh(page, step);
  }
  page.remove();
}

it('10,000 random steps throw nothing, end in a fresh page’s picture, and leave nothing behind', async function () {
  this.timeout(1_500_000);
  // Mocha would end the test at the first, with no more than its message.
  window.onerror = (_message, _file, _line, _column, error) => troubles.push(error?.stack);
  addEventListener('unhandledrejection', ({ reason }) => troubles.push(reason?.stack));
  // The browser would keep each line of its log, and all that the line refers to.
  console.warn = () => {};
  const style = document.head.appendChild(document.createElement('style'));
  style.textContent = 'body > div > * { width: 40px; height: 24px }';
  const emptied = async () => {
    // Tags leave half a second after their removal, and what they held is swept a second later.
    await new Promise((resolve) => setTimeout(resolve, 3000));
    const deadline = performance.now() + 30_000;
    await until(() => !Object.values(liveCounts()).some(Boolean) || performance.now() > deadline);
    expect([...new Set(troubles)].join('\n\n')).to.equal('');
    expect(liveCounts()).to.deep.equal({ glObjects: 0, workers: 0 });
    return heldByPage();
  };

  // The start is a page that has loaded and compiled the library's code.
  await soak(1, 2000);
  const before = await emptied();
  await soak(2, 10_000);
  const after = await emptied();
  expect(after.listeners).to.be.at.most(before.listeners);
  // Code that has since been compiled, and Lit's templates, take about 1.5 MB.
  expect(after.heapBytes - before.heapBytes).to.be.below(2.5e6);
});
