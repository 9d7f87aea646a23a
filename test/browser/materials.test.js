import { expect } from 'chai';
import { serve } from '../support/fixtures.js';
import { GltfBuilder, QUAD } from '../support/gltf-builder.js';
import { dome, drawFile, flatColor, showFile, textureOf } from '../support/gltf-views.js';
import { writeSky } from '../support/hdr-writer.js';
import { brightness, expectColor, pictureOf } from '../support/pixels.js';

/** Light of 1 from all around, shown as it is: a surface's colour is then the share of light that it gives back. */
const FURNACE = `environment-image="${await serve({ 'white.hdr': writeSky(16, () => [1, 1, 1]) })}" tone-mapping="none"`;
const DARK = 'environment-image="none" tone-mapping="none"';
const BLACK = [0, 0, 0, 1];

const encoded = (linear) => 255 * (linear > 0.0031308 ? 1.055 * linear ** (1 / 2.4) - 0.055 : 12.92 * linear);
const greyOf = (linear) => Array(3).fill(encoded(linear));

/** Keys that start with `$` are KHR_materials extensions, and a texture is given as its rows of colours. */
async function fileWith({ color, metallic = 0, roughness = 0, pbr, ...terms }, primitive = QUAD) {
  const file = new GltfBuilder();
  async function resolve(json = {}) {
    const resolved = {};
    for (const [key, value] of Object.entries(json)) {
      if (key[0] === '$') (resolved.extensions ??= {})[`KHR_materials_${key.slice(1)}`] = await resolve(value);
      else resolved[key] = key.endsWith('Texture') ? await textureOf(file, value) : value;
    }
    return resolved;
  }
  const factors = { baseColorFactor: color, metallicFactor: metallic, roughnessFactor: roughness };
  const material = { pbrMetallicRoughness: { ...factors, ...(await resolve(pbr)) }, ...(await resolve(terms)) };
  file.meshNode({ ...primitive, material: file.add('materials', material) });
  return file;
}

const draw = async (material, light = FURNACE, primitive) => drawFile(await fileWith(material, primitive), light);
const halves = (picture) => [picture.at(25, 50), picture.at(75, 50)];

/** Adds a light that shines along −Z from 2 m away. */
function withLight(file, light = { type: 'directional' }) {
  file.json.extensions = { KHR_lights_punctual: { lights: [light] } };
  file.add('nodes', { translation: [0, 0, 2], extensions: { KHR_lights_punctual: { light: 0 } } });
  return file;
}

describe('metallic-roughness', () => {
  it('loses no light on white paint or white metal, however rough', async () => {
    for (const [metallic, roughness] of [
      [0, 0],
      [0, 1],
      [1, 0.5],
      [1, 1],
    ]) {
      const picture = await draw({ metallic, roughness }, `${FURNACE} exposure="0.5"`, dome());
      for (const x of [50, 75, 95]) expectColor(picture.at(x, 50), greyOf(0.5));
    }
  });

  it('reflects 4% from black paint, and takes metal and occlusion from maps', async () => {
    expectColor((await draw({ color: BLACK })).center, greyOf(0.04));
    const pbr = { metallicRoughnessTexture: [['black', 'blue']] };
    const [paint, metal] = halves(await draw({ color: BLACK, metallic: 1, pbr }));
    expectColor([paint[0], metal[0]], [encoded(0.04), 0]);
    const [shut, open] = halves(await draw({ roughness: 1, occlusionTexture: [['cyan', 'red']] }));
    expectColor([shut[0], open[0]], [0, 255]);
  });

  it('takes roughness from a map', async () => {
    const pbr = { metallicRoughnessTexture: [['#0040ff', 'cyan']] };
    const file = withLight(await fileWith({ color: [0.1, 0.1, 0.1, 1], metallic: 1, roughness: 1, pbr }));
    const [smooth, rough] = halves(await drawFile(file, DARK));
    expect([smooth[0], rough[0] < 40]).to.deep.equal([255, true]);
  });

  it('bends normals by a map, with tangents or without', async () => {
    const TANGENT = Array(4).fill([1, 0, 0, 1]).flat();
    for (const primitive of [QUAD, { ...QUAD, TANGENT }]) {
      const [right, up] = halves(
        await draw({ normalTexture: [['#da80da', '#80dada']] }, 'shading="normals"', primitive),
      );
      expectColor([...right, ...up], [218, 128, 218, 255, 128, 218, 218, 255]);
    }
  });

  it('is lit by directional, point and spot lights', async () => {
    const matte = { roughness: 1, $specular: { specularFactor: 0 } };
    const lit = async (light) => drawFile(withLight(await fileWith(matte), light), DARK);
    expectColor((await lit({ type: 'directional', color: [1, 0, 0] })).center, [encoded(1 / Math.PI), 0, 0]);
    const point = await lit({ type: 'point', intensity: 4 });
    expectColor([point.center[0], point.at(99, 50)[0]], [encoded(1 / Math.PI), encoded(8 / 5 ** 1.5 / Math.PI)]);
    const spot = await lit({ type: 'spot', intensity: 4, spot: { innerConeAngle: 0.1, outerConeAngle: 0.3 } });
    expectColor([spot.center[0], spot.at(90, 50)[0]], [encoded(1 / Math.PI), 0]);
  });

  it('shows polished metal with more contrast than rough metal in the studio', async () => {
    async function darkest(roughness) {
      const picture = await draw({ metallic: 1, roughness }, '', dome());
      expect(picture.find((red) => red > 235).count).to.be.above(20);
      return picture.find((red, _green, _blue, alpha) => alpha === 255 && red < 110).count;
    }
    expect(await darkest(0)).to.be.above(500);
    expect(await darkest(1)).to.equal(0);
  });
});

describe('glTF material extensions', () => {
  it('unlit ignores light, exposure and tone mapping', async () => {
    expectColor(
      (await draw({ color: [0.5, 1, 0, 1], $unlit: {} }, 'environment-image="none" exposure="3"')).center,
      [188, 255, 0],
    );
  });

  it('emissive_strength multiplies the glow', async () => {
    const glowing = { emissiveFactor: [0.1, 0.1, 0.1], emissiveTexture: [['red']] };
    expectColor((await draw({ ...glowing, $emissive_strength: { emissiveStrength: 5 } }, DARK)).center, [188, 0, 0]);
  });

  it('ior and specular set what paint reflects', async () => {
    expectColor((await draw({ color: BLACK, $ior: { ior: 3 } })).center, greyOf(0.25));
    const $specular = {
      ...{ specularFactor: 0.5, specularTexture: [['#0000', '#000']] },
      ...{ specularColorFactor: [10, 5, 10], specularColorTexture: [['yellow']] },
    };
    const [none, tinted] = halves(await draw({ color: BLACK, $specular }));
    expectColor([...none, ...tinted], [0, 0, 0, 255, encoded(0.2), encoded(0.1), 0]);
  });

  it('pbrSpecularGlossiness gives its diffuse and specular colours', async () => {
    const $pbrSpecularGlossiness = {
      diffuseTexture: [['red', 'black']],
      specularFactor: [1, 0.5, 1],
      specularGlossinessTexture: [['black', 'lime']],
    };
    const [matte, shiny] = halves(await draw({ $pbrSpecularGlossiness }));
    expectColor([...matte, ...shiny], [255, 0, 0, 255, 0, 188, 0]);
  });

  it('clearcoat adds a reflection, with its own roughness and normals', async () => {
    const base = { color: BLACK, metallic: 1 };
    const coated = await draw({ ...base, $clearcoat: { clearcoatFactor: 1, clearcoatTexture: [['cyan', 'red']] } });
    expectColor(halves(coated).map(brightness), [0, encoded(0.04)]);
    const $clearcoat = {
      ...{ clearcoatFactor: 1, clearcoatRoughnessFactor: 1, clearcoatRoughnessTexture: [['#002000', 'lime']] },
      clearcoatNormalTexture: [['#8080ff'], ['#da80da']],
    };
    const picture = await drawFile(withLight(await fileWith({ ...base, $clearcoat })), DARK);
    expect([picture.at(25, 25), picture.at(75, 25), picture.at(25, 75)].map(([red]) => red > 128)).to.deep.equal([
      true,
      false,
      false,
    ]);
  });

  it('sheen glows in its colour, most at the rim', async () => {
    const $sheen = { sheenColorFactor: [1, 1, 0], sheenColorTexture: [['red']], sheenRoughnessFactor: 0.5 };
    const picture = await draw({ color: BLACK, $specular: { specularFactor: 0 }, $sheen }, FURNACE, dome());
    expect(picture.at(97, 50)[0]).to.be.above(picture.center[0] + 40);
    expect(picture.at(97, 50)[1]).to.equal(0);
  });

  it('iridescence colours a reflection by the thickness of its film', async () => {
    const $iridescence = {
      ...{ iridescenceFactor: 1, iridescenceIor: 2, iridescenceTexture: [['red'], ['cyan']] },
      ...{
        iridescenceThicknessMinimum: 110,
        iridescenceThicknessMaximum: 160,
        iridescenceThicknessTexture: [['black', 'lime']],
      },
    };
    const picture = await draw({ color: BLACK, $iridescence });
    // A film cancels the wavelength that is twice its optical thickness: 440 nm, then 640 nm.
    const [thin, thick] = [picture.at(25, 25), picture.at(75, 25)];
    expect(Math.min(thin[0] - thin[2], thick[2] - thick[0])).to.be.above(30);
    expectColor(picture.at(25, 75), greyOf(0.04));
  });

  it('anisotropy draws a highlight out along its direction', async () => {
    async function stretch(terms) {
      const material = { metallic: 1, roughness: 0.3, $anisotropy: { anisotropyStrength: 0.7, ...terms } };
      const { width, height } = (await drawFile(withLight(await fileWith(material, dome())), DARK)).find(
        (red) => red > 128,
      );
      return width / height;
    }
    expect(await stretch({})).to.be.above(2);
    expect(await stretch({ anisotropyRotation: Math.PI / 2 })).to.be.below(0.5);
    expect(await stretch({ anisotropyTexture: [['#80ffff']] })).to.be.below(0.5);
  });
});

describe('glass', () => {
  const GLASS = { $transmission: { transmissionFactor: 1 }, $specular: { specularFactor: 0 } };

  /** In front of a wall that is black on the left and white on the right. */
  async function beforeWall(material, primitive) {
    const file = await fileWith({ ...GLASS, ...material }, primitive);
    const baseColorTexture = await textureOf(file, [['black', 'white']], { sampler: { magFilter: 9728 } });
    const wall = file.add('materials', flatColor(undefined, { baseColorTexture }));
    file.meshNode({ ...QUAD, material: wall }, { translation: [0, 0, -1] });
    return drawFile(file, DARK);
  }

  it('shows what is behind it, tinted, and blurred when it is rough', async () => {
    const clear = await beforeWall({ color: [1, 0.5, 0, 1] });
    expectColor([...clear.at(45, 50), ...clear.at(55, 50)], [0, 0, 0, 255, 255, 188, 0, 255]);
    expect((await beforeWall({ roughness: 0.6 })).at(45, 50)[0]).to.be.within(60, 190);
    const $transmission = { transmissionFactor: 1, transmissionTexture: [['red'], ['cyan']] };
    const partly = await beforeWall({ $transmission });
    expectColor([partly.at(75, 25)[0], partly.at(75, 75)[0]], [255, 0]);
  });

  it('absorbs and bends light by its volume', async () => {
    const $volume = { thicknessFactor: 2, attenuationDistance: 1, attenuationColor: [1, 0.5, 0.5] };
    const thick = await beforeWall({ $volume: { ...$volume, thicknessTexture: [['lime'], ['black']] } });
    expectColor([...thick.at(75, 25), ...thick.at(75, 75)], [255, encoded(0.25), encoded(0.25), 255, 255, 255, 255]);
    // A thick lens turns the wall round.
    const lens = await beforeWall({ $volume: { thicknessFactor: 5 } }, dome());
    expectColor([lens.at(35, 50)[0], lens.at(65, 50)[0]], [255, 0]);
  });

  it('lets the page through where nothing is behind it', async () => {
    expect((await draw({ $transmission: { transmissionFactor: 1 } })).center[3]).to.be.within(5, 70);
    const [red, green, , alpha] = (await draw({ ...GLASS, color: [1, 0.2, 0.2, 1] })).center;
    expect([red > 200, green < 60, alpha > 150 && alpha < 230]).to.deep.equal([true, true, true]);
  });
});

describe('exposure and tone-mapping', () => {
  it('give each curve its known values', async () => {
    const view = await showFile(await fileWith({ emissiveFactor: [0.18, 0.18, 0.18] }), DARK);
    for (const [toneMapping, exposure, expected] of [
      ['none', 1, 118],
      ['none', 2, 162],
      ['none', 10, 255],
      ['neutral', 1, encoded(0.14)],
      ['neutral', 10, encoded(1 - 0.0576 / 1.24)],
      ['aces', 1, 127],
      ['aces', 10, 240],
      ['agx', 1, 128],
      ['agx', 10, 220],
    ]) {
      const { center } = await pictureOf(Object.assign(view, { toneMapping, exposure }));
      expect(brightness(center), `${toneMapping} at ${exposure}`).to.be.closeTo(expected, 2);
    }
  });
});
