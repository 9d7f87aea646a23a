import { expect } from 'chai';
import { floorOf, showFloor } from '../support/floor-plan.js';
import { detailsOf, show } from '../support/page.js';
import { brightness, expectColor, expectNear, pictureOf } from '../support/pixels.js';

const DARK = 'environment-image="none"';
const linear = (byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4;
const floorUnder = async (light) => floorOf(await showFloor(`<gl-light ${light}></gl-light>`, DARK));

describe('<gl-light>', () => {
  it('lights by its intensity, colour and slant, live', async () => {
    const view = await showFloor('<gl-light position="0 1 0" intensity="0.5"></gl-light>', DARK);
    const light = view.querySelector('gl-light');
    expectNear([linear((await floorOf(view))(1, 1))], [0.5], 0.03);
    light.position = `${Math.sqrt(3)} 1 0`;
    expectNear([linear((await floorOf(view))(1, 1))], [0.25], 0.03);
    Object.assign(light, { position: null, rotation: '-90 0 0', color: 'red' });
    expectColor((await floorOf(view)).color(1, 1), [186, 0, 0], 5);
    light.hidden = true;
    expect((await floorOf(view))(1, 1)).to.equal(0);
  });

  it('as a point, falls with the square of the distance, and ends at its range', async () => {
    const floor = await floorUnder('type="point" position="-1 1 0" intensity="0.1"');
    expectNear([linear(floor(-1, 0)), linear(floor(0, 0))], [0.9, 0.9 / 2 ** 1.5], 0.04);
    const ranged = await floorUnder('type="point" position="-1 1 0" intensity="0.1" range="2"');
    expect(ranged(-1, 0)).to.be.above(200);
    expect(ranged(1, 0)).to.equal(0);
  });

  it('as a spot, is as bright at its target from any distance, and ends at its angle', async () => {
    for (const height of [2, 200]) {
      const angle = (Math.atan(1 / height) * 180) / Math.PI;
      const floor = await floorUnder(
        `type="spot" position="0.5 ${height} 0" target="0.5 0 0" angle="${angle}" intensity="0.5"`,
      );
      expectNear([linear(floor(0.5, 0))], [0.5], 0.03);
      expect(floor(1.3, 0)).to.be.within(20, 175);
      expect(floor(1.6, 0)).to.equal(0);
    }
  });

  it('adds up with others, and ambient light comes from all around', async () => {
    const lights = ['red', 'lime'].map(
      (color) => `<gl-light color="${color}" position="0 1 0" intensity=".2"></gl-light>`,
    );
    const view = await showFloor(`${lights.join('')}<gl-light type="ambient" color="blue"></gl-light>`, DARK);
    expectNear((await floorOf(view)).color(0, 0).slice(0, 3).map(linear), [0.2, 0.2, 0.5], 0.03);
  });

  it('shines sixteen at once, and warns of one more', async () => {
    const lamps = '<gl-light type="point" position="0 3 0" intensity="0.03"></gl-light>'.repeat(17);
    const view = await showFloor(lamps, DARK);
    expectNear([linear((await floorOf(view))(0, 0))], [16 * 0.03], 0.012);
    expect(detailsOf(view, 'warning').map(({ code }) => code)).to.deep.equal(['limit']);
  });

  it('is carried by its parent', async () => {
    const lamp = '<gl-group position="1 0.5 1"><gl-light type="point" intensity="0.02"></gl-light></gl-group>';
    const floor = await floorOf(await showFloor(lamp, DARK));
    expect(floor(1, 1)).to.be.above(floor(-1, -1) + 150);
  });

  it('dims the studio light to a fill, until it is removed', async () => {
    const view = await showFloor('<gl-light intensity="0"></gl-light>', 'exposure="0.5"');
    const fill = linear((await floorOf(view))(0, 0));
    view.querySelector('gl-light').remove();
    expectNear([fill / linear((await floorOf(view))(0, 0))], [0.25], 0.02);
  });

  for (const type of ['directional', 'point', 'spot', 'ambient']) {
    it(`lights content of any size well as a bare ${type} light`, async () => {
      const pictures = [];
      for (const size of [0.001, 1000]) {
        const ball = `<gl-mesh shape="sphere" color="#bbb" scale="${size}" position="${5 * size} 0 0"></gl-mesh>`;
        const camera = `camera-target="${5 * size} 0 0" camera-orbit="0deg 75deg ${2.5 * size}m"`;
        pictures.push(
          await pictureOf(await show(`<gl-scene ${camera}>${ball}<gl-light type="${type}"></gl-light></gl-scene>`)),
        );
      }
      expect(brightness(pictures[0].center)).to.be.within(130, 225);
      expect(pictures[0].differenceFrom(pictures[1])).to.be.below(0.5);
    });
  }
});
