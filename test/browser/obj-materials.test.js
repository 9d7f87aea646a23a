import { expect } from 'chai';
import { CUBE_OBJ, FACING_SQUARE, png, sphereObj, SQUARE_OBJ } from '../support/fixtures.js';
import { showModel, until } from '../support/page.js';
import { brightness, expectColor, expectNear, pictureOf, screenshotOf } from '../support/pixels.js';

const QUARTERS = [
  ['red', 'lime'],
  ['blue', 'white'],
];

const showSquare = (mtl, attributes = '', rows = QUARTERS, obj = SQUARE_OBJ) =>
  showModel(
    { 'a.obj': `mtllib a.mtl\nusemtl a\n${obj}`, 'a.mtl': `newmtl a\n${mtl}`, 'a.png': png(rows) },
    `${FACING_SQUARE} ${attributes}`,
  );
const square = async (...terms) => pictureOf(await showSquare(...terms));

describe('MTL materials', () => {
  it('show a diffuse map the right way up, with its scale, offset and clamp', async () => {
    const plain = await square('map_Kd a.png', 'shading="unlit"');
    expectColor(
      [...plain.at(25, 25), ...plain.at(75, 25), ...plain.at(25, 75)],
      [255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255],
    );
    expectColor((await square('map_Kd -s 0.5 0.5 -o 0.5 0.5 a.png', 'shading="unlit"')).center, [0, 255, 0]);
    expectColor((await square('map_Kd -s 2 2 a.png', 'shading="unlit"')).at(62, 12), [255, 0, 0]);
    expectColor((await square('map_Kd -s 2 2 -clamp on a.png', 'shading="unlit"')).at(62, 12), [0, 255, 0]);
  });

  it('keep a lit colour close to the one in the file', async () => {
    expectColor((await square('Kd 0.8 0.4 0.2\nKs 0 0 0')).center, [204, 102, 51, 255], 12);
  });

  it('take opacity from d, from a grey map, and from the alpha of a map that has one', async () => {
    expect((await square('d 0.5')).center[3]).to.be.closeTo(128, 1);
    for (const rows of [[['black', 'white']], [['#0f00', 'red']]]) {
      const picture = await square('map_d a.png', '', rows);
      expect([picture.at(25, 50)[3], picture.at(75, 50)[3]]).to.deep.equal([0, 255]);
    }
  });

  it('glow by Ke and map_Ke, with no light at all', async () => {
    const dark = 'environment-image="none" tone-mapping="none"';
    expectColor((await square('Ke 0 0.5 0', dark)).center, [0, 128, 0]);
    expectColor((await square('Ke 1 1 1\nmap_Ke a.png', dark)).at(25, 25), [255, 0, 0]);
  });

  it('shine by Ks and Ns, where map_Ks lets them', async () => {
    const ball = `vt 0 0\n${sphereObj().replace(/^f .*/gm, (face) => face.replace(/\d+/g, '$&/1'))}`;
    const highlight = async (mtl, rows) =>
      (await square(`Kd 0 0 0.3\n${mtl}`, '', rows, ball)).find((red) => red > 128).count;
    const [broad, tight] = [await highlight('Ks 1 1 1\nNs 20'), await highlight('Ks 1 1 1\nNs 200')];
    expect(tight).to.be.within(10, broad / 3);
    expect(await highlight('Ks 1 1 1\nNs 20\nmap_Ks a.png', [['black']])).to.equal(0);
  });

  it('tilt the normal by a normal map, in either slot, and by a height map', async () => {
    const normal = async (mtl, rows) => (await square(mtl, 'shading="normals"', rows)).center;
    expectColor(await normal('norm a.png', [['rgb(160 128 251)']]), [160, 128, 251]);
    expectColor(await normal('map_Bump a.png', [['rgb(128 160 251)']]), [128, 160, 251]);
    const risingRight = [Array.from({ length: 2 }, (_, step) => `rgb(${Array(3).fill(step * 255)})`)];
    const [weak, strong] = [await normal('bump a.png', risingRight), await normal('bump -bm 3 a.png', risingRight)];
    expect(weak[0]).to.be.within(strong[0] + 10, 115);
    expect(weak[1]).to.be.closeTo(128, 2);
  });

  it('are metal by Pm', async () => {
    const darkPixels = async (mtl) => {
      const picture = await square(`Kd 1 1 1\nPr 0.05\n${mtl}`, '', QUARTERS, sphereObj());
      return picture.find((red, _green, _blue, alpha) => alpha === 255 && red < 110).count;
    };
    expect(await darkPixels('Pm 0')).to.equal(0);
    expect(await darkPixels('Pm 1')).to.be.above(300);
  });
});

describe('a model', () => {
  it('shows vertex colours as sRGB, and lines and points', async () => {
    const obj =
      'v -1 -1 0 1 .5 0\nv 0 -1 0 1 .5 0\nv -1 0 0 1 .5 0\nv -1 .51 0\nv 1 .51 0\nv .51 -.51 0\nf 1 2 3\nl 4 5\np 6';
    const view = await showModel({ 'a.obj': obj }, `${FACING_SQUARE} shading="unlit"`);
    expect(view.model).to.include({ triangles: 1, lines: 1, points: 1 });
    const picture = await pictureOf(view);
    expectColor(picture.at(10, 90), [255, 128, 0, 255]);
    expect([picture.at(50, 24)[3], picture.at(75, 75)[3], picture.at(75, 50)[3]].map(Boolean)).to.deep.equal([
      true,
      true,
      false,
    ]);
  });

  it('is shaded in depth by the studio light, from any side', async () => {
    const view = await showModel({ 'ball.obj': sphereObj() }, 'paused');
    for (const orbit of ['0deg 75deg', '180deg 75deg', '0deg 150deg']) {
      view.cameraOrbit = orbit;
      const picture = await pictureOf(view);
      const tones = [
        [30, 30],
        [70, 30],
        [30, 70],
        [70, 70],
        [50, 50],
      ].map((point) => brightness(picture.at(...point)));
      expect(Math.min(...tones), orbit).to.be.above(55);
      expect(Math.max(...tones) - Math.min(...tones), orbit).to.be.above(35);
    }
  });

  it('takes any CSS colour exactly when unlit, and follows a variable', async () => {
    const view = await showSquare('', 'shading="unlit" style="--brand: #369; color: teal"');
    const colors = {
      rebeccapurple: [102, 51, 153, 255],
      'hsl(120 100% 25%)': [0, 128, 0, 255],
      'oklch(0.628 0.2577 29.23)': [255, 0, 0, 255],
      '#00f8': [0, 0, 255, 136],
      currentColor: [0, 128, 128, 255],
      'var(--unset, orange)': [255, 165, 0, 255],
      'var(--brand)': [51, 102, 153, 255],
    };
    for (const [css, expected] of Object.entries(colors)) {
      view.color = css;
      expectColor((await pictureOf(view)).center, expected, 1);
    }
    const drawn = view.stats.frames;
    view.style.setProperty('--brand', 'red');
    await until(() => view.stats.frames > drawn);
    expectColor((await screenshotOf(view)).center, [255, 0, 0]);
  });

  it('multiplies color by the texture, and takes opacity', async () => {
    const picture = await square('Kd 1 0 0\nmap_Kd a.png', 'shading="unlit" color="cyan" opacity="0.5"');
    expectColor([...picture.at(25, 25), ...picture.at(75, 75)], [0, 0, 0, 128, 0, 255, 255, 128], 4);
  });

  it('draws wireframes with no diagonal, and only creases for edges', async () => {
    const halves = 'v -.8 -.8 0\nv .01 -.8 0\nv .8 -.8 0\nv .8 .8 0\nv .01 .8 0\nv -.8 .8 0\nf 1 2 5 6\nf 2 3 4 5';
    const view = await showModel({ 'a.obj': halves }, `${FACING_SQUARE} shading="unlit" color="white" wireframe`);
    const only = await pictureOf(view);
    expect([only.at(50, 50)[3] > 200, only.at(30, 50)[3], only.at(70, 50)[3]]).to.deep.equal([true, 0, 0]);
    view.wireframe = 'overlay';
    const overlay = await pictureOf(view);
    expect(brightness(overlay.center)).to.be.below(100);
    expectColor(overlay.at(30, 50), [255, 255, 255, 255]);
    view.wireframe = 'edges';
    const edges = await pictureOf(view);
    expectColor(edges.center, [255, 255, 255, 255]);
    expect(edges.find((red, _green, _blue, alpha) => alpha && red < 200).count).to.be.above(250);
  });

  it('reports itself in its own coordinates, whatever its axis and unit', async () => {
    const tall = CUBE_OBJ.replace(/^v (\S+) (\S+) (\S+)/gm, (_, x, y, z) => `v ${x * 10} ${y * 20} ${z * 40 + 20}`);
    const view = await showModel({ 'a.obj': `o Tower\n${tall}` }, 'up-axis="Z" unit="cm"');
    expect(view.model).to.deep.include({
      format: 'obj',
      parts: ['Tower'],
      bounds: { min: [-5, -10, 0], max: [5, 10, 40] },
    });
    expectNear(view.model.size, [0.1, 0.4, 0.2]);
    expectNear(view.camera.target, [0, 0.2, 0]);
    const { area, volume, closed } = await view.measure();
    expectNear([area, volume, Number(closed)], [2800, 8000, 1], 0.01);
  });
});
