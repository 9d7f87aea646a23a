import { expect } from 'chai';
import { setStrings } from '../../dist/browser/gl-elements.js';
import { click } from '../support/browser.js';
import { CUBE_OBJ, serve } from '../support/fixtures.js';
import { eventsOf, mount, partOf, show, showModel, until } from '../support/page.js';

describe('the HUD', () => {
  it('shows the parts that are asked for, and none with none', async () => {
    const view = await showModel({ 'cube.obj': CUBE_OBJ }, 'hud="Stats, crosshair help" auto-rotate');
    await until(() => partOf(view, 'stats').textContent.includes('12 triangles'));
    const shown = () => ['stats', 'crosshair', 'help', 'toolbar', 'hint', 'pause'].filter((name) => partOf(view, name));
    expect(shown()).to.deep.equal(['stats', 'crosshair', 'help', 'hint', 'pause']);
    view.hud = 'none';
    await view.drawComplete;
    expect(shown()).to.deep.equal([]);
  });

  it('is styled through parts and variables', async () => {
    const view =
      await show(`<gl-model-viewer src="/fixtures/none.obj" style="--gl-hud-background: navy"></gl-model-viewer>
      <style>::part(error) { color: lime }</style>`);
    const { backgroundColor, color } = getComputedStyle(partOf(view, 'error'));
    expect([backgroundColor, color]).to.deep.equal(['rgb(0, 0, 128)', 'rgb(0, 255, 0)']);
  });

  it('follows lang, with words that a page can replace', async () => {
    const view = mount('<div lang="de-AT"><gl-model-viewer hud="toolbar"></gl-model-viewer></div>').firstChild;
    await until(() => partOf(view, 'zoom-in')?.title === 'Vergrößern');
    setStrings('de', { 'zoom-in': '<b>Näher</b>' });
    await view.drawComplete;
    expect(partOf(view, 'zoom-in').ariaLabel).to.equal('<b>Näher</b>');
  });

  it('places <gl-hud> through wrappers, where it takes its own clicks', async () => {
    const view = await show(`<gl-model-viewer src="${await serve({ 'cube.obj': CUBE_OBJ })}">
      <div><gl-hud style="width: 20px; height: 10px"></gl-hud></div></gl-model-viewer>`);
    const hud = view.querySelector('gl-hud');
    const corners = { 'top-left': [8, 8], 'bottom-right': [72, 82], top: [40, 8], center: [40, 45] };
    for (const [placement, corner] of Object.entries(corners)) {
      hud.placement = placement;
      await view.drawComplete;
      const { x, y } = hud.getBoundingClientRect();
      expect([x, y], placement).to.deep.equal(corner);
    }
    let clicks = 0;
    hud.onclick = () => clicks++;
    await click(view);
    await click(view, 2, 2);
    await until(() => eventsOf(view, 'pick-miss').length);
    expect([clicks, eventsOf(view, 'pick').length]).to.deep.equal([1, 0]);
  });
});
