import { expect } from 'chai';
import { mouse, pointIn } from '../support/browser.js';
import { atRest, detailsOf, mount, nextEvent, show, until } from '../support/page.js';
import { covered, flat, FLAT_CAMERA, isRed, STILL } from '../support/particles.js';
import { expectColor, expectNear, pictureOf } from '../support/pixels.js';

/** Lets the clock run for at least so long, and stops it. */
async function run(view, seconds) {
  const end = view.time + seconds;
  view.paused = false;
  await until(() => view.time > end);
  view.paused = true;
  return pictureOf(view);
}

const middleOf = ({ left, right, top, bottom }) => [(left + right) / 2, (top + bottom) / 2];

describe('particles in motion', () => {
  it('show what they would at the same time, had it been set', async () => {
    const view = await show('<gl-particles preset="sparks" paused></gl-particles>');
    const reached = await run(view, 0.1);
    view.time = `${view.time}`;
    expect((await pictureOf(view)).differenceFrom(reached)).to.be.below(0.01);
  });

  it('keep their way when attributes change, while the newborn take the new one', async () => {
    const view = await flat('rate="200" life="100" speed="0.01" paused');
    const before = await run(view, 0.01);
    Object.assign(view, { rate: 50, speed: 4, direction: '1 0 0', gravity: '1 0 0', life: 50 });
    expect((await pictureOf(view)).differenceFrom(before)).to.equal(0);
    const after = (await run(view, 0.15)).find();
    expectNear([after.top, after.left], [before.find().top, 48], 1);
    expect(after.right).to.be.above(60);
  });

  it('take a new colour at once, and fade over to a new preset', async () => {
    const view = await flat('life="100" paused');
    await run(view, 0.01);
    view.colors = 'blue';
    expectColor((await pictureOf(view)).center, [0, 0, 255, 255]);
    Object.assign(view, {
      paused: false,
      preset: 'smoke',
      colors: 'red',
      position: '1 0 0',
      gravity: 0,
      turbulence: 0,
    });
    Object.assign(view, { emitter: 'point', sizeOverLife: 1 });
    const after = await run(view, 0.45);
    expect(after.center[3]).to.equal(0);
    expectColor(after.at(75, 50), [255, 0, 0, 255]);
  });

  it('leave a trail behind a moving parent, until the time is set', async () => {
    const view = await show(`<gl-scene max-fps="20" ${FLAT_CAMERA}>
      <gl-group position="-1.5 0 0"><gl-particles rate="1000" life="30" ${STILL}></gl-particles></gl-group>
    </gl-scene>`);
    await until(() => view.time > 0);
    for (const position of ['1.5 0 0', '1.5 1 0']) {
      view.firstElementChild.position = position;
      const { time } = view;
      await until(() => view.time > time);
    }
    view.paused = true;
    const trail = await pictureOf(view);
    for (const [x, y] of [
      [12, 50],
      [50, 50],
      [87, 37],
    ])
      expectColor(trail.at(x, y), [255, 0, 0, 255]);
    expect(trail.at(50, 37)[3]).to.equal(0);
    view.time = 0;
    expectNear(middleOf((await pictureOf(view)).find()), [87.5, 25], 1);
  });

  it('keep their bursts through a lost context', async () => {
    const view = await flat('rate="0" life="100" speed="1" spread="180" paused');
    view.burst(50);
    const before = await run(view, 0.1);
    expect(before.find().count).to.be.above(16);
    view.loseContext();
    await nextEvent(view, 'context-restored');
    expect((await pictureOf(view)).differenceFrom(before)).to.equal(0);
  });
});

describe('burst()', () => {
  it('starts at a world point, an element or a pointer event', async () => {
    const view = await flat('rate="0" emitter="view" paused style="margin: 30px"');
    const button = mount('<button style="position: absolute; left: 40px; top: 90px; width: 20px; height: 20px">');
    const [clientX, clientY] = pointIn(view, 80, 10);
    const keyed = nextEvent(button, 'click');
    button.click();
    for (const [at, expected] of [
      [undefined, [50, 50]],
      [
        [1, -1, 0],
        [75, 75],
      ],
      [button, [20, 70]],
      [new PointerEvent('pointerdown', { clientX, clientY }), [80, 10]],
      [await keyed, [20, 70]],
    ]) {
      view.time = 0;
      view.burst(3, at);
      expectNear(middleOf((await pictureOf(view)).find()), expected, 1);
      expect(view.stats.triangles).to.equal(6);
    }
  });

  it('wakes an idle view, which rests again when the last has died', async () => {
    const view = await flat('rate="0" life="0.1"');
    await atRest(view);
    view.burst(10);
    await until(() => view.time >= 0.1);
    await atRest(view);
    expect((await pictureOf(view)).find(covered).count).to.equal(0);
  });

  it('warns of what it cannot read', async () => {
    const view = await flat('rate="0" paused');
    for (const given of [[-1], [NaN], [5, [1, 2]], [5, {}]]) view.burst(...given);
    await view.drawComplete;
    expect([detailsOf(view, 'warning').length, view.stats.drawCalls]).to.deep.equal([4, 0]);
  });
});

describe('the pointer', () => {
  it('repels and attracts, through a view that it does not hit', async () => {
    const view = await flat('emitter="box" emitter-size="4" count="500" size="2px" pointer="repel" paused');
    const inkNear = async () => {
      const picture = await pictureOf(view);
      let ink = 0;
      for (let i = 0; i < 144; i++) ink += picture.at(24 + (i % 12), 54 + i / 12)[3];
      return ink;
    };
    const plain = await inkNear();
    expect(plain).to.be.above(0);
    await mouse.move(...pointIn(view, 30, 60));
    expect(await inkNear()).to.equal(0);
    view.pointer = 'attract';
    await view.drawComplete;
    await mouse.move(...pointIn(view, 30, 61));
    expect(await inkNear()).to.be.above(3 * plain);
    await mouse.move(...pointIn(view, 300, 60));
    expect(await inkNear()).to.equal(plain);
  });
});

describe('particles in a scene', () => {
  const WALL = '<gl-mesh shading="unlit" color="blue" scale="2 4 1" position="-1 0 -0.5"></gl-mesh>';
  const inScene = async (particles, scene = '', solid = '') =>
    pictureOf(
      await show(`<gl-scene paused ${scene} ${FLAT_CAMERA}>${solid}
        <gl-particles count="1" ${particles} size="2" ${STILL}></gl-particles>
      </gl-scene>`),
    );

  it('are hidden by what is solid, and fade as they near it', async () => {
    const behind = await inScene('position="0 0 -30"', '', WALL);
    expectColor(behind.at(40, 50), [0, 0, 255]);
    expectColor(behind.at(60, 50), [255, 0, 0]);
    expectColor((await inScene('position="0 0 0.25"', '', WALL)).at(40, 50), [64, 0, 191]);
    expectColor((await inScene('position="0 0 2"', '', WALL)).at(40, 50), [255, 0, 0]);
  });

  it('keep the colour of fire in front of what is bright', async () => {
    const view = await show(`<gl-scene paused camera-position="0 0.5 2" camera-target="0 0.5 0">
      <gl-mesh shading="unlit" color="white" scale="9 9 1" position="0 0 -3"></gl-mesh>
      <gl-particles preset="fire"></gl-particles>
    </gl-scene>`);
    const picture = await pictureOf(view);
    expect(picture.find((red, green, blue) => red > 240 && green < 190 && blue < 110).count).to.be.above(100);
    expect(picture.find((_red, _green, _blue, alpha) => alpha < 253).count).to.equal(0);
  });

  it('take fog and feed bloom', async () => {
    const fog = 'fog="linear" fog-color="lime" fog-start="0" fog-end="20"';
    expectColor((await inScene('', fog)).center, [128, 128, 0, 255], 4);
    expect((await inScene('blend="add" colors="white"')).at(20, 50)[3]).to.equal(0);
    expect((await inScene('blend="add" colors="white"', 'bloom="1"')).at(20, 50)[3]).to.be.above(20);
  });

  it('fill the view as weather, wherever the camera goes', async () => {
    const view = await show(`<gl-scene paused camera-position="1e6 0 0" camera-target="1e6 0 5">
      <gl-particles emitter="view" count="300" ${STILL}></gl-particles>
    </gl-scene>`);
    const { count, width, height } = (await pictureOf(view)).find(isRed);
    expect([width, height]).to.deep.equal([100, 100]);
    expect(count).to.be.above(1500);
    expect(view.firstElementChild.getBoundingClientRect().height).to.equal(0);
  });
});
