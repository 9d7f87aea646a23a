import { liveCounts } from './ledger.js';
import { expect } from 'chai';
import { detailsOf, nextEvent, show } from '../support/page.js';
import { pictureOf } from '../support/pixels.js';

const EVERYTHING = `<gl-model-viewer src="/demo/assets/gyroscope.glb" paused time="1.5" autoplay bloom fog="exp" fog-density="0.2"
    tone-mapping="agx" shadow-intensity="1" section="x 80%" explode="0.2" selected-parts="Ball" hud="grid" style="width: 96px; height: 64px">
  <gl-material name="Steel" wireframe="overlay"></gl-material>
  <gl-skybox src="/demo/assets/skies/dusk.jpg" sun="113 20"></gl-skybox>
  <gl-water preset="pool" size="1 1" reflections="scene" position="0 -0.02 0"></gl-water>
  <gl-particles preset="fire" scale="0.1" position="0.2 0 0"></gl-particles>
  <gl-light type="spot" position="0.3 0.6 0.3" intensity="0.2" shadow></gl-light>
  <gl-camera id="second" position="0 0.2 1" resolution="32 32"></gl-camera>
  <gl-mesh size="0.1" position="-0.25 0.2 0" texture="#second" shading="unlit"></gl-mesh>
  <gl-mesh shape="sphere" size="0.1" position="-0.25 0.05 0" texture="/demo/assets/skies/posx.jpg" spin="0 20 0"></gl-mesh>
  <gl-hotspot position="0 0.2 0"></gl-hotspot>
</gl-model-viewer>`;

it('100 losses of the context in a row end in the same pixels, with no more objects than at first', async function () {
  this.timeout(900_000);
  const view = await show(EVERYTHING);
  const before = await pictureOf(view);
  const { glObjects } = liveCounts();
  for (let loss = 1; loss <= 100; loss++) {
    view.loseContext();
    await nextEvent(view, 'context-restored');
    // Most come while the last is still being made good.
    if (loss % 10) await new Promise((resolve) => setTimeout(resolve, (loss * 37) % 200));
    else expect((await pictureOf(view)).differenceFrom(before), `after ${loss} losses`).to.equal(0);
  }
  expect(before.find().count).to.equal(96 * 64);
  expect(liveCounts().glObjects).to.be.at.most(glObjects);
  expect([...detailsOf(view, 'warning'), ...detailsOf(view, 'error')]).to.deep.equal([]);
});
