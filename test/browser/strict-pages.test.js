import { expect } from 'chai';
import { pair } from '../support/assemblies.js';
import { click, drag, mouse, needs, page, pointIn } from '../support/browser.js';
import { png, sphereObj, SQUARE_OBJ } from '../support/fixtures.js';
import { GltfBuilder, QUAD } from '../support/gltf-builder.js';
import { CLASSIC, moduleOf, openPage } from '../support/own-page.js';
import { mount, nextEvent, until } from '../support/page.js';
import { expectColor, expectNear, pictureOf, screenshotOf } from '../support/pixels.js';
import { BLUE, FACING, pixelOf, RED } from '../support/scenes.js';

const viewer = (attributes = '', content = '') =>
  `<gl-model-viewer src="${pair().url()}" ${FACING} ${attributes}>${content}</gl-model-viewer>`;
const SIZED = 'style="width: 100px; height: 100px"';

/** The view starts by itself, shows its model, and takes a click on the blue cube. */
async function expectWorking(view, [x, y] = pointIn(view, ...pixelOf(1, 0))) {
  await until(() => view.model && view.stats.triangles);
  await view.drawComplete;
  const [{ detail }] = await Promise.all([nextEvent(view, 'pick'), mouse.click(x, y)]);
  expectNear(detail.point, [1, 0, 0.5], 0.05);
}

describe("under default-src 'self' with Trusted Types", () => {
  const POLICY = { 'content-security-policy': "default-src 'self'; require-trusted-types-for 'script'" };
  const WATCH = `window.troubles = [];
    for (const type of ['error', 'unhandledrejection']) addEventListener(type, (event) => troubles.push(String(event.message ?? event.reason)));
    addEventListener('securitypolicyviolation', (event) => /style|img/.test(event.violatedDirective) && troubles.push(event.violatedDirective));`;

  for (const [build, script] of Object.entries({ classic: CLASSIC, module: moduleOf('gl-model-viewer') })) {
    it(`the ${build} build draws textured models, large OBJs and every tool, with no uncaught error`, async () => {
      const file = new GltfBuilder();
      const baseColorTexture = { index: file.texture(new Uint8Array(await (await png([['red']])).arrayBuffer())) };
      file.meshNode(
        { ...QUAD, material: file.add('materials', { pbrMetallicRoughness: { baseColorTexture } }) },
        { name: 'Tile' },
      );
      const files = {
        'watch.js': { body: WATCH, headers: { 'content-type': 'text/javascript' } },
        'a.obj': `mtllib a.mtl\nusemtl a\n${SQUARE_OBJ}${sphereObj(90).replace(/^f .*/gm, '')}`,
        'a.mtl': 'newmtl a\nmap_Kd a.png',
        'a.png': png([['blue']]),
        'a.gltf': file.gltf(),
      };
      const tools =
        'hud="toolbar parts axes dimensions section" tool="measure" droppable selected-parts="Tile" section="x 90%"';
      const markup = `<script src="watch.js"></script>${script}
        <gl-model-viewer id="view" src="a.obj" shading="unlit" ${FACING}></gl-model-viewer>
        <gl-model-viewer src="a.gltf" shading="unlit" ${FACING} ${tools}><gl-hotspot>Here</gl-hotspot></gl-model-viewer>`;
      const first = await openPage(markup, files, POLICY);
      const second = first.nextElementSibling;
      expectColor((await pictureOf(first)).center, BLUE);
      expectColor((await pictureOf(second)).center, RED);
      const [pin, box] = [second.firstChild, second].map((element) => element.getBoundingClientRect());
      expect(pin.x + pin.width / 2).to.be.closeTo(box.x + box.width / 2, 1);
      expect([...first.ownerDocument.defaultView.troubles]).to.deep.equal([]);
    });
  }
});

describe('a view works', () => {
  it('inside another shadow root, with children that come through a slot', async () => {
    const host = mount('<div><gl-hotspot position="-1 1 0"></gl-hotspot></div>');
    host.attachShadow({ mode: 'open' }).innerHTML = viewer(SIZED, '<slot></slot>');
    await expectWorking(host.shadowRoot.firstChild);
    const { x, y, width } = host.firstChild.getBoundingClientRect();
    expectNear([x + width / 2, y + width / 2], pixelOf(-1, 1), 1);
  });

  it('in an iframe', async () => {
    const view = await openPage(`${CLASSIC}<body style="margin: 0">${viewer(`id="view" ${SIZED}`)}`);
    const [x, y] = pixelOf(1, 0);
    await expectWorking(view, pointIn(view.ownerDocument.defaultView.frameElement, x + 2, y + 2));
  });

  it('in a dialog and in a tab panel, which load nothing until they open', async () => {
    const dialog = mount(`<dialog>${viewer()}</dialog>`);
    const panel = mount(`<div hidden>${viewer()}</div>`);
    const shown = mount(viewer());
    await shown.drawComplete;
    expect([dialog.firstChild.model, panel.firstChild.model]).to.deep.equal([null, null]);
    panel.hidden = false;
    await expectWorking(panel.firstChild);
    dialog.showModal();
    await expectWorking(dialog.firstChild);
    expectColor((await screenshotOf(dialog.firstChild)).at(...pixelOf(1, 0)), BLUE);
  });

  it('under a CSS transform', async () => {
    const view = mount(
      `<div style="width: 100px; transform: translate(200px, 200px) rotate(90deg) scale(2)">${viewer()}</div>`,
    ).firstChild;
    await expectWorking(view, [250, 300]);
  });

  it('in a right-to-left page, where nothing is mirrored', async () => {
    const view = mount(`<div dir="rtl">${viewer()}</div>`).firstChild;
    await expectWorking(view);
    expectColor((await screenshotOf(view)).at(...pixelOf(-1, 0)), RED);
    await drag(view, 20, 0);
    expect(view.camera.orbit.theta).to.be.below(-20);
  });

  it('in a printout, without its buttons', async function () {
    await needs(this, 'print');
    const view = mount(viewer('hud="toolbar" auto-rotate="1"'));
    await view.drawComplete;
    await click(view, 1, 1);
    await page.emulateMedia({ media: 'print' });
    const printed = await screenshotOf(view).finally(() => page.emulateMedia({ media: null }));
    expectColor(printed.at(...pixelOf(1, 0)), BLUE);
    expect(printed.find((red, green, blue) => Math.max(red, green, blue) < 128).count).to.equal(0);
  });
});
