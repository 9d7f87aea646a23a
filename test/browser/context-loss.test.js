import { expect } from 'chai';
import { beside, CUBE_OBJ, png, release, serve, SQUARE_OBJ } from '../support/fixtures.js';
import { eventsOf, mount, nextEvent, show, showModel, until } from '../support/page.js';
import { expectColor, pictureOf, screenshotOf } from '../support/pixels.js';

const contexts = [];
const { getContext } = HTMLCanvasElement.prototype;
HTMLCanvasElement.prototype.getContext = function (type, options) {
  const context = getContext.call(this, type, options);
  if (type === 'webgl2') contexts.push(context);
  return context;
};

const textured = () => ({
  'square.obj': `mtllib a.mtl\nusemtl a\n${SQUARE_OBJ}`,
  'a.mtl': 'newmtl a\nmap_Kd a.png',
  'a.png': png([['red', 'lime']]),
});

describe('a lost context', () => {
  it('keeps the last picture up, and draws the same pixels on a new canvas if it is never restored', async () => {
    const view = await showModel(textured());
    const [before, seen] = [await pictureOf(view), await screenshotOf(view)];
    contexts.at(-1).getExtension('WEBGL_lose_context').loseContext();
    await nextEvent(view, 'context-lost');
    expect((await screenshotOf(view)).differenceFrom(seen)).to.equal(0);
    expect((await pictureOf(view)).differenceFrom(before)).to.equal(0);
    expect(eventsOf(view, 'context-restored')).to.have.length(1);
    expect(eventsOf(view, 'load')).to.have.length(1);
    expect(eventsOf(view, 'error')).to.have.length(0);
  });

  it('comes back after 20 others have evicted it, while a view is moving', async () => {
    const view = await showModel({ 'cube.obj': CUBE_OBJ }, 'shading="unlit" color="red"');
    const lost = nextEvent(view, 'context-lost');
    const others = Array.from({ length: 20 }, () => getContext.call(document.createElement('canvas'), 'webgl2'));
    await lost;
    Object.assign(view, { color: 'blue', autoRotate: true });
    await view.drawComplete;
    expectColor((await screenshotOf(view)).center, [0, 0, 255]);
    for (const other of others) other.getExtension('WEBGL_lose_context')?.loseContext();
  });

  it('leaves a moving view its last copy meanwhile, and it moves on', async () => {
    const view = await showModel({ 'cube.obj': CUBE_OBJ }, 'shading="unlit" color="red" auto-rotate');
    await until(() => view.shadowRoot.contains(contexts.at(-1).canvas));
    view.loseContext();
    await nextEvent(view, 'context-lost');
    expectColor(view.shadowRoot.querySelector('canvas').getContext('2d').getImageData(50, 50, 1, 1).data, [255, 0, 0]);
    const drawn = view.stats.frames;
    await until(() => view.stats.frames > drawn + 3);
  });

  it('does no harm in the middle of a download, or of an upload', async () => {
    const expected = await pictureOf(await showModel(textured()));
    const src = await serve({ ...textured(), 'a.png': { body: png([['red', 'lime']]), hold: true } });
    const view = mount(`<gl-model-viewer src="${src}"></gl-model-viewer>`);
    await until(() => eventsOf(view, 'progress').length > 1);
    view.loseContext();
    await release(beside(src, 'a.png'));
    expect((await pictureOf(view)).differenceFrom(expected)).to.equal(0);

    const { texStorage2D } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.texStorage2D = function () {
      WebGL2RenderingContext.prototype.texStorage2D = texStorage2D;
      view.loseContext();
    };
    const second = await show(`<gl-model-viewer src="${await serve(textured())}"></gl-model-viewer>`);
    expect(eventsOf(second, 'context-lost')).to.have.length(1);
    expect((await pictureOf(second)).differenceFrom(expected)).to.equal(0);
    expect(eventsOf(second, 'warning')).to.have.length(0);
  });
});
