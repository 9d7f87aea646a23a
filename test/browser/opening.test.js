import { expect } from 'chai';
import { strToU8, zipSync } from 'fflate';
import { pair } from '../support/assemblies.js';
import { click, keyboard } from '../support/browser.js';
import { CUBE_OBJ, fetchCount, png, release, serve, SQUARE_OBJ } from '../support/fixtures.js';
import { detailsOf, eventsOf, mount, nextEvent, partOf, show, showModel, until } from '../support/page.js';
import { expectNear } from '../support/pixels.js';
import { BLUE, colorAt, FACING, pixelOf, RED, showFacing } from '../support/scenes.js';

const filesOf = (contents) =>
  Promise.all(Object.entries(contents).map(async ([name, body]) => new File([await body], name)));
const TEXTURED = {
  'Tile.OBJ': `mtllib tile.mtl\nusemtl a\n${SQUARE_OBJ}`,
  'TILE.mtl': 'newmtl a\nmap_Kd C:\\maps\\Blue.png',
  'blue.png': png([['blue']]),
};
const emptyViewer = (attributes = '') =>
  show(`<gl-model-viewer shading="unlit" paused ${FACING} ${attributes}></gl-model-viewer>`);

describe('open()', () => {
  it('matches companions by name, and fires one load', async () => {
    const view = await emptyViewer();
    await view.open(await filesOf(TEXTURED));
    expect([view.model.format, eventsOf(view, 'load').length, await colorAt(view)]).to.deep.equal(['obj', 1, BLUE]);
  });

  it('takes a zip, a single file, and a file for a <gl-model>', async () => {
    const view = await emptyViewer('format="stl"');
    await view.open(new File([zipSync({ 'in/cube.obj': strToU8(CUBE_OBJ) })], 'upload.zip'));
    expect(view.model.triangles).to.equal(12);
    const model = view.appendChild(document.createElement('gl-model'));
    await model.open([new File([pair().gltf()], 'pair.gltf')]);
    expect(await colorAt(view, -1)).to.deep.equal(RED);
  });

  it('fetches nothing that a file names, not even from the page’s own origin', async () => {
    const library = await serve({ 'a.mtl': 'newmtl a\nKd 1 0 0' });
    const view = await emptyViewer();
    await view.open(await filesOf({ 'a.obj': `mtllib ${location.origin}${library}\nusemtl a\n${CUBE_OBJ}` }));
    expect([await fetchCount(library), view.model.triangles]).to.deep.equal([0, 12]);
    expect(detailsOf(view, 'warning')[0].message).to.include('not among the files');
  });

  it('keeps the model when the files are wrong, with a message that goes at the next touch', async () => {
    const view = await showFacing(pair());
    for (const wrong of [
      { '<b>notes.txt': 'Dear printer' },
      { 'a.png': png([['red']]), 'b.mtl': 'newmtl a' },
      { 'a.zip': 'PK\x03\x04' },
    ]) {
      await view.open(await filesOf(wrong));
      expect(await colorAt(view, -1)).to.deep.equal(RED);
      expect(partOf(view, 'error').textContent).to.equal(detailsOf(view, 'error').at(-1).message);
    }
    expect(detailsOf(view, 'error').map(({ code }) => code)).to.deep.equal(['format', 'format', 'format']);
    await click(view, 2, 2);
    await until(() => !partOf(view, 'error'));
  });

  it('outweighs a src that is still loading, lasts through a move, and gives way to a new src', async () => {
    const slow = await serve({ 'slow.glb': { body: pair().glb(), hold: true } });
    const view = mount(`<gl-model-viewer src="${slow}" loading="eager"></gl-model-viewer>`);
    await until(() => fetchCount(slow));
    await view.open(await filesOf({ 'cube.obj': CUBE_OBJ }));
    await release(slow);
    view.parentElement.append(view);
    view.withCredentials = true;
    await view.drawComplete;
    expect(view.model.format).to.equal('obj');
    view.src = pair().url();
    await view.drawComplete;
    expect(view.model.format).to.equal('glb');
    await view.open(await filesOf({ 'cube.obj': CUBE_OBJ }));
    view.src = null;
    await view.drawComplete;
    expect(view.model).to.equal(null);
  });
});

describe('droppable', () => {
  async function drop(view) {
    const dataTransfer = new DataTransfer();
    for (const file of await filesOf(TEXTURED)) dataTransfer.items.add(file);
    // Firefox leaves the transfer out of an event that a script makes.
    const event = Object.assign(new Event('drop', { bubbles: true, cancelable: true }), { dataTransfer });
    return !view.dispatchEvent(event);
  }

  it('takes a drop and tells the page, only while it is on', async () => {
    const view = await emptyViewer();
    expect(await drop(view)).to.equal(false);
    view.droppable = true;
    await view.drawComplete;
    expect(partOf(view, 'drop').textContent).to.include('Drop a 3D model');
    const [{ detail }] = await Promise.all([nextEvent(view, 'files-drop'), drop(view)]);
    expect(detail.files.map(({ name }) => name)).to.deep.equal(Object.keys(TEXTURED));
    expect([await colorAt(view), partOf(view, 'drop')]).to.deep.equal([BLUE, null]);
  });
});

describe('measuring', () => {
  it('snaps to a corner from just outside it, takes a surface as it is, and starts again at a third click', async () => {
    const view = await showFacing(pair(), 'tool="measure"');
    const measured = async (...points) => {
      const event = nextEvent(view, 'measure');
      for (const point of points) await click(view, ...pixelOf(...point));
      const { from, to, distance } = (await event).detail;
      return [from[0], from[1], to[0], to[1], distance];
    };
    expectNear(await measured([-1.6, 0.6], [1.4, -0.4]), [-1.5, 0.5, 1.5, -0.5, Math.hypot(3, 1)]);
    await view.updateComplete;
    expect(partOf(view, 'distance').value).to.equal('3.162 m');
    expectNear(await measured([-1, 0], [1, 0]), [-1, 0, 1, 0, 2]);
    await keyboard.press('Escape');
    await until(() => !partOf(view, 'distance').value);
  });

  it('tells size, area, volume and closedness in the file’s unit and the page’s language', async () => {
    const figures = (view) => [...partOf(view, 'dimensions').querySelectorAll('dd')].map((each) => each.textContent);
    const view = await showModel(
      { 'a.obj': CUBE_OBJ.replaceAll('.5', '1.25') },
      'unit="cm" hud="dimensions" lang="de"',
    );
    expect(figures(view)).to.deep.equal(['2,5 × 2,5 × 2,5 cm', '37,5 cm²', '15,63 cm³', 'Ja']);
    await view.open(await filesOf({ 'sheet.obj': SQUARE_OBJ }));
    expect(figures(view)).to.deep.equal(['2 × 2 × 0 cm', '4 cm²', '–', 'Nein']);
  });
});
