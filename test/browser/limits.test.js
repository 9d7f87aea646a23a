import { expect } from 'chai';
import { beside, CUBE_OBJ, pngHeader, serve, sphereObj } from '../support/fixtures.js';
import { GltfBuilder, QUAD } from '../support/gltf-builder.js';
import { detailsOf, show } from '../support/page.js';
import { pictureOf } from '../support/pixels.js';

const originals = { Worker, Float32Array };
afterEach(() => Object.assign(window, originals));

/** Shows a file that must give a `limit` error, beside a view that must not notice. Then the same view must work. */
async function expectRefused(body, cause, tag = 'gl-model-viewer') {
  const src = await serve({ file: body, 'cube.obj': CUBE_OBJ });
  const cube = beside(src, 'cube.obj');
  const view = await show(`<${tag} src="${src}"></${tag}><gl-model-viewer src="${cube}"></gl-model-viewer>`);
  const errors = detailsOf(view, 'error');
  expect(errors.map(({ code }) => code)).to.deep.equal(['limit']);
  expect(errors[0].message).to.match(cause);
  expect((await pictureOf(view.nextElementSibling)).center[3]).to.equal(255);
  view.src = tag === 'gl-skybox' ? null : cube;
  expect((await pictureOf(view)).center[3]).to.equal(255);
}

/** Makes large arrays of floats fail as they do on a device that is out of memory. It must need nothing from outside. */
function starve() {
  globalThis.Float32Array = new Proxy(Float32Array, {
    construct(Type, terms) {
      if ((terms[2] ?? terms[0]) > 50_000) throw new RangeError('Array buffer allocation failed');
      return new Type(...terms);
    },
  });
}

/** Runs `script` in every new worker, before its own program. */
function inWorkers(script) {
  window.Worker = class extends Worker {
    constructor(url) {
      const request = new XMLHttpRequest();
      request.open('GET', url, false);
      request.send();
      super(URL.createObjectURL(new Blob([`(${script})();${request.responseText}`])));
    }
  };
}

describe('an error on its own view comes of', () => {
  it('an allocation that fails in a worker', async () => {
    inWorkers(starve);
    await expectRefused(sphereObj(100), /more memory/);
  });

  it('a result that a worker cannot send', async () => {
    inWorkers(() => {
      const send = postMessage;
      self.postMessage = (message) => {
        if (message.result) throw new DOMException('Data cannot be cloned, out of memory.', 'DataCloneError');
        send(message);
      };
    });
    await expectRefused(sphereObj(100), /more memory/);
  });

  it('a worker that dies', async () => {
    inWorkers(() =>
      addEventListener('message', (event) => {
        event.stopImmediatePropagation();
        throw new Error('dead');
      }),
    );
    await expectRefused(sphereObj(100), /more memory/);
  });

  it('an allocation that fails on the page', async () => {
    const file = new GltfBuilder();
    file.meshNode({ POSITION: file.add('accessors', { componentType: 5126, type: 'VEC3', count: 30_000 }) });
    window.Worker = undefined;
    starve();
    await expectRefused(sphereObj(100), /more memory/);
    await expectRefused(file.glb(), /more memory/);
  });

  it('a texture or a sky that is too large to decode', async () => {
    const file = new GltfBuilder();
    const emissiveTexture = { index: file.texture(pngHeader(40_000, 20_000)) };
    file.meshNode({ ...QUAD, material: file.add('materials', { emissiveTexture }) });
    await expectRefused(file.glb(), /40000 × 20000/);
    await expectRefused(pngHeader(40_000, 20_000), /40000 × 20000/, 'gl-skybox');
  });
});

describe('a texture that is too large to decode', () => {
  it('is left out of a mesh or of particles, with a warning', async () => {
    const texture = `texture="${await serve({ 'a.png': pngHeader(40_000, 20_000) })}"`;
    for (const markup of [
      `<gl-scene><gl-mesh ${texture}></gl-mesh></gl-scene>`,
      `<gl-particles paused ${texture}></gl-particles>`,
    ]) {
      expect(detailsOf(await show(markup), 'warning').map(({ code }) => code)).to.deep.equal(['limit']);
    }
  });
});
