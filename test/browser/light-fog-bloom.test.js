import { expect } from 'chai';
import { png, serve } from '../support/fixtures.js';
import { detailsOf, nextEvent, show } from '../support/page.js';
import { brightness, expectColor, pictureOf, screenshotOf } from '../support/pixels.js';

/** The camera is at the origin. */
const showAhead = (attributes, children) =>
  show(
    `<gl-scene paused camera-position="0 0 0" camera-target="0 0 -1" field-of-view="90" ${attributes}>${children}</gl-scene>`,
  );
const wall = (distance, attributes = 'color="black" shading="unlit"') =>
  `<gl-mesh shape="plane" rotation="90 0 0" position="0 0 ${-distance}" scale="${distance * 1.8}" ${attributes}></gl-mesh>`;

async function expectToSurviveLoss(view) {
  const before = await pictureOf(view);
  view.loseContext();
  await nextEvent(view, 'context-restored');
  expect((await pictureOf(view)).differenceFrom(before)).to.equal(0);
}

describe('fog', () => {
  it('is linear in the distance from the eye, live, and leaves the background alone', async () => {
    const view = await showAhead('fog="linear" fog-color="white" fog-start="5" fog-end="15"', wall(10));
    const picture = await pictureOf(view);
    expectColor(picture.center, [128, 128, 128, 255]);
    expectColor(picture.at(87, 50), [191, 191, 191, 255]);
    expectColor(picture.at(1, 1), [0, 0, 0, 0]);
    await expectToSurviveLoss(view);
    view.fogStart = 11;
    expectColor((await pictureOf(view)).center, [0, 0, 0, 255]);
    Object.assign(view, { fog: 'exp', fogStart: null, fogDensity: 0.1 });
    expectColor((await pictureOf(view)).center, [161, 161, 161, 255]);
    view.fog = null;
    expectColor((await pictureOf(view)).center, [0, 0, 0, 255]);
  });

  it('has exactly its colour, whatever the exposure and tone mapping', async () => {
    const fog = 'fog fog-end="5" fog-color="var(--page)" style="--page: #3a7bd5" exposure="3" tone-mapping="aces"';
    expectColor((await pictureOf(await showAhead(fog, wall(10, '')))).center, [0x3a, 0x7b, 0xd5, 255], 0);
  });

  it('fades into the page by default, and into a sky where there is one', async () => {
    const view = await showAhead('fog fog-end="20" style="background: lime"', wall(10));
    expectColor((await screenshotOf(view)).center, [0, 128, 0]);
    view.skyboxImage = await serve({ 'sky.png': png([['blue', 'blue']], 32) });
    expectColor((await pictureOf(view)).center, [0, 0, 128, 255]);
  });

  it('suits content of any size when given no distances', async () => {
    for (const unit of [0.001, 1000]) {
      const ground = `<gl-mesh shape="plane" position="0 ${-unit} 0" scale="${20 * unit}" color="black" shading="unlit"></gl-mesh>`;
      const picture = await pictureOf(await showAhead('fog fog-color="white"', ground));
      expect(brightness(picture.at(50, 99))).to.be.below(40);
      expect(brightness(picture.at(50, 55))).to.be.above(200);
    }
  });

  it('leaves an endless sea in sight behind a small thing', async () => {
    const sea = '<gl-water size="infinite" position="0 -2 0" wave-scale="0"></gl-water>';
    const view = await showAhead('fog fog-color="red"', `${sea}<gl-mesh position="0 0 -2" size="0.1"></gl-mesh>`);
    const [red, , blue] = (await pictureOf(view)).at(50, 70);
    expect(red).to.be.below(blue);
  });

  it('takes from added light, and adds none of its own colour', async () => {
    const glow = wall(10, 'color="red" shading="unlit" blend="add"');
    const view = await showAhead('fog fog-color="blue" fog-end="20" style="background: black"', glow);
    expectColor((await screenshotOf(view)).center, [128, 0, 0]);
  });
});

describe('bloom', () => {
  const lamp = (intensity) =>
    `<gl-mesh position="0 0 -5" color="black" emissive="lime" emissive-intensity="${intensity}"></gl-mesh>`;
  const halo = async (view) => (await pictureOf(view)).at(59, 50);

  it('spreads light that is over the threshold, by its strength and the exposure', async () => {
    const view = await showAhead('bloom="0.5"', lamp(4));
    const glow = await halo(view);
    expect(glow[3]).to.be.above(40);
    expect(glow[1]).to.be.above(glow[0] + 100);
    expect((await pictureOf(view)).at(70, 50)[3]).to.be.within(1, glow[3] / 2);
    await expectToSurviveLoss(view);
    view.bloom = 1;
    expect((await halo(view))[3]).to.be.above(glow[3] + 15);
    view.bloomThreshold = 3.5;
    expect((await halo(view))[3]).to.equal(0);
    view.exposure = 2;
    expect((await halo(view))[3]).to.be.above(glow[3] + 15);
    view.bloom = 0;
    expect((await halo(view))[3]).to.equal(0);
  });

  it('changes nothing where nothing is that bright, or where what is bright is hidden', async () => {
    const glass = '<gl-mesh shape="sphere" position="0.4 0 -1.5" color="#48c" opacity="0.5" roughness="1"></gl-mesh>';
    const view = await showAhead('', lamp(50) + wall(3, 'color="white" shading="unlit"') + glass);
    const plain = await pictureOf(view);
    view.bloom = 2;
    expect((await pictureOf(view)).differenceFrom(plain)).to.equal(0);
  });

  it('shows in its own colour on a white page', async () => {
    const [red, green, blue] = (await screenshotOf(await showAhead('bloom', lamp(4)))).at(59, 50);
    expect(green).to.be.above(250);
    expect(Math.max(red, blue)).to.be.below(220);
  });

  it('reaches as far across the picture at any resolution', async () => {
    const view = await showAhead('bloom', lamp(8));
    expect((await halo(view))[3]).to.be.above(40);
    const [small, large] = [await pictureOf(view, { width: 150 }), await pictureOf(view, { width: 450 })];
    expect((await halo(view))[3]).to.be.above(40);
    for (const across of [0.6, 0.7])
      expect(large.within(across, 0.5)[3]).to.be.closeTo(small.within(across, 0.5)[3], 20);
  });

  it('looks the same on a device that cannot draw to half floats', async () => {
    const view = await showAhead('bloom', lamp(8));
    const usual = await pictureOf(view);
    const { prototype } = WebGL2RenderingContext;
    const { getExtension } = prototype;
    let refused = 0;
    prototype.getExtension = function (name) {
      return /color_buffer/.test(name) && ++refused ? null : getExtension.call(this, name);
    };
    view.loseContext();
    await nextEvent(view, 'context-restored');
    const fallback = await pictureOf(view).finally(() => (prototype.getExtension = getExtension));
    expect(refused).to.be.above(0);
    expect(fallback.at(59, 50)[3]).to.be.closeTo(usual.at(59, 50)[3], 6);
    expect(detailsOf(view, 'warning')).to.deep.equal([]);
  });
});
