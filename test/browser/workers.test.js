import { expect } from 'chai';
import { strToU8, zipSync } from 'fflate';
import { beside, serve, sphereObj } from '../support/fixtures.js';
import { mount, nextEvent } from '../support/page.js';

/** A flat, concave face, for which the parser must ask the page. */
const ARROW = 'v 0 0 0\nv 2 0 0\nv 2 2 0\nv 1 .5 0\nv 0 2 0\nf -5 -4 -3 -2 -1\n';

const SCRIPTS = {
  'the modules': '<script type="module" src="/dist/browser/gl-model-viewer.js"></script>',
  'the classic script': '<script src="/dist/gl-elements.min.js"></script>',
};

/** Counts the results that workers give. A job falls back to the page unseen, so a picture alone proves nothing. */
const COUNT_RESULTS = `<script>
  results = 0;
  Worker = class extends Worker {
    constructor(url) {
      super(url);
      this.addEventListener('message', ({ data }) => data.result && results++);
    }
  };
</script>`;

describe('heavy work', () => {
  for (const [build, script] of Object.entries(SCRIPTS)) {
    it(`runs in workers with ${build}`, async () => {
      const body = `${COUNT_RESULTS}${script}<gl-model-viewer src="ball.zip"></gl-model-viewer>`;
      const url = await serve({
        'ball.zip': zipSync({ 'ball.obj': strToU8(`${sphereObj(100)}\n${ARROW}`) }),
        'page.html': { body, headers: { 'content-type': 'text/html' } },
      });
      const frame = mount(`<iframe src="${beside(url, 'page.html')}"></iframe>`);
      await nextEvent(frame, 'load');
      const view = frame.contentDocument.querySelector('gl-model-viewer');
      expect((await view.measure()).area).to.be.closeTo(4 * Math.PI + 2.5, 0.01);
      // Unzipping, parsing and measuring.
      expect(frame.contentWindow.results).to.equal(3);
    });
  }
});
