import { expect } from 'chai';
import { drag, keyboard, needs, swipe } from '../support/browser.js';
import { serve } from '../support/fixtures.js';
import { partOf, show } from '../support/page.js';
import { expectNear } from '../support/pixels.js';
import { plainSky } from '../support/skies.js';

const sky = await serve({ 'sky.png': plainSky([0, 0, 255]) });
const showSky = (attributes = '') => show(`<gl-skybox src="${sky}" ${attributes}></gl-skybox>`);

function cameraOf(view) {
  view.jumpCameraToGoal();
  return view.camera;
}

describe('look controls', () => {
  it('keep the picture under the pointer and the eye in its place', async () => {
    const view = await show(
      '<gl-scene camera-controls="look" camera-position="1 2 3" camera-target="0 2 0"></gl-scene>',
    );
    await drag(view, 15, 10);
    const { x, y } = view.project([0, 2, 0]);
    expectNear([x, y], [65, 60], 1);
    expectNear(view.camera.position, [1, 2, 3]);
    view.cameraControls = 'orbit';
    await view.drawComplete;
    expectNear(cameraOf(view).target, [0, 2, 0]);
  });

  it("leave a panorama's eye in its middle, aimed by a target or by part of an orbit", async () => {
    const view = await showSky('camera-target="0 2 -2"');
    expectNear(view.camera.position, [0, 0, 0]);
    expect(view.camera.orbit).to.include({ theta: 0, phi: 135 });
    Object.assign(view, { cameraTarget: null, cameraOrbit: '30deg' });
    expect(cameraOf(view).orbit).to.include({ theta: 30, phi: 90 });
  });

  it('turn by keys and by the toolbar, and come home', async () => {
    const view = await showSky('hud="toolbar"');
    view.focus();
    await keyboard.press('ArrowRight');
    await keyboard.press('ArrowUp');
    expect(cameraOf(view).orbit).to.include({ theta: -105, phi: 105 });
    expect(partOf(view, 'pan-left')).to.equal(null);
    partOf(view, 'reset').click();
    expect(cameraOf(view).orbit).to.include({ theta: -90, phi: 90 });
  });

  it('zoom by a pinch, however many moves come between two frames', async function () {
    await needs(this, 'touch');
    const view = await showSky('touch-action="none"');
    await swipe(view, [40, 50, 30, 50], [60, 50, 70, 50]);
    expect(cameraOf(view).fieldOfView).to.be.closeTo(35, 1e-3);
  });

  it('zoom by the field of view, within its limits', async () => {
    const view = await showSky('min-field-of-view="30" max-field-of-view="80"');
    view.focus();
    for (const [key, limit] of [
      ['+', 30],
      ['-', 80],
    ]) {
      for (let press = 0; press < 6; press++) {
        await keyboard.press(key);
        cameraOf(view);
      }
      expect(view.camera.fieldOfView).to.be.closeTo(limit, 1e-6);
    }
  });

  it('follow the phone with gyroscope', async () => {
    const view = await showSky('gyroscope');
    const hold = (alpha, beta, gamma) => {
      // WebKitGTK has no DeviceOrientationEvent.
      dispatchEvent(Object.assign(new Event('deviceorientation'), { alpha, beta, gamma }));
      return Object.values(cameraOf(view).orbit);
    };
    expectNear(hold(350, 90, 0), [-90, 90]);
    // To the left, past north, and tipped up; then the same aim with the phone on its side.
    expectNear(hold(20, 110, 0), [-60, 110]);
    expectNear(hold(110, 0, -90), [-60, 90]);
    view.gyroscope = false;
    await view.drawComplete;
    expectNear(hold(0, 45, 0), [-60, 90]);
  });
});
