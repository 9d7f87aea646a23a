import { expect } from 'chai';
import { cube, pair, unlit, uploadedDuring } from '../support/assemblies.js';
import { click, keyboard } from '../support/browser.js';
import { png, serve } from '../support/fixtures.js';
import { GltfBuilder, QUAD } from '../support/gltf-builder.js';
import { detailsOf, nextEvent, partOf, show } from '../support/page.js';
import { expectColor, expectNear, pictureOf } from '../support/pixels.js';
import { BLUE, CLEAR, colorAt, FACING, LIME, pixelOf, RED, showFacing, WHITE } from '../support/scenes.js';

const colorsOf = async (view) => [await colorAt(view, -1), await colorAt(view, 1)];
const warningsOf = (view) => detailsOf(view, 'warning').map(({ message }) => message);

describe('hidden-parts', () => {
  it('takes parts and groups out of the picture and of picks, and gives them back', async () => {
    const view = await showFacing(pair(), 'hidden-parts=" Left "');
    expect(await colorsOf(view)).to.deep.equal([CLEAR, BLUE]);
    expect(await view.pick(...pixelOf(-1, 0))).to.equal(null);
    view.hiddenParts = ['Pair'];
    expect(await colorsOf(view)).to.deep.equal([CLEAR, CLEAR]);
    view.hiddenParts = null;
    expect(await colorsOf(view)).to.deep.equal([RED, BLUE]);
    expect(warningsOf(view)).to.deep.equal([]);
  });

  it('finds a name that has a comma, and warns of one that the model lacks', async () => {
    const view = await showFacing(pair(['Bolt, M6', 'Bolt']), 'hidden-parts="Bolt, M6, Wheel"');
    expect(await colorAt(view, -1)).to.deep.equal(CLEAR);
    expect(warningsOf(view)).to.have.length(1);
    expect(warningsOf(view)[0]).to.match(/"Wheel" in hidden-parts.*Bolt, M6/);
    view.hiddenParts = ['Bolt, M6'];
    expect(await colorsOf(view)).to.deep.equal([CLEAR, BLUE]);
  });

  it('works on a <gl-model>, as an outline does', async () => {
    const model = `<gl-model src="${pair().url()}" hidden-parts="Left" selected-parts="Right" outline-color="lime"></gl-model>`;
    const view = await show(`<gl-scene paused ${FACING}>${model}</gl-scene>`);
    expect([...(await colorsOf(view)), await colorAt(view, 1.54)]).to.deep.equal([CLEAR, BLUE, LIME]);
  });
});

describe('selected-parts', () => {
  it('draws a line round the part alone, which shows through what hides it', async () => {
    const view = await showFacing(pair(), 'selected-parts="Left" outline-color="lime" bloom');
    const picture = await pictureOf(view);
    const line = picture.find((red, green) => green > 200 && red < 50);
    expectNear([line.left, line.right, line.top, line.bottom], [10, 40, 35, 65], 1);
    expectColor(picture.at(...pixelOf(-1, 0)), RED, 30);
    view.cameraPosition = '10 0 0';
    expect((await pictureOf(view)).find((red, green) => green > 200 && red < 50).count).to.be.above(100);
  });

  it('follows clicks under tool="select": Shift adds, and a miss or Esc clears', async () => {
    const view = await showFacing(pair(), 'tool="select"');
    const after = async (act) => (await Promise.all([nextEvent(view, 'parts-change'), act()]))[0].detail.selected;
    expect(await after(() => click(view, ...pixelOf(-1, 0)))).to.deep.equal(['Left']);
    await keyboard.down('Shift');
    expect(await after(() => click(view, ...pixelOf(1, 0)))).to.deep.equal(['Left', 'Right']);
    await keyboard.up('Shift');
    expect(view.getAttribute('selected-parts')).to.equal('Left, Right');
    expect(await after(() => click(view, 50, 90))).to.deep.equal([]);
    expect(await after(() => click(view, ...pixelOf(1, 0)))).to.deep.equal(['Right']);
    expect(await after(() => keyboard.press('Escape'))).to.deep.equal([]);
  });

  it('lists names from a file as text', async () => {
    const name = '<img src=x onerror=alert(1)>';
    const view = await showFacing(pair([name, 'Right']), 'hud="parts"');
    expect(partOf(view, 'part').textContent.trim()).to.equal(name);
    expect(view.shadowRoot.querySelector('img')).to.equal(null);
  });
});

describe('explode', () => {
  it('moves each part away from the middle, for picks too, and sends no geometry', async () => {
    const view = await showFacing(pair(), 'explode="0.1"');
    const bytes = await uploadedDuring(async () => {
      view.explode = 0.5;
      const { left, right, count } = (await pictureOf(view)).find();
      expectNear([left, right, count], [0, 100, 1250], 55);
      expect([await colorAt(view, -0.9), await colorAt(view, -1.9)]).to.deep.equal([CLEAR, RED]);
    });
    expect(bytes).to.equal(0);
    expectNear((await view.pick(...pixelOf(1.8, 0))).point, [1.8, 0, 0.5]);
    view.explode = 0;
    expect(await colorAt(view, -0.9)).to.deep.equal(RED);
  });

  it('keeps all the parts in the picture, and changes no measure', async () => {
    const file = new GltfBuilder();
    for (const side of [0, 1, 2, 3, 4, 5]) file.meshNode(cube(1, [side]));
    const view = await show(`<gl-model-viewer src="${file.url()}" explode="1" paused></gl-model-viewer>`);
    const { left, top, right, bottom } = (await pictureOf(view)).find();
    expect(Math.min(left, top, 100 - right, 100 - bottom)).to.be.within(1, 25);
    const { volume, closed } = await view.measure();
    expect([+volume.toFixed(6), closed]).to.deep.equal([1, true]);
  });
});

describe('<gl-material>', () => {
  it('changes the named material alone, outweighs the tag, and lets go when it is removed', async () => {
    const view = await showFacing(pair(), 'color="white"', '<gl-material name="Red" color="lime"></gl-material>');
    expect(await colorsOf(view)).to.deep.equal([LIME, WHITE]);
    view.firstChild.name = 'Blue';
    expect(await colorsOf(view)).to.deep.equal([WHITE, LIME]);
    view.firstChild.remove();
    expect(await colorsOf(view)).to.deep.equal([WHITE, WHITE]);
  });

  it('leaves another view of the same file alone, and lasts through a new src', async () => {
    const url = pair().url();
    const file = { url: () => url };
    const [changed, plain] = [
      await showFacing(file, '', '<gl-material name="Red" color="lime"></gl-material>'),
      await showFacing(file),
    ];
    expect([await colorAt(changed, -1), await colorAt(plain, -1)]).to.deep.equal([LIME, RED]);
    changed.src = pair().url();
    expect(await colorAt(changed, -1)).to.deep.equal(LIME);
  });

  it('gives a texture, upright and untinted, and takes it away', async () => {
    const file = new GltfBuilder();
    file.meshNode({ ...QUAD, material: unlit(file, 'Print', [1, 0, 0]) });
    const image = await serve({ 'a.png': png([['lime'], ['blue']]) });
    const view = await showFacing(file, '', `<gl-material name="Print" texture="${image}"></gl-material>`);
    expect([await colorAt(view, 0, 0.5), await colorAt(view, 0, -0.5)]).to.deep.equal([LIME, BLUE]);
    view.firstChild.texture = null;
    expect(await colorAt(view)).to.deep.equal(RED);
  });

  it('names the materials that there are, when its own is not among them', async () => {
    const view = await showFacing(pair(), '', '<gl-material name="Seat" color="lime"></gl-material>');
    expect(warningsOf(view)).to.deep.equal(['<gl-material>: name="Seat" was ignored: expected one of Red, Blue.']);
  });
});
