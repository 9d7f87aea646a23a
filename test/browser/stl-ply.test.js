import { expect } from 'chai';
import { FACING_SQUARE, png } from '../support/fixtures.js';
import { showModel } from '../support/page.js';
import { brightness, expectColor, expectNear, pictureOf } from '../support/pixels.js';

const UNLIT = `${FACING_SQUARE} shading="unlit"`;
const LOWER_RIGHT = [-1, -1, 0, 1, -1, 0, 1, 1, 0];
const UPPER_LEFT = [-1, -1, 0, 1, 1, 0, -1, 1, 0];

/** Each face is its corners and its last two bytes. */
function binaryStl(header, faces) {
  const bytes = new Uint8Array(84 + 50 * faces.length);
  const data = new DataView(bytes.buffer);
  bytes.set([...header].map((letter) => letter.charCodeAt(0)));
  data.setUint32(80, faces.length, true);
  faces.forEach(([corners, color], face) => {
    corners.forEach((term, i) => data.setFloat32(96 + 50 * face + 4 * i, term, true));
    data.setUint16(132 + 50 * face, color, true);
  });
  return bytes;
}

const ply = (properties, vertices, faces = [], comment = '') => `ply
format ascii 1.0
comment ${comment}
element vertex ${vertices.length}
${['float x', 'float y', 'float z', ...properties].map((property) => `property ${property}`).join('\n')}
element face ${faces.length}
property list uchar int vertex_indices
end_header
${[...vertices, ...faces].join('\n')}
`;
const RGB = ['uchar red', 'uchar green', 'uchar blue'];
const SQUARE = ['-1 -1 0', '1 -1 0', '1 1 0', '-1 1 0'];

describe('STL', () => {
  it("shows each face's colour, or the header's", async () => {
    const file = binaryStl('COLOR=\x00\x80\xff\xff', [
      [LOWER_RIGHT, 31],
      [UPPER_LEFT, 0x8000],
    ]);
    const picture = await pictureOf(await showModel({ 'a.stl': file }, UNLIT));
    expectColor([...picture.at(75, 75), ...picture.at(25, 25)], [255, 0, 0, 255, 0, 128, 255, 255], 5);
  });

  it('is a lit grey from both sides where it has no colour', async () => {
    const file = binaryStl('', [
      [LOWER_RIGHT, 0],
      [[-1, -1, 0, -1, 1, 0, 1, 1, 0], 0],
    ]);
    const picture = await pictureOf(await showModel({ 'a.stl': file }, FACING_SQUARE));
    expect(brightness(picture.at(75, 75))).to.be.within(140, 200);
    expectColor(picture.at(25, 25), picture.at(75, 75));
  });
});

describe('PLY', () => {
  it('shows sRGB vertex colours, which the studio keeps close', async () => {
    const file = ply(
      RGB,
      SQUARE.map((corner) => `${corner} 200 100 50`),
      ['4 0 1 2 3'],
    );
    const view = await showModel({ 'a.ply': file }, UNLIT);
    expectColor((await pictureOf(view)).center, [200, 100, 50]);
    view.shading = null;
    expectColor((await pictureOf(view)).center, [200, 100, 50], 14);
  });

  it('shows the image that a comment names', async () => {
    const corners = SQUARE.map((corner, i) => `${corner} ${['0 0', '1 0', '1 1', '0 1'][i]}`);
    const file = ply(['float s', 'float t'], corners, ['4 0 1 2 3'], 'TextureFile a.png');
    const view = await showModel({ 'a.ply': file, 'a.png': png([['red'], ['blue']]) }, UNLIT);
    expectColor((await pictureOf(view)).at(50, 25), [255, 0, 0]);
  });

  it('draws a cloud as round points in their exact colours, which can be picked', async () => {
    const file = ply(RGB, ['-0.5 0 0 200 100 50', '0.5 0 0 0 0 255']);
    const view = await showModel({ 'a.ply': file }, FACING_SQUARE);
    const picture = await pictureOf(view, { width: 400 });
    expectColor(picture.at(100, 200), [200, 100, 50, 255]);
    const { count, width, height } = picture.find((red, _green, blue) => blue > 200 && !red);
    expect(count / (width * height)).to.be.within(0.7, 0.9);
    expectNear((await view.pick(76, 51)).point, [0.5, 0, 0], 0.03);
  });
});
