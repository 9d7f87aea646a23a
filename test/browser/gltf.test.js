import { expect } from 'chai';
import { GltfBuilder, QUAD } from '../support/gltf-builder.js';
import { boxOf, drawFile, flatColor, flatFile, showFile, textureOf, TILE } from '../support/gltf-views.js';
import { detailsOf, nextEvent, show } from '../support/page.js';
import { expectColor, expectNear, pictureOf } from '../support/pixels.js';

const RED = [1, 0, 0, 1];
const CORNERS = [-0.8, -0.8, 0, 0.8, -0.8, 0, 0.8, 0.8, 0, -0.8, 0.8, 0];

const fileOf = (primitive, node, file = flatFile(RED)) => (file.meshNode({ material: 0, ...primitive }, node), file);
const touches = (picture, x, y) => [-1, 0].some((dx) => [-1, 0].some((dy) => picture.at(x + dx, y + dy)[3] > 0));

describe('glTF geometry', () => {
  // At a corner, then on the bottom, right and left sides, then inside the lower right, upper left and top.
  const PLACES = [10, 90, 50, 90, 90, 50, 10, 50, 70, 60, 20, 40, 50, 20];
  for (const [name, mode, indices, expected] of [
    ['points', 0, undefined, '1000000'],
    ['lines', 1, undefined, '1100000'],
    ['a line loop', 2, undefined, '1111000'],
    ['a line strip', 3, undefined, '1110000'],
    ['triangles', 4, [0, 1, 2], '1110100'],
    ['a triangle strip', 5, [0, 1, 3, 2], '1111111'],
    ['a triangle fan', 6, undefined, '1111111'],
  ]) {
    it(`draws ${name}`, async () => {
      const picture = await drawFile(fileOf({ POSITION: CORNERS, mode, indices }));
      const seen = [...expected].map((_, i) => Number(touches(picture, PLACES[2 * i], PLACES[2 * i + 1])));
      expect(seen.join('')).to.equal(expected);
    });
  }

  it('lets lines without normals give off their colour and their glow, under the exposure', async () => {
    const material = { pbrMetallicRoughness: { baseColorFactor: RED }, emissiveFactor: [0, 1, 0] };
    const file = fileOf(
      { POSITION: [-1, 0.01, 0, 1, 0.01, 0], mode: 1 },
      {},
      new GltfBuilder({ materials: [material] }),
    );
    expectColor((await drawFile(file, 'tone-mapping="none" exposure="0.5"')).at(50, 49), [188, 188, 0]);
  });

  it('reads sparse, interleaved and quantised accessors', async () => {
    const accessors = {
      sparse: (file) =>
        file.add('accessors', {
          ...{ componentType: 5126, type: 'VEC3', count: 4 },
          sparse: {
            count: 3,
            indices: { bufferView: file.view(new Uint8Array([1, 2, 3])), componentType: 5121 },
            values: { bufferView: file.view(new Float32Array([1, 0, 0, 1, 1, 0, 0, 1, 0])) },
          },
        }),
      interleaved: (file) => {
        const data = new Float32Array([9, 0, 0, 0, 9, 1, 0, 0, 9, 1, 1, 0, 9, 0, 1, 0]);
        const bufferView = file.view(data, { byteStride: 16 });
        return file.add('accessors', { bufferView, byteOffset: 4, componentType: 5126, type: 'VEC3', count: 4 });
      },
      quantised: (file) => {
        const bufferView = file.view(new Int8Array([0, 0, 0, 0, 127, 0, 0, 0, 127, 127, 0, 0, 0, 127, 0, 0]), {
          byteStride: 4,
        });
        return file.add('accessors', { bufferView, componentType: 5120, normalized: true, type: 'VEC3', count: 4 });
      },
    };
    for (const [name, make] of Object.entries(accessors)) {
      const file = flatFile(RED);
      const picture = await drawFile(fileOf({ POSITION: make(file), indices: QUAD.indices }, {}, file));
      expect([...boxOf(picture), picture.find().count], name).to.deep.equal([50, 0, 100, 50, 2500]);
    }
  });

  it('multiplies by linear vertex colours', async () => {
    const COLOR_0 = Array(4).fill([0.5, 1, 1, 1]).flat();
    expectColor((await drawFile(fileOf({ ...QUAD, COLOR_0 }, {}, flatFile([1, 1, 0, 1])))).center, [188, 255, 0]);
  });

  it('hides the back of a face, unless it is double-sided, and keeps the front of a mirrored one lit', async () => {
    const turned = { rotation: [0, 1, 0, 0] };
    const draw = (node, doubleSided) => drawFile(fileOf(QUAD, node, new GltfBuilder({ materials: [{ doubleSided }] })));
    const front = (await draw()).center;
    expect((await draw(turned)).find().count).to.equal(0);
    expectColor((await draw(turned, true)).center, front);
    expectColor((await draw({ scale: [-1, 1, 1] })).center, front);
  });

  it('draws the front of an instance that is a mirror image', async () => {
    const file = flatFile(RED);
    const attributes = {
      TRANSLATION: file.accessor([-0.6, 0, 0, 0.4, 0.4, 0], 'VEC3'),
      SCALE: file.accessor([1, 1, 1, -2, 2, 2], 'VEC3'),
    };
    const view = await showFile(fileOf(TILE, { extensions: { EXT_mesh_gpu_instancing: { attributes } } }, file));
    expect(boxOf(await pictureOf(view))).to.deep.equal([10, 10, 90, 60]);
    expect(view.model.triangles).to.equal(4);
  });

  it('draws, bounds, frames and picks each instance', async () => {
    const file = flatFile(RED);
    const attributes = {
      TRANSLATION: file.accessor([-0.6, 0, 0, 0.4, 0.4, 0], 'VEC3'),
      SCALE: file.accessor([1, 1, 1, 2, 2, 2], 'VEC3'),
    };
    const view = await showFile(fileOf(TILE, { extensions: { EXT_mesh_gpu_instancing: { attributes } } }, file));
    expect(boxOf(await pictureOf(view))).to.deep.equal([10, 10, 90, 60]);
    expect([view.stats.drawCalls, view.model.triangles]).to.deep.equal([1, 4]);
    expectNear([...view.model.bounds.min, ...view.model.bounds.max], [-0.8, -0.2, 0, 0.8, 0.8, 0]);
    expectNear((await view.pick(70, 30)).point, [0.4, 0.4, 0]);
    expect(await view.pick(40, 50)).to.equal(null);
    expectNear((await show(`<gl-model-viewer src="${view.src}"></gl-model-viewer>`)).camera.target, [0, 0.3, 0]);
  });
});

describe('glTF textures', () => {
  const QUARTERS = [
    ['red', 'lime'],
    ['blue', 'white'],
  ];
  async function textured({ rows = QUARTERS, info, material, primitive, ...options } = {}) {
    const file = new GltfBuilder();
    const baseColorTexture = { ...(await textureOf(file, rows, options)), ...info };
    file.add('materials', { ...flatColor(undefined, { baseColorTexture }), ...material });
    return fileOf({ ...QUAD, ...primitive }, {}, file);
  }
  const topLeft = async (terms) => (await drawFile(await textured(terms))).at(25, 25);
  const transform = (terms) => ({ extensions: { KHR_texture_transform: terms } });

  it('are read by either UV set', async () => {
    const primitive = { TEXCOORD_1: QUAD.TEXCOORD_0.map((term) => 1 - term) };
    expectColor(await topLeft({ primitive }), [255, 0, 0]);
    expectColor(await topLeft({ primitive, info: { texCoord: 1 } }), [255, 255, 255]);
  });

  it('are moved, scaled, turned and wrapped', async () => {
    expectColor(await topLeft({ info: transform({ offset: [0.5, 0] }) }), [0, 255, 0]);
    expectColor(await topLeft({ info: transform({ scale: [1, 3] }) }), [0, 0, 255]);
    expectColor(await topLeft({ info: transform({ rotation: Math.PI / 2 }) }), [0, 0, 255]);
    const info = transform({ offset: [1, 0] });
    expectColor(await topLeft({ info }), [255, 0, 0]);
    for (const wrapS of [33071, 33648]) expectColor(await topLeft({ info, sampler: { wrapS } }), [0, 255, 0]);
  });

  it('stay sharp on a slanted surface', async () => {
    // Squeezed four times in one direction only, which plain mip levels would blur in both.
    const rows = Array(16).fill(Array(8).fill(['black', 'white']).flat());
    const picture = await drawFile(await textured({ rows, info: transform({ scale: [2, 8] }) }));
    expect(picture.find((red) => red < 60).count).to.be.above(1000);
  });

  it('may be WebP, and fall back where it cannot be decoded', async () => {
    const webp = { mimeType: 'image/webp', extension: 'EXT_texture_webp' };
    const file = await textured(webp);
    const { index } = await textureOf(file, [['blue']]);
    file.json.textures[0].source = file.json.textures[index].source;
    expectColor((await drawFile(file)).at(25, 25), [255, 0, 0], 4);
    file.json.images[0].bufferView = file.view(new Uint8Array(8));
    const view = await showFile(file);
    expectColor((await pictureOf(view)).at(25, 25), [0, 0, 255]);
    expect(detailsOf(view, 'warning')).to.deep.equal([]);
  });

  it('give alpha that is ignored, cut off or blended, and picks follow what is seen', async () => {
    const rows = [['#f004', '#f00c']];
    for (const [material, left, right] of [
      [{}, 255, 255],
      [{ alphaMode: 'MASK' }, 0, 255],
      [{ alphaMode: 'MASK', alphaCutoff: 0.9 }, 0, 0],
      [{ alphaMode: 'BLEND' }, 0x44, 0xcc],
    ]) {
      const view = await showFile(await textured({ rows, material }));
      const picture = await pictureOf(view);
      expectNear([picture.at(25, 50)[3], picture.at(75, 50)[3]], [left, right], 1);
      expect([!!(await view.pick(25, 50)), !!(await view.pick(75, 50))]).to.deep.equal([left > 0, right > 0]);
    }
  });

  it('change with the variant, which an unknown name leaves alone', async () => {
    const file = new GltfBuilder({
      materials: [flatColor(RED), { ...flatColor([0, 0, 1, 1]), name: 'Navy' }],
      extensions: { KHR_materials_variants: { variants: [{ name: 'Sea' }] } },
    });
    const extensions = { KHR_materials_variants: { mappings: [{ material: 1, variants: [0] }] } };
    const view = await showFile(fileOf({ ...QUAD, extensions }, {}, file), 'variant-name="Sea"');
    expectColor((await pictureOf(view)).center, [0, 0, 255]);
    expect([view.model.variants, (await view.pick(50, 50)).material]).to.deep.equal([['Sea'], 'Navy']);
    view.variantName = 'Land';
    expectColor((await pictureOf(view)).center, [255, 0, 0]);
    expect(detailsOf(view, 'warning')[0].message).to.contain('one of Sea');
  });

  it('come back after a lost context', async () => {
    const view = await showFile(await textured());
    const before = await pictureOf(view);
    view.loseContext();
    await nextEvent(view, 'context-restored');
    expect((await pictureOf(view)).differenceFrom(before)).to.equal(0);
  });
});
