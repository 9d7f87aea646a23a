import { expect } from 'chai';
import { png, serve } from '../support/fixtures.js';
import { floorOf, showFloor } from '../support/floor-plan.js';
import { GltfBuilder } from '../support/gltf-builder.js';
import { nextEvent } from '../support/page.js';
import { pictureOf } from '../support/pixels.js';

/** From the left at 45°: a thing's shadow lies as far to its right as it is high. */
const SUN = '<gl-light shadow position="-1 1 0"></gl-light>';
const box = (attributes = '') => `<gl-mesh position="-1 0.5 0" color="gray" ${attributes}></gl-mesh>`;
/** How much darker than the open floor a shadow is, at least. */
const CLEARLY = 70;

const expectShadow = (floor, x, z) => expect(floor(x, z), `at ${x} ${z}`).to.be.below(floor(1.9, 1.9) - CLEARLY);
const expectLit = (floor, x, z) => expect(floor(x, z), `at ${x} ${z}`).to.be.closeTo(floor(1.9, 1.9), 2);

/** The draws of the next frame. */
async function drawsAfter(view, change) {
  change();
  await view.drawComplete;
  return view.stats.drawCalls;
}

describe('shadows', () => {
  const LIGHTS = {
    directional: (unit) => `position="${-unit} ${unit} 0"`,
    spot: (unit) => `type="spot" angle="45" position="${-4 * unit} ${4 * unit} 0"`,
    point: (unit) => `type="point" position="${-4 * unit} ${4 * unit} 0" target="0 0 0"`,
  };
  for (const [type, attributes] of Object.entries(LIGHTS)) {
    for (const unit of [0.001, 1, 1000]) {
      it(`of a ${type} light are attached, soft and free of acne, for a box of ${unit} m`, async () => {
        const thing = `<gl-mesh position="${-unit} ${unit / 2} 0" scale="${unit}" color="gray"></gl-mesh>`;
        const view = await showFloor(
          `<gl-light shadow ${attributes(unit)}></gl-light>${thing}`,
          'pixel-ratio="3"',
          unit,
        );
        const shadowed = await floorOf(view);
        view.querySelector('gl-light').shadow = false;
        const plain = await floorOf(view);
        const darkening = (x, z) => plain(x, z) - shadowed(x, z);
        for (const x of [-0.48, 0, 0.4]) expect(darkening(x, 0), `at ${x}`).to.be.above(CLEARLY);

        let partial = 0;
        for (let z = -1; z < 1; z += 4 / 300)
          if (darkening(0, z) > 8 && darkening(0, z) < darkening(0, 0) - 8) partial++;
        expect(partial, 'pixels across both edges').to.be.within(3, 20);
        for (let x = -1.99; x < 2; x += 0.03) {
          for (let z = -1.99; z < 2; z += 0.03) {
            const nearShadow =
              x > -1.6 && x < 0.8 && Math.abs(z) < 0.8 && !(x > -1.45 && x < -0.55 && Math.abs(z) < 0.45);
            if (!nearShadow && darkening(x, z) > 1) expect.fail(`acne at ${x} ${z}`);
          }
        }
      });
    }
  }

  it('fall all round a lamp, which shines out of the bulb that holds it', async () => {
    const places = [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ];
    const posts = places.map(([x, z]) => `<gl-mesh position="${x} 0.5 ${z}" size="0.3 1 0.3"></gl-mesh>`);
    const lamp = `<gl-mesh shape="sphere" size="0.2" position="0 1 0" emissive="white">
      <gl-light type="point" intensity="0.6" shadow></gl-light></gl-mesh>
      <gl-mesh position="0.3 0.5 0.1" size="0.1"></gl-mesh>`;
    const floor = await floorOf(await showFloor(lamp + posts.join('')));
    const diagonal = floor(1.13, 1.13);
    for (const [x, z] of places) expect(floor(1.6 * x, 1.6 * z)).to.be.below(diagonal - 50);
    expect(floor(0.6, 0.2)).to.be.below(floor(-0.6, -0.2) - CLEARLY);
  });

  it('come from six lights at once', async () => {
    const headings = [0, 1, 2, 3, 4, 5].map((step) => [Math.cos(step * 1.047), Math.sin(step * 1.047)]);
    const lights = headings.map(([x, z]) => `<gl-light shadow intensity="0.15" position="${-x} 1 ${-z}"></gl-light>`);
    const floor = await floorOf(await showFloor(`${lights.join('')}<gl-mesh position="0 1.2 0" size="0.4"></gl-mesh>`));
    for (const [x, z] of headings) expect(floor(1.2 * x, 1.2 * z)).to.be.below(floor(1.9, 1.9) - 8);
  });

  it('are left out by no-shadow, glass and hiding, and follow each of many repeated meshes', async () => {
    const boxes = [-1.5, -0.75, 0, 0.75].map((z) => `<gl-mesh position="-1 1 ${z}" size="0.4"></gl-mesh>`);
    const view = await showFloor(`${SUN}<gl-group>${boxes.join('')}</gl-group>`);
    const group = view.querySelector('gl-group');
    let floor = await floorOf(view);
    for (const z of [-1.5, -0.75, 0, 0.75]) expectShadow(floor, 0, z);
    const [first, second, third, fourth] = group.children;
    first.noShadow = second.hidden = true;
    third.opacity = 0.2;
    fourth.position = '0 1 0.75';
    floor = await floorOf(view);
    for (const z of [-1.5, -0.75, 0]) expectLit(floor, 0, z);
    expectShadow(floor, 1, 0.75);
    group.noShadow = true;
    expectLit(await floorOf(view), 1, 0.75);
  });

  it('have the holes of a texture, and the shape that a page’s shader gives', async () => {
    const texture = await serve({ 'half.png': png([['red', 'transparent']]) });
    const floor = await floorOf(
      await showFloor(`${SUN}<gl-mesh shape="plane" position="-1 1 -1" texture="${texture}"></gl-mesh>
        <script id="shrink" type="x-shader">vec3 displace(vec3 p) { return p * vec3(1, 1, 0.3); }</script>
        <gl-mesh shape="plane" position="-1 1 1" shader="#shrink"></gl-mesh>`),
    );
    expectShadow(floor, -0.25, -1);
    expectLit(floor, 0.25, -1);
    expectShadow(floor, 0, 1);
    expectLit(floor, 0, 1.35);
  });

  it('follow a skin as it moves', async () => {
    const file = new GltfBuilder();
    const joint = file.add('nodes', {});
    const POSITION = new Float32Array([-1.3, 1, -0.3, -1.3, 1, 0.3, -0.5, 1, 0]);
    const influences = { JOINTS_0: new Uint8Array(12), WEIGHTS_0: new Float32Array(12).map((_, i) => i % 4 === 0) };
    file.meshNode({ POSITION, ...influences }, { skin: file.add('skins', { joints: [joint] }) });
    file.animation('slide', [{ node: joint, path: 'translation', times: [0, 2], values: [0, 0, 0, 0, 0, 2] }]);
    const view = await showFloor(`${SUN}<gl-model src="${file.url()}" autoplay></gl-model>`);
    expectShadow(await floorOf(view), 0, 0);
    view.time = 1;
    const floor = await floorOf(view);
    expectLit(floor, 0, 0);
    expectShadow(floor, 0, 1);
  });

  it('stay sharp near the camera in a world a kilometre wide', async () => {
    const far = [-500, 500].map((x) => `<gl-mesh position="${x} 0.5 ${x}"></gl-mesh>`).join('');
    const floor = await floorOf(await showFloor(SUN + box() + far));
    expectShadow(floor, 0, 0.35);
    expectLit(floor, 0, 0.7);
  });

  it('are cast by the sky’s sun', async () => {
    const floor = await floorOf(
      await showFloor(`<gl-skybox sun="270 45" clouds="0"></gl-skybox>${box()}`, 'exposure="0.5"'),
    );
    expect(floor(0, 0)).to.be.below(floor(0, 1.5) - 30);
  });

  it('are redrawn only when something in their map has moved', async () => {
    const spot = '<gl-light type="spot" shadow position="-3 3 0" angle="20"></gl-light>';
    const view = await showFloor(
      `${spot}${box('id="near"')}<gl-mesh id="far" shape="cone" position="0 0.5 15"></gl-mesh>`,
    );
    const [near, far, light] = ['#near', '#far', 'gl-light'].map((selector) => view.querySelector(selector));
    const still = await drawsAfter(view, () => (view.cameraPosition = '0.1 10 0'));
    expect(still).to.equal(2);
    expect(await drawsAfter(view, () => (light.color = 'red'))).to.equal(still);
    expect(await drawsAfter(view, () => (far.rotation = '0 1 0'))).to.equal(still);
    expect(await drawsAfter(view, () => (near.position = '-1 0.5 0.1'))).to.be.above(still);
    expect(await drawsAfter(view, () => (light.position = '-3 3.1 0'))).to.be.above(still);
  });

  it('survive a lost context', async () => {
    const view = await showFloor(SUN + box());
    const before = await floorOf(view);
    expectShadow(before, 0, 0);
    view.loseContext();
    await nextEvent(view, 'context-restored');
    expect((await pictureOf(view)).differenceFrom(before.picture)).to.equal(0);
  });
});
