import { expect } from 'chai';
import { png, serve, sphereObj } from '../support/fixtures.js';
import { GltfBuilder, QUAD } from '../support/gltf-builder.js';
import { dome, flatColor, textureOf } from '../support/gltf-views.js';
import { writeSky } from '../support/hdr-writer.js';
import { holdToLeastDevice } from '../support/least-device.js';
import { detailsOf, nextEvent, show } from '../support/page.js';
import { expectColor, pictureOf, screenshotOf } from '../support/pixels.js';
import { flat, showScene } from '../support/scenes.js';
import { FACE_NAMES, imageOf, sheetOf } from '../support/skies.js';

let device;
afterEach(() => device?.release());

/** A new life of the context has no extension switched on. */
async function restart(view) {
  view.loseContext();
  await nextEvent(view, 'context-restored');
}

async function moveToLeastDevice(view) {
  device = holdToLeastDevice();
  await restart(view);
}

/** `tolerance` is for the mean difference of a channel. */
async function expectSamePicture(view, tolerance = 0.5) {
  await restart(view);
  const usual = await pictureOf(view);
  await moveToLeastDevice(view);
  const least = await pictureOf(view);
  expect([...device.refusals, ...detailsOf(view, 'warning'), ...detailsOf(view, 'error')]).to.deep.equal([]);
  expect(new Set(new Uint32Array(usual.data.buffer)).size, 'colours').to.be.above(2);
  expect(least.differenceFrom(usual)).to.be.at.most(tolerance);
}

const showWorld = (content, attributes = '') =>
  show(`<gl-scene paused time="2" camera-position="0.3 2 6" camera-target="0 0 0" ${attributes}>${content}</gl-scene>`);

const lights = (count, attributes = '') =>
  Array.from({ length: count }, (_, index) => {
    const type = ['directional', 'spot', 'point'][index % 3];
    return `<gl-light type="${type}" intensity="0.2" position="${index / 2 - 3} 4 3" ${attributes}></gl-light>`;
  }).join('');

const FLOOR = '<gl-mesh shape="plane" position="0 -1 0" size="9"></gl-mesh>';
const hdrSky = (width) => serve({ 'sky.hdr': writeSky(width, ([x, y]) => [1 + x, 1 + y, 0.5]) });
/** 3,000 pixels across. */
const wideImage = (...rows) => serve({ 'wide.png': png(rows, 1500) });

/** A skinned, morphed, coloured dome whose material has every layer, and an image of its own in every slot. */
async function heaviestFile() {
  const file = new GltfBuilder();
  const maps = async (...names) => {
    const map = async (name, index) => {
      const extensions = { KHR_texture_transform: { scale: [2, 2] } };
      return [`${name}Texture`, { ...(await textureOf(file, [['#88f', '#99e']])), texCoord: index % 2, extensions }];
    };
    return Object.fromEntries(await Promise.all(names.map(map)));
  };
  const material = file.add('materials', {
    pbrMetallicRoughness: { metallicFactor: 0.2, ...(await maps('baseColor', 'metallicRoughness')) },
    ...(await maps('normal', 'occlusion', 'emissive')),
    emissiveFactor: [0.2, 0, 0],
    alphaMode: 'MASK',
    extensions: {
      KHR_materials_specular: await maps('specular', 'specularColor'),
      KHR_materials_clearcoat: {
        clearcoatFactor: 1,
        ...(await maps('clearcoat', 'clearcoatRoughness', 'clearcoatNormal')),
      },
      KHR_materials_sheen: { sheenColorFactor: [1, 1, 0], ...(await maps('sheenColor', 'sheenRoughness')) },
      KHR_materials_transmission: { transmissionFactor: 0.5, ...(await maps('transmission')) },
      KHR_materials_volume: { thicknessFactor: 0.5, ...(await maps('thickness')) },
      KHR_materials_iridescence: { iridescenceFactor: 1, ...(await maps('iridescence', 'iridescenceThickness')) },
      KHR_materials_anisotropy: { anisotropyStrength: 0.5, ...(await maps('anisotropy')) },
    },
  });
  const shape = dome();
  const each = (...terms) => Array.from({ length: shape.POSITION.length / 3 }, () => terms).flat();
  const [JOINTS, WEIGHTS] = [new Uint16Array(each(0, 99, 199, 299)), each(0.125, 0.125, 0.125, 0.125)];
  const primitive = {
    ...shape,
    ...{ TANGENT: each(1, 0, 0, 1), TEXCOORD_1: shape.TEXCOORD_0, COLOR_0: each(1, 1, 0.8, 1) },
    ...{ JOINTS_0: JOINTS, JOINTS_1: JOINTS, WEIGHTS_0: WEIGHTS, WEIGHTS_1: WEIGHTS },
    targets: Array(70).fill({ POSITION: each(0.01, 0, 0), NORMAL: each(0, 0.001, 0) }),
    material,
  };
  const joints = Array.from({ length: 300 }, () => file.add('nodes', {}));
  file.add('nodes', {
    mesh: file.mesh(primitive, { weights: Array(70).fill(1) }),
    skin: file.add('skins', { joints }),
  });
  return file;
}

describe('a device with WebGL2’s minimum limits and no extension', function () {
  this.timeout(120_000);

  it('is held to those limits here', () => {
    device = holdToLeastDevice();
    const gl = document.createElement('canvas').getContext('webgl2');
    const links = (vertex, fragment) => {
      const program = gl.createProgram();
      for (const [type, text] of [
        [gl.VERTEX_SHADER, vertex],
        [gl.FRAGMENT_SHADER, fragment],
      ]) {
        const shader = gl.createShader(type);
        gl.shaderSource(shader, `#version 300 es\nprecision highp float;uniform highp int i;\n${text}`);
        gl.compileShader(shader);
        gl.attachShader(program, shader);
      }
      gl.linkProgram(program);
      return gl.getProgramParameter(program, gl.LINK_STATUS);
    };
    const passing = (varyings, uniforms) =>
      links(
        `out vec4 v[${varyings}];\n#if defined NEVER\nout vec4 w;\n#endif\nvoid main(){for(int n=0;n<${varyings};n++)v[n]=vec4(i);}`,
        `in vec4 v[${varyings}];uniform vec4 many[${uniforms}];out vec4 c;void main(){c=v[i]+many[i];}`,
      );
    expect([passing(15, 223), passing(16, 1), passing(1, 224)]).to.deep.equal([true, false, false]);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, 2049, 1);
    expect(gl.getTexParameter(gl.TEXTURE_2D, gl.TEXTURE_IMMUTABLE_FORMAT)).to.equal(false);
    expect(device.refusals).to.have.length(3);
    expect(gl.getExtension('EXT_color_buffer_float')).to.equal(null);
  });

  it('draws the heaviest material under 16 lights, shadows, an environment, fog and bloom', async () => {
    const model = `<gl-model src="${(await heaviestFile()).url()}"></gl-model>`;
    const look = `environment-image="${await hdrSky(64)}" fog="linear" fog-end="30" bloom tone-mapping="agx"`;
    await expectSamePicture(await showWorld(model + FLOOR + lights(2, 'shadow') + lights(14), look), 2);
    expect(device.most).to.include({ MAX_COMBINED_TEXTURE_IMAGE_UNITS: 16, MAX_VERTEX_ATTRIBS: 10 });
  });

  it('casts shadows from two lights of eight, and lights by all', async () => {
    const view = await showWorld(`<gl-mesh></gl-mesh>${FLOOR}${lights(8, 'shadow')}`);
    await moveToLeastDevice(view);
    const least = await pictureOf(view);
    expect(device.refusals).to.deep.equal([]);
    for (const light of [...view.querySelectorAll('gl-light')].slice(2)) light.shadow = false;
    expect((await pictureOf(view)).differenceFrom(least)).to.equal(0);
    view.querySelector('gl-light').shadow = false;
    expect((await pictureOf(view)).differenceFrom(least)).to.be.above(0);
  });

  it('shrinks images from files and from elements, with their transparency', async () => {
    const src = await wideImage(['#f808', 'blue'], ['lime', 'transparent']);
    const sheet = (texture, x) =>
      flat(`shape="plane" size="2" rotation="90 0 0" position="${x} 0 0" texture="${texture}"`);
    const view = await showScene(`${sheet(src, -1)}<img id="wide" src="${src}" hidden>${sheet('#wide', 1)}`);
    await view.querySelector('img').decode();
    await expectSamePicture(view, 2);
    const picture = await pictureOf(view);
    for (const left of [0, 50]) {
      expectColor([...picture.at(left + 12, 37), ...picture.at(left + 37, 37)], [255, 136, 0, 255, 0, 0, 255, 255], 4);
      expect(picture.at(left + 37, 62)[3]).to.equal(0);
    }
  });

  it('unpacks KTX2 images', async () => {
    const file = new GltfBuilder();
    const bytes = new Uint8Array(await (await fetch('/test/fixtures/quadrants-uastc.ktx2')).arrayBuffer());
    const index = file.texture(bytes, { mimeType: 'image/ktx2', extension: 'KHR_texture_basisu' });
    file.meshNode({ ...QUAD, material: file.add('materials', flatColor(undefined, { baseColorTexture: { index } })) });
    await expectSamePicture(await showScene(`<gl-model src="${file.url()}"></gl-model>`), 1);
  });

  it('draws a viewer with its floor shadow', async () => {
    const src = await serve({ 'ball.obj': sphereObj() });
    await expectSamePicture(await show(`<gl-model-viewer src="${src}" shadow-intensity="1"></gl-model-viewer>`));
  });

  it('draws crowds, wide lines, large points, a page’s shader and a second camera', async () => {
    const crowd = Array.from(
      { length: 600 },
      (_, i) => `<gl-mesh size="0.1" position="${(i % 30) / 5 - 3} ${i / 300} -2"></gl-mesh>`,
    );
    await expectSamePicture(
      await showWorld(`${crowd.join('')}<gl-mesh wireframe line-width="3"></gl-mesh>
        <gl-mesh mode="points" positions="2 0 0" point-size="70" opacity="0.3"></gl-mesh>
        <script id="s" type="x-shader">vec4 paint(vec4 color) { return vec4(uv, 0, 1); }</script>
        <gl-mesh shader="#s" position="-2 0 0"></gl-mesh>
        <gl-camera id="eye" position="0 1 3"></gl-camera><gl-mesh texture="#eye" position="0 -1 1"></gl-mesh>`),
    );
  });

  it('draws water that mirrors a scene, under the sun, with particles', async () => {
    const view = await showWorld(
      `<gl-skybox sun="200 20"></gl-skybox><gl-water preset="lake" reflections="scene" ripples></gl-water>
      <gl-mesh metallic="1" roughness="0.3"></gl-mesh><gl-particles preset="fire" position="1 1 0"></gl-particles>
      <gl-particles preset="snow"></gl-particles>`,
      'bloom fog="linear" fog-end="200"',
    );
    // The sky's light is held in 8 bits there.
    await expectSamePicture(view, 3);
  });

  for (const [kind, source] of Object.entries({
    panorama: () => wideImage(['red', 'blue']),
    'HDR panorama': () => hdrSky(2200),
    'strip of faces': () => serve({ 'strip.png': imageOf(sheetOf(FACE_NAMES.join(' ')), 100) }),
  })) {
    it(`draws a large ${kind}, and lights by it`, async () => {
      const content = `<gl-skybox src="${await source()}"></gl-skybox><gl-mesh shape="sphere" metallic="1"></gl-mesh>`;
      await expectSamePicture(await showWorld(content));
    });
  }

  it('fills a view of more pixels than it can draw, and refuses a snapshot of that size', async () => {
    const view = await showScene(flat('color="red" size="2" position="0 1 0"'), 'style="width: 20px"');
    await moveToLeastDevice(view);
    view.pixelRatio = 4;
    view.style.height = '600px';
    await view.drawComplete;
    const seen = await screenshotOf(view);
    expectColor(
      [...seen.at(10, 2), ...seen.at(10, 297), ...seen.at(10, 303)],
      [255, 0, 0, 255, 255, 0, 0, 255, 255, 255],
    );
    expect(await view.toBlob({ height: 2049 }).catch((error) => error.code)).to.equal('limit');
    expect((await pictureOf(view)).height).to.equal(2048);
    expect(device.refusals).to.deep.equal([]);
  });
});
