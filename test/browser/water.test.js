import { expect } from 'chai';
import { click } from '../support/browser.js';
import { detailsOf, show, until } from '../support/page.js';
import { brightness, expectColor, expectNear, pictureOf } from '../support/pixels.js';

const FROM_ABOVE = 'paused projection="orthographic" ortho-height="4" camera-position="0 9 0" camera-target="0 0 0"';
const CALM = 'waves="none" foam="0" size="10"';
const box = (attributes) => `<gl-mesh shading="unlit" ${attributes}></gl-mesh>`;
const isRed = (red, green) => red > green + 60;

describe('<gl-water>', () => {
  it('has the height of the formula, at deep water’s speed unless told, even after a day', async () => {
    const water = await show('<gl-water paused size="10" position="0 2 0" waves="0.5 8 90 2; 20cm 5 0"></gl-water>');
    const speed = Math.sqrt((9.81 * 5) / (2 * Math.PI));
    for (const [x, z, time] of [
      [0, 0, 0],
      [1.3, -2, 0.7],
      [-4, 3.1, 86_400.25],
    ]) {
      water.time = time;
      const expected =
        0.5 * Math.sin((2 * Math.PI * (x - 2 * time)) / 8) + 0.2 * Math.sin((2 * Math.PI * (z - speed * time)) / 5);
      expect(water.heightAt(x, z)).to.be.closeTo(2 + expected, 1e-6);
      water.waveScale = 0.5;
      expect(water.heightAt(x, z)).to.be.closeTo(2 + expected / 2, 1e-6);
      water.waveScale = null;
    }
  });

  for (const [size, waves] of [
    ['12 4', '0.8 6 90'],
    ['12 4', '0.8 6 90 2 0.7; 0.2 2.5 90 1 0.3'],
    ['infinite', '0.8 6 90 2 0.9'],
  ]) {
    it(`draws the surface at heightAt: size ${size}, waves ${waves}`, async () => {
      // The water's line on a wall that stands in it, seen from the side. The near plane takes off the water in front.
      const view = await show(`<gl-scene paused time="86400.4" projection="orthographic" ortho-height="8"
          camera-position="0 0.05 5" camera-target="0 0 0" near="4.8" style="width: 160px; height: 160px">
        <gl-water size="${size}" waves="${waves}" wireframe color="red"></gl-water></gl-scene>`);
      const water = view.firstElementChild;
      const picture = await pictureOf(view);
      for (let column = 10; column < 150; column += 7) {
        const x = (column + 0.5 - 80) / 20;
        const drawn = Array.from({ length: 160 }, (_, row) => row).filter((row) => picture.at(column, row)[3] > 60);
        expect(drawn.at(-1) - 1, `at x = ${x}`).to.be.closeTo(view.project([x, water.heightAt(x, 0), 0]).y, 3);
      }
    });
  }

  it('keeps tall waves in an infinite sea from afar', async () => {
    const view =
      await show(`<gl-scene paused camera-position="0 3 70" camera-target="0 0 0" field-of-view="3" far="70.3" near="69.7">
      <gl-water waves="0.8 6 90" wireframe></gl-water></gl-scene>`);
    const crest = view.project([1.5, view.firstElementChild.heightAt(1.5, 0), 0]);
    expect((await pictureOf(view)).find((_red, _green, _blue, alpha) => alpha > 60).top).to.be.closeTo(crest.y, 3);
  });

  it('is picked on its waves, and not past its edge', async () => {
    const water = await show(
      '<gl-water paused time="1" size="6" waves="0.4 4 30 1 0.8" camera-position="0 5 7" camera-target="0 0 0"></gl-water>',
    );
    const point = [0.7, water.heightAt(0.7, 0.4), 0.4];
    const { x, y } = water.project(point);
    const pick = await water.pick(x, y);
    expect(pick.element).to.equal(water);
    expectNear(pick.point, point, 1e-3);
    expect(await water.pick(50, 2)).to.equal(null);
    expect((await pictureOf(water)).at(50, 2)[3]).to.equal(0);
  });

  it('reaches the horizon under a sky of its own, and each preset is its own picture', async () => {
    const water = await show('<gl-water paused></gl-water>');
    const pictures = [];
    for (const preset of ['pool', 'lake', 'ocean', 'storm']) {
      water.preset = preset;
      const picture = await pictureOf(water);
      expect(picture.find().count, preset).to.equal(10_000);
      for (const other of pictures) expect(picture.differenceFrom(other), preset).to.be.above(10);
      pictures.push(picture);
    }
    Object.assign(water, { preset: 'ocean', cameraPosition: '0 10 10', cameraTarget: '0 10 0' });
    expect((await water.pick(50, 51)).distance).to.be.above(1000);
    expect(await water.pick(50, 49)).to.equal(null);
  });

  it('shows what lies beneath by its clarity, and foams at a shore', async () => {
    const view =
      await show(`<gl-scene ${FROM_ABOVE}><gl-water ${CALM} color="white" deep-color="navy" clarity="1"></gl-water>
      ${box('color="red" position="-1 -1.5 0"')}${box('color="black" position="1 -0.55 0"')}</gl-scene>`);
    const water = view.firstElementChild;
    const clear = await pictureOf(view);
    expectColor(clear.at(25, 50), [255, 0, 0], 45);
    water.foam = 1;
    expect(brightness((await pictureOf(view)).at(75, 50))).to.be.above(brightness(clear.at(75, 50)) + 100);
    Object.assign(water, { clarity: 0, foam: 0 });
    expect((await pictureOf(view)).find(isRed).count).to.equal(0);
  });

  it('foams on crests', async () => {
    const water = await show('<gl-water paused preset="storm" size="120"></gl-water>');
    const white = async () => (await pictureOf(water)).find((red, _green, blue) => red > 190 && blue > 190).count;
    const foaming = await white();
    water.foam = 0;
    expect(foaming).to.be.above((await white()) + 100);
  });

  it('mirrors what stands above it when asked, and not what lies below', async () => {
    const view = await show(`<gl-scene paused camera-position="0 0.7 8" camera-target="0 0 0">
      <gl-water size="30" ${CALM} clarity="0"></gl-water>
      ${box('color="red" position="1 0.8 -4"')}${box('color="red" position="-2 -0.8 -4"')}</gl-scene>`);
    const reflection = view.project([1, -0.8, -4]);
    expect(isRed(...(await pictureOf(view)).at(reflection.x, reflection.y))).to.equal(false);
    view.firstElementChild.reflections = 'scene';
    const mirrored = await pictureOf(view);
    expect(isRed(...mirrored.at(reflection.x, reflection.y))).to.equal(true);
    expect(mirrored.find(isRed).left).to.be.above(50);
  });

  it('glitters toward the sun', async () => {
    const view = await show(`<gl-scene paused camera-position="0 3 10" camera-target="0 0 0">
      <gl-skybox sun="180 15" clouds="0"></gl-skybox><gl-water foam="0"></gl-water></gl-scene>`);
    const glitter = async () => (await pictureOf(view)).find((red) => red > 245).bottom;
    expect(await glitter()).to.be.above(45);
    view.firstElementChild.sun = '0 15';
    expect(await glitter()).to.be.below(30);
  });

  it('carries and tilts what floats', async () => {
    const view =
      await show(`<gl-scene ${FROM_ABOVE} time="0.5"><gl-water size="10" position="0 1 0" waves="0.5 12 90 2"></gl-water>
      <gl-group float position="0 0.3 0">${box('size="1 0.2 1"')}</gl-group></gl-scene>`);
    const [water, boat] = view.children;
    for (const time of [0.5, 3.2]) {
      view.time = time;
      const { point, normal } = await view.pick(50, 50);
      const slope = (water.heightAt(0.01, 0) - water.heightAt(-0.01, 0)) / 0.02;
      expect(point[1]).to.be.closeTo(water.heightAt(0, 0) + 0.4, 0.02);
      expect(-normal[0] / normal[1]).to.be.closeTo(slope, 0.01);
    }
    boat.float = false;
    water.hidden = true;
    await view.drawComplete;
    expectNear((await view.pick(50, 50)).point, [0, 0.4, 0]);
  });

  it('makes rings from a script and from the pointer, until the time is set', async () => {
    const water = await show(`<gl-water ${CALM} preset="pool" ${FROM_ABOVE} ripples hud="none"></gl-water>`);
    const still = await pictureOf(water);
    water.ripple(1, 0);
    const rippled = await pictureOf(water);
    const changedAt = (picture, x) =>
      [-4, -3, -2, -1, 1, 2, 3, 4].some(
        (step) => Math.abs(brightness(picture.at(x + step, 50)) - brightness(still.at(x + step, 50))) > 3,
      );
    expect([changedAt(rippled, 75), changedAt(rippled, 25)]).to.deep.equal([true, false]);
    water.time = 0;
    expect((await pictureOf(water)).differenceFrom(still)).to.equal(0);

    // Flat water stops the clock, so only a ring can start it.
    water.paused = false;
    await click(water, 25, 50);
    await until(() => water.time > 0);
  });

  it('shows its grid', async () => {
    const water = await show(`<gl-water ${FROM_ABOVE} waves="none" size="3.96" subdivisions="2" wireframe></gl-water>`);
    const picture = await pictureOf(water);
    expect(picture.at(25, 25)[3]).to.equal(0);
    expect(picture.find((_red, _green, _blue, alpha) => alpha > 60).count).to.be.within(500, 900);
    expect(detailsOf(water, 'warning')).to.deep.equal([]);
  });
});
