import { expect } from 'chai';
import { beside, CUBE_OBJ, FACING_SQUARE, png, serve, sphereObj, SQUARE_OBJ } from '../support/fixtures.js';
import { mount, nextEvent } from '../support/page.js';
import { expectColor, pictureOf } from '../support/pixels.js';

const CLASSIC = '<script src="/dist/gl-elements.min.js"></script>';
const moduleOf = (tag) => `<script type="module" src="/dist/browser/${tag}.js"></script>`;
const SIZE = { width: 64, height: 64 };

/** Opens a page of its own, and gives its first view. */
async function open(html, files = {}, headers = {}) {
  const page = { body: `<!doctype html>${html}`, headers: { 'content-type': 'text/html', ...headers } };
  const url = await serve({ 'page.html': page, ...files });
  const frame = mount(`<iframe src="${beside(url, 'page.html')}"></iframe>`);
  await nextEvent(frame, 'load');
  return frame.contentDocument.getElementById('view');
}

describe('a plain page', () => {
  const views = {
    'gl-model-viewer': ['src="cube.obj"', ''],
    'gl-scene': ['', '<gl-mesh></gl-mesh>'],
    'gl-particles': ['', ''],
    'gl-water': ['', ''],
    'gl-skybox': ['', ''],
  };
  for (const [tag, [attributes, children]] of Object.entries(views)) {
    it(`draws the same <${tag}> from its own module and from the classic script`, async () => {
      const markup = `<${tag} id="view" paused ${attributes}>${children}</${tag}>`;
      const fromModule = await pictureOf(await open(moduleOf(tag) + markup, { 'cube.obj': CUBE_OBJ }), SIZE);
      const fromClassic = await pictureOf(await open(CLASSIC + markup, { 'cube.obj': CUBE_OBJ }), SIZE);
      expect(fromModule.find().count).to.be.above(30);
      expect(fromClassic.differenceFrom(fromModule)).to.equal(0);
    });
  }

  it('gets child tags that its entry did not bring, even with the classic script twice beside it', async () => {
    const markup = `<gl-model-viewer id="view" camera-position="0 0 3"><gl-mesh shading="unlit" color="red"></gl-mesh></gl-model-viewer>`;
    for (const html of [
      moduleOf('gl-model-viewer') + markup,
      CLASSIC + moduleOf('gl-model-viewer') + markup + CLASSIC,
    ]) {
      expectColor((await pictureOf(await open(html), SIZE)).center, [255, 0, 0, 255]);
    }
  });

  it('draws a large, textured OBJ under a policy that forbids workers', async () => {
    const files = {
      'a.obj': `mtllib a.mtl\nusemtl a\n${SQUARE_OBJ}${sphereObj(90).replace(/^f .*/gm, '')}`,
      'a.mtl': 'newmtl a\nmap_Kd a.png',
      'a.png': png([['blue']]),
    };
    const policy = { 'content-security-policy': "default-src 'self'; require-trusted-types-for 'script'" };
    const view = await open(
      `${CLASSIC}<gl-model-viewer id="view" src="a.obj" shading="unlit" ${FACING_SQUARE}></gl-model-viewer>`,
      files,
      policy,
    );
    expectColor((await pictureOf(view, SIZE)).center, [0, 0, 255, 255]);
  });
});
