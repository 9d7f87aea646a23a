import { expect } from 'chai';
import { pair } from '../support/assemblies.js';
import { CUBE_OBJ } from '../support/fixtures.js';
import { CLASSIC, moduleOf, openPage } from '../support/own-page.js';
import { expectColor, pictureOf } from '../support/pixels.js';

const SIZE = { width: 64, height: 64 };

/** The text of each script that a viewer fetches as it shows `a.glb`. */
async function scriptsFor(markup, file) {
  const view = await openPage(moduleOf('gl-model-viewer') + markup, { 'a.glb': file.glb() });
  await view.drawComplete;
  const urls = view.ownerDocument.defaultView.performance.getEntriesByType('resource').map(({ name }) => name);
  return Promise.all(urls.filter((url) => url.endsWith('.js')).map(async (url) => (await fetch(url)).text()));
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
      const fromModule = await pictureOf(await openPage(moduleOf(tag) + markup, { 'cube.obj': CUBE_OBJ }), SIZE);
      const fromClassic = await pictureOf(await openPage(CLASSIC + markup, { 'cube.obj': CUBE_OBJ }), SIZE);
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
      expectColor((await pictureOf(await openPage(html), SIZE)).center, [255, 0, 0, 255]);
    }
  });

  it('downloads no tool that it does not use', async () => {
    const TOOLS = {
      hotspots: 'offscreen',
      sections: 'stencilOp',
      outlines: 'float covered',
      panels: 'Drop a 3D',
      ar: 'intent://',
    };
    const toolsIn = async (attributes, content = '') => {
      const markup = `<gl-model-viewer id="view" src="a.glb" ${attributes}>${content}</gl-model-viewer>`;
      const code = await scriptsFor(markup, pair());
      return Object.keys(TOOLS).filter((tool) => code.join().includes(TOOLS[tool]));
    };
    expect(await toolsIn('')).to.deep.equal([]);
    const all = await toolsIn('section="x" selected-parts="Left" ar', '<gl-hotspot></gl-hotspot>');
    expect(all).to.deep.equal(Object.keys(TOOLS));
  });
});
