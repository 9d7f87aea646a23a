import { expect } from 'chai';
import { cube, pair, unlit, uploadedDuring } from '../support/assemblies.js';
import { sphereObj } from '../support/fixtures.js';
import { GltfBuilder } from '../support/gltf-builder.js';
import { showModel } from '../support/page.js';
import { brightness, expectNear, pictureOf } from '../support/pixels.js';
import { BLUE, changeAfterLoss, CLEAR, colorAt, FACING, LIME, pixelOf, RED, showFacing } from '../support/scenes.js';

const CUT = 'section="z 50%" section-color="lime"';

/** A red, unlit file of these parts, each one primitive or several. */
function fileOf(...parts) {
  const file = new GltfBuilder();
  const material = unlit(file, 'Red', [1, 0, 0]);
  file.json.materials[material].doubleSided = true;
  parts.forEach((part, index) =>
    file.meshNode(
      [part].flat().map((terms) => ({ ...terms, material })),
      { name: `Part ${index}` },
    ),
  );
  return file;
}

const reversed = ({ indices, ...terms }) => ({ ...terms, indices: indices.toReversed() });
const joined = (a, b) => ({
  POSITION: [...a.POSITION, ...b.POSITION],
  indices: [...a.indices, ...b.indices.map((index) => index + a.POSITION.length / 3)],
});

describe('section', () => {
  it('keeps the negative side of a plane, however that is written', async () => {
    const view = await showFacing(pair());
    for (const [section, left, right] of [
      ['X 25%', 12.5, 31],
      ['x 75cm', 12.5, 69],
      ['-x 75%', 69, 87.5],
      ['2 0 0 1', 12.5, 75],
      [[-1, 0, 0, 0], 62.5, 87.5],
      ['x 100%', 12.5, 87.5],
      ['none', 12.5, 87.5],
    ]) {
      view.section = section;
      const found = (await pictureOf(view)).find();
      expectNear([found.left, found.right], [left, right], 1, section);
    }
  });

  it('is in the world’s axes and metres, whatever the file’s are', async () => {
    const view = await showFacing(fileOf(cube(200)), 'unit="cm" up-axis="z" section="y 0.5"');
    const { top, bottom } = (await pictureOf(view)).find();
    expectNear([top, bottom], [37.5, 75], 1);
  });

  const flipped = cube(2);
  flipped.indices.splice(30, 3, ...flipped.indices.slice(30, 33).reverse());
  // One side is split at the middle of an edge that its neighbour keeps whole.
  const junction = cube(2, [0, 1, 2, 3, 4]);
  junction.POSITION.push(0, -1, -1);
  junction.indices.push(1, 8, 2, 8, 3, 2, 8, 0, 3);
  const solids = {
    'a cube': [cube(2)],
    'one that is inside out': [reversed(cube(2))],
    'one with a triangle wound wrongly': [flipped],
    'one with a T-junction': [junction],
    'one of two materials': [[cube(2, [0, 1, 2]), cube(2, [3, 4, 5])]],
    'one of two parts': [cube(2, [0, 1, 2]), cube(2, [3, 4, 5])],
    'shells that overlap': [joined(cube(2), cube(1))],
  };
  for (const [name, parts] of Object.entries(solids)) {
    it(`caps ${name}, and the cap is picked`, async () => {
      const view = await showFacing(fileOf(...parts), CUT);
      const cap = (await pictureOf(view)).find((red, green) => green === 255 && !red);
      expect([cap.count, cap.width]).to.deep.equal([2500, 50]);
      const { point, normal, part, face } = await view.pick(...pixelOf(0.2, 0.2));
      expectNear([...point, ...normal, face], [0.2, 0.2, 0, 0, 0, 1, -1], 1e-3);
      expect(part).to.equal('Part 0');
    });
  }

  it('leaves a cavity and an open shape uncapped, and picks what shows there', async () => {
    const hollow = await showFacing(fileOf(joined(cube(2), reversed(cube(1)))), CUT);
    expect([await colorAt(hollow), await colorAt(hollow, 0.75)]).to.deep.equal([RED, LIME]);
    expectNear((await hollow.pick(50, 50)).point, [0, 0, -0.5]);
    const tube = await showFacing(fileOf(cube(2, [0, 1, 4, 5])), CUT);
    expect(await colorAt(tube)).to.deep.equal(RED);
  });

  it('gives each part a cap of its own colour, even one inside another, and none to a hidden part', async () => {
    const file = fileOf(cube(2));
    file.meshNode({ ...cube(1), material: unlit(file, 'Blue', [0, 0, 1]) }, { name: 'Core' });
    const view = await showFacing(file, 'section="z 50%"');
    expect([await colorAt(view), await colorAt(view, 0.75)]).to.deep.equal([BLUE, RED]);
    expect((await view.pick(50, 50)).part).to.equal('Core');
    view.hiddenParts = 'Part 0';
    expect([await colorAt(view), await colorAt(view, 0.75)]).to.deep.equal([BLUE, CLEAR]);
  });

  it('shades a cap as one flat face, sends no geometry as it moves, and outlasts the context', async () => {
    const view = await showModel({ 'ball.obj': sphereObj() }, `${FACING} section="z 60%" paused`);
    const bytes = await uploadedDuring(async () => {
      for (const share of [70, 40, 55]) {
        view.section = `z ${share}%`;
        const shades = await Promise.all([-0.8, 0, 0.5].map(async (x) => brightness(await colorAt(view, x, 0.1))));
        expect(Math.max(...shades) - Math.min(...shades)).to.be.below(2);
      }
    });
    expect(bytes).to.equal(0);
    expect(await changeAfterLoss(view)).to.equal(0);
  });

  it('takes the shadow of what it takes away', async () => {
    const view = await showFacing(pair(), 'shadow-intensity="1"');
    view.cameraPosition = '0 10 0.01';
    expect((await colorAt(view, 1.55))[3]).to.be.above(20);
    view.section = 'x 50%';
    expect((await colorAt(view, 1.55))[3]).to.equal(0);
  });
});
