import { expect } from 'chai';
import { click, setScreen } from '../support/browser.js';
import { beside, CUBE_OBJ, fetchCount, png, release, serve } from '../support/fixtures.js';
import { atRest, eventsOf, frames, mount, nextEvent, partOf, show, showModel, until } from '../support/page.js';
import { expectColor, Picture, pictureOf, screenshotOf } from '../support/pixels.js';

const RED = 'shading="unlit" color="red"';
const cube = () => serve({ 'cube.obj': CUBE_OBJ });
const canvasOf = (view) => view.shadowRoot.querySelector('canvas');

/** How often a method is called while `during` runs. */
async function countCalls(owner, method, during) {
  const original = owner[method];
  const calls = [];
  owner[method] = function (...args) {
    calls.push(args);
    return original.apply(this, args);
  };
  await during().finally(() => (owner[method] = original));
  return calls;
}

const pause = () => new Promise((resolve) => setTimeout(resolve, 150));

describe('drawing', () => {
  it('draws 48 viewers on one context, from one download', async () => {
    const src = await cube();
    const colorOf = (index) => [index * 5, 255 - index * 5, 90];
    const viewer = (_, index) =>
      `<gl-model-viewer src="${src}" shading="unlit" color="rgb(${colorOf(index)})" style="float: left; width: 50px; height: 50px"></gl-model-viewer>`;
    let grid;
    const contexts = await countCalls(HTMLCanvasElement.prototype, 'getContext', async () => {
      grid = mount(`<div style="width: 400px; height: 300px">${Array.from({ length: 48 }, viewer).join('')}</div>`);
      await Promise.all([...grid.children].map((view) => view.drawComplete));
    });
    expect(contexts.filter(([type]) => type === 'webgl2')).to.have.length(1);
    expect(await fetchCount(src)).to.equal(1);
    const seen = await screenshotOf(grid);
    for (let index = 0; index < 48; index++) {
      expectColor(seen.at((index % 8) * 50 + 25, Math.floor(index / 8) * 50 + 25), colorOf(index));
    }
  });

  it('asks for no frame when idle, or when what moves is off screen', async () => {
    const view = await showModel({ 'cube.obj': CUBE_OBJ });
    await atRest(view);
    expect(await countCalls(window, 'requestAnimationFrame', pause)).to.have.length(0);

    view.autoRotate = true;
    await until(() => view.stats.frames > 5);
    view.style.marginTop = '300vh';
    await atRest(view);
    expect(await countCalls(window, 'requestAnimationFrame', pause)).to.have.length(0);

    const drawn = view.stats.frames;
    view.scrollIntoView();
    await until(() => view.stats.frames > drawn + 2);
  });

  it('keeps each picture in its own view while several move', async () => {
    const src = await cube();
    const viewer = (color, size, more) =>
      `<gl-model-viewer src="${src}" shading="unlit" color="${color}" hud="none" ${more} style="width: ${size}px; height: ${size}px"></gl-model-viewer>`;
    const list = mount(
      `<div>${viewer('red', 80, 'auto-rotate')}${viewer('lime', 50, 'auto-rotate')}${viewer('blue', 140, '')}</div>`,
    );
    const [red, lime, blue] = list.children;
    await until(() => red.stats.frames > 4 && lime.stats.frames > 4 && blue.stats.frames);
    blue.color = 'yellow';
    await blue.drawComplete;
    expectColor((await screenshotOf(red)).center, [255, 0, 0]);
    red.paused = true;
    await frames(3);
    for (const [view, color] of [
      [red, [255, 0, 0]],
      [lime, [0, 255, 0]],
      [blue, [255, 255, 0]],
    ]) {
      const seen = await screenshotOf(view);
      expectColor(seen.center, color);
      expectColor(seen.at(1, seen.height - 2), [255, 255, 255]);
    }
  });

  it('follows its size, the device pixel ratio and pixel-ratio', async () => {
    const view = await showModel({ 'cube.obj': CUBE_OBJ });
    const size = () => [canvasOf(view).width, canvasOf(view).height].join();
    view.style.width = '131px';
    await until(() => size() === '131,100');
    await setScreen({ ratio: 2 });
    try {
      await view.drawComplete;
      expect(size()).to.equal('262,200');
      view.pixelRatio = 0.5;
      await view.drawComplete;
      expect(size()).to.equal('66,50');
    } finally {
      await setScreen();
    }
  });

  it('smooths edges', async () => {
    const view = await showModel({ 'cube.obj': CUBE_OBJ }, 'camera-orbit="20deg 60deg"');
    expect((await pictureOf(view)).find((_red, _green, _blue, alpha) => alpha > 0 && alpha < 255).count).to.be.above(
      80,
    );
  });

  it('lowers its resolution while frames are slow, and is sharp again at rest', async () => {
    const view = await showModel({ 'cube.obj': CUBE_OBJ }, `${RED} auto-rotate hud="none"`);
    view.addEventListener('camera-change', () => {
      for (const end = performance.now() + 50; performance.now() < end;);
    });
    // The context's canvas overflows the view by as much as the picture has shrunk within it.
    await until(() => canvasOf(view).offsetWidth > 110);
    expectColor((await screenshotOf(view)).center, [255, 0, 0]);
    view.autoRotate = false;
    await atRest(view);
    expect([canvasOf(view).width, canvasOf(view).offsetWidth]).to.deep.equal([100, 100]);
  });

  it('holds to max-fps', async () => {
    const view = await showModel({ 'cube.obj': CUBE_OBJ }, 'auto-rotate max-fps="5"');
    const [start, drawn] = [performance.now(), view.stats.frames];
    await until(() => view.stats.frames >= drawn + 3);
    expect(performance.now() - start).to.be.above(380);
  });

  it('counts what it draws, and frees it when the tag has gone', async () => {
    const view = await showModel({ 'cube.obj': CUBE_OBJ });
    expect(view.stats).to.include({ drawCalls: 1, triangles: 12 });
    expect(view.stats.gpuBytes).to.be.above(0);
    const { deleteBuffer } = WebGL2RenderingContext.prototype;
    let freed = 0;
    WebGL2RenderingContext.prototype.deleteBuffer = function (buffer) {
      freed += view.stats.gpuBytes === 0;
      deleteBuffer.call(this, buffer);
    };
    view.remove();
    await until(() => freed);
    WebGL2RenderingContext.prototype.deleteBuffer = deleteBuffer;
  });

  it('gives a picture of any size off screen, and a white one behind a JPEG', async () => {
    const view = await showModel({ 'cube.obj': CUBE_OBJ }, `${RED} style="margin-top: 300vh"`);
    const large = await pictureOf(view, { width: 1200, height: 900 });
    expect([large.width, large.height]).to.deep.equal([1200, 900]);
    expectColor(large.center, [255, 0, 0, 255]);
    expectColor(large.at(0, 0), [0, 0, 0, 0]);
    const jpeg = await view.toBlob({ type: 'image/jpeg', width: 64 });
    expect(jpeg.type).to.equal('image/jpeg');
    expectColor((await Picture.from(jpeg)).at(0, 63), [255, 255, 255], 4);
    expect((await view.toBlob({ width: 1e6 }).catch((error) => error)).code).to.equal('limit');
  });

  it('draws once a view that had no height gets one', async () => {
    const view = await showModel({ 'cube.obj': CUBE_OBJ }, 'style="height: 0"');
    await frames(3);
    view.style.height = '50px';
    await until(() => view.stats.frames);
    expect(canvasOf(view).height).to.equal(50);
  });

  it('settles drawComplete in a hidden panel, and draws when it opens', async () => {
    const panel = mount(`<div hidden><gl-model-viewer src="${await cube()}" ${RED}></gl-model-viewer></div>`);
    const view = panel.firstChild;
    await view.drawComplete;
    expect(view.model.triangles).to.equal(12);
    panel.hidden = false;
    await until(() => view.stats.frames);
    expectColor((await screenshotOf(view)).center, [255, 0, 0]);
  });
});

describe('starting', () => {
  it('loads lazily, unless eager', async () => {
    const [lazySrc, eagerSrc] = [await cube(), await cube()];
    const list = mount(`<div style="margin-top: 500vh"><gl-model-viewer src="${lazySrc}"></gl-model-viewer>
      <gl-model-viewer src="${eagerSrc}" loading="eager"></gl-model-viewer></div>`);
    const [lazy, eager] = list.children;
    await nextEvent(eager, 'load');
    await frames(2);
    expect(await fetchCount(lazySrc)).to.equal(0);
    expect(eager.stats.frames).to.equal(0);
    lazy.scrollIntoView();
    await until(() => lazy.stats.frames && eager.stats.frames);
  });

  it('waits for a click with loading="interaction"', async () => {
    const src = await cube();
    const view = mount(`<gl-model-viewer src="${src}" loading="interaction" style="width: 300px"></gl-model-viewer>`);
    await frames(3);
    expect(await fetchCount(src)).to.equal(0);
    await click(view, 3, 3);
    await until(() => view.stats.frames);
    expect(document.activeElement).to.equal(view);
  });

  it('shows the poster and the progress until the first frame', async () => {
    const src = await serve({
      'cube.obj': { body: CUBE_OBJ.padEnd(20_000, '\n'), hold: true },
      'poster.png': png([['blue']]),
    });
    const view = mount(`<gl-model-viewer src="${src}" poster="${beside(src, 'poster.png')}" ${RED}></gl-model-viewer>`);
    await until(() => partOf(view, 'progress')?.value === 0.5 && partOf(view, 'poster').complete);
    expectColor((await screenshotOf(view)).center, [0, 0, 255]);
    await release(src);
    await view.drawComplete;
    expectColor((await screenshotOf(view)).center, [255, 0, 0]);
    expect(partOf(view, 'progress')).to.equal(null);
    expect(eventsOf(view, 'progress').pop().detail).to.deep.equal({ loaded: 20_000, total: 20_000 });
  });

  it('shows a bare tag as an empty view', async () => {
    const view = await show('<gl-model-viewer></gl-model-viewer>');
    expect(view.model).to.equal(null);
    expect(await view.pick(50, 50)).to.equal(null);
    expect(partOf(view, 'error')).to.equal(null);
  });
});
