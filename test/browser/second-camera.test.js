import { expect } from 'chai';
import { FACING_SQUARE } from '../support/fixtures.js';
import { detailsOf, nextEvent, show, until } from '../support/page.js';
import { expectColor, pictureOf, screenshotOf } from '../support/pixels.js';

const tile = (color, position) =>
  `<gl-mesh id="${color}" shading="unlit" color="${color}" position="${position}"></gl-mesh>`;
/** Far from the monitor: red at the top left, teal at the top right, blue at the bottom left. */
const STUDIO = tile('red', '99.5 0.5 0') + tile('teal', '100.5 0.5 0') + tile('blue', '99.5 -0.5 0');
const AT_STUDIO = 'position="100 0 5" target="100 0 0" projection="orthographic" ortho-height="2"';
const MONITOR = '<gl-mesh shape="plane" rotation="90 0 0" scale="2" shading="unlit" texture="#eye"></gl-mesh>';

const showScene = (children, attributes = 'paused') =>
  show(`<gl-scene ${FACING_SQUARE} ${attributes}>${children}</gl-scene>`);
const showMonitor = (camera) =>
  showScene(`${STUDIO}${MONITOR}<gl-camera id="eye" resolution="64" ${camera}></gl-camera>`);

function expectStudio(picture) {
  expectColor(picture.within(0.25, 0.25), [255, 0, 0]);
  expectColor(picture.within(0.75, 0.25), [0, 128, 128]);
  expectColor(picture.within(0.25, 0.75), [0, 0, 255]);
}

describe('<gl-camera> as a texture', () => {
  it('shows the world upright and in its colours, follows changes, and survives a lost context', async () => {
    const view = await showMonitor(AT_STUDIO);
    expectStudio(await pictureOf(view));
    expectColor((await pictureOf(view)).within(0.75, 0.75), [0, 0, 0, 255]);
    view.loseContext();
    await nextEvent(view, 'context-restored');
    expectStudio(await pictureOf(view));
    view.querySelector('#red').color = 'yellow';
    expectColor((await pictureOf(view)).within(0.25, 0.25), [255, 255, 0]);
    const camera = view.querySelector('#eye');
    camera.up = '0 -1 0';
    expectColor((await pictureOf(view)).within(0.75, 0.75), [255, 255, 0]);
    camera.far = 2;
    expectColor((await pictureOf(view)).within(0.75, 0.75), [0, 0, 0]);
  });

  it('is carried by its parent, looking along −Z in perspective', async () => {
    const camera = '<gl-group position="100 0 1.5"><gl-camera id="eye" field-of-view="90"></gl-camera></gl-group>';
    expectStudio(await pictureOf(await showScene(STUDIO + MONITOR + camera)));
  });

  it('is not redrawn for a move of the view’s own camera, nor while its monitor is out of sight', async () => {
    const view = await showMonitor(AT_STUDIO);
    view.cameraPosition = '0 0 6';
    await view.drawComplete;
    expect(view.stats.drawCalls).to.equal(1);
    Object.assign(view, { cameraPosition: '50 0 5', cameraTarget: '50 0 0' });
    view.querySelector('#red').color = 'yellow';
    await view.drawComplete;
    expect(view.stats.drawCalls).to.equal(0);
    Object.assign(view, { cameraPosition: '0 0 5', cameraTarget: '0 0 0' });
    expectColor((await pictureOf(view)).within(0.25, 0.25), [255, 255, 0]);
  });

  it('sees its own monitor as black', async () => {
    const view = await showMonitor('position="0 0 5" projection="orthographic" ortho-height="4"');
    view.insertAdjacentHTML('beforeend', tile('lime', '1.6 0 0'));
    const picture = await pictureOf(view);
    expectColor(picture.within(0.9, 0.5), [0, 255, 0]);
    expectColor(picture.within(0.7, 0.5), [0, 0, 0, 255]);
    expect(detailsOf(view, 'warning')).to.deep.equal([]);
  });
});

describe('<gl-camera> in <gl-hud>', () => {
  it('draws into its own box, follows changes, and survives a lost context', async () => {
    const view = await showScene(`${STUDIO}<gl-hud><gl-camera resolution="40" ${AT_STUDIO}></gl-camera></gl-hud>`);
    const camera = view.querySelector('gl-camera');
    expect([camera.offsetWidth, camera.offsetHeight]).to.deep.equal([40, 40]);
    expectStudio(await screenshotOf(camera));
    view.loseContext();
    await nextEvent(view, 'context-restored');
    view.querySelector('#red').color = 'yellow';
    camera.style = 'width: 60px; height: 60px';
    await view.drawComplete;
    const picture = await screenshotOf(camera);
    expect(picture.width).to.equal(60);
    expectColor(picture.within(0.25, 0.25), [255, 255, 0]);
    view.append(camera);
    await view.drawComplete;
    expect(camera.offsetWidth).to.equal(0);
  });

  it('is by default a map of all the content, with −Z up, and follows a running clock unasked', async () => {
    const world = `<gl-group spin="0 90 0">${tile('red', '0 0 -2')}${tile('blue', '0 0 2')}</gl-group>`;
    const view = await showScene(`${world}<gl-hud><gl-camera resolution="60"></gl-camera></gl-hud>`);
    const camera = view.querySelector('gl-camera');
    const picture = await screenshotOf(camera);
    expectColor(picture.within(0.5, 0.13), [255, 0, 0]);
    expectColor(picture.within(0.5, 0.87), [0, 0, 255]);
    view.paused = false;
    await until(async () => (await screenshotOf(camera)).differenceFrom(picture) > 1);
  });
});
