import { expect } from 'chai';
import { fetchCount, fromOtherOrigin, png, serve } from '../support/fixtures.js';
import { detailsOf, eventsOf, nextEvent, show, until } from '../support/page.js';
import { expectColor, expectNear, pictureOf, screenshotOf } from '../support/pixels.js';
import {
  BLUE,
  changeAfterLoss,
  CLEAR,
  colorAt,
  flat,
  LIME,
  pixelOf,
  RED,
  showScene,
  WHITE,
} from '../support/scenes.js';

const warningsOf = (view) => detailsOf(view, 'warning').map(({ message }) => message);
const SQUARE = 'positions="-1 -1 0, 1 -1 0, 1 1 0, -1 1 0"';

describe('the shapes of <gl-mesh>', () => {
  it('are 1 m across, and take their size', async () => {
    const view = await showScene(flat('size="2"'));
    const mesh = view.firstElementChild;
    const shares = {
      box: 1,
      sphere: Math.PI / 4,
      cylinder: 1,
      cone: 0.5,
      torus: (Math.PI / 4) * (1 - 0.4 ** 2),
      plane: 0,
    };
    for (const [shape, share] of Object.entries(shares)) {
      mesh.shape = shape;
      expect((await pictureOf(view)).find().count / 50 ** 2, shape).to.be.closeTo(share, 0.03);
    }
    Object.assign(mesh, { size: '2.4 160cm', rotation: '90 0 0' });
    expect((await pictureOf(view)).find()).to.include({ width: 60, height: 40 });
    Object.assign(mesh, { shape: 'cylinder', size: 2, subdivisions: 4 });
    expect((await pictureOf(view)).find().count).to.be.closeTo(1250, 60);
  });

  it("number a box's faces +X −X +Y −Y +Z −Z, for picks and for colours", async () => {
    const view = await showScene(flat('subdivisions="3" face-colors="red, lime blue rgb(255, 255, 0) #0ff white"'));
    const colors = [RED, LIME, BLUE, [255, 255, 0], [0, 255, 255], WHITE];
    for (const [face, eye] of ['9 0 0', '-9 0 0', '0 9 0', '0 -9 0', '0 0 9', '0 0 -9'].entries()) {
      view.cameraPosition = eye;
      expectColor(await colorAt(view), colors[face]);
      expect((await view.pick(53, 48)).face).to.equal(face);
    }
  });

  it('keep their size out of their own space, and from what is inside them', async () => {
    const view = await showScene(
      `<gl-mesh size="2"><gl-group>${flat('position="1.5 0 0" size="0.5" color="red"')}</gl-group></gl-mesh>`,
    );
    expectColor(await colorAt(view, 1.5), RED);
    expectNear((await view.pick(...pixelOf(0.6, 0))).localPoint, [0.6, 0, 1]);
  });
});

describe("a page's own geometry", () => {
  it('is drawn in every mode, indexed or not', async () => {
    const view = await showScene(flat(`${SQUARE} mode="points" color="red" point-size="6" line-width="4"`));
    const mesh = view.firstElementChild;
    // Whether there is ink inside the upper left half, on the left side, on the right side, and at a corner.
    const spots = [
      [-0.5, 0.4],
      [-1.02, 0],
      [1.02, 0],
      [1.02, -1.02],
    ];
    for (const [mode, indices, expected] of [
      ['triangles', '0 1 2', [0, 0, 0, 0]],
      ['triangles', new Uint16Array([0, 1, 2, 0, 2, 3]), [1, 0, 0, 0]],
      ['triangle-fan', null, [1, 0, 0, 0]],
      ['TRIANGLE_STRIP', [0, 1, 3, 2], [1, 0, 0, 0]],
      ['lines', null, [0, 0, 0, 1]],
      ['line-strip', null, [0, 0, 1, 1]],
      ['line-loop', null, [0, 1, 1, 1]],
      ['points', null, [0, 0, 0, 1]],
    ]) {
      const picture = await pictureOf(Object.assign(mesh, { mode, indices }).parentElement);
      const inked = spots.map(([x, y]) => Number(picture.at(...pixelOf(x + (x < -1 ? -0.01 : 0), y))[3] > 127));
      expect(inked, mode).to.deep.equal(expected);
      expect(picture.find().count, mode).to.be.above(50);
    }
    expect(warningsOf(view)).to.deep.equal([]);
  });

  it('takes an array that was changed in place, and colours for its vertices', async () => {
    const view = await showScene(flat('mode="triangle-fan" vertex-colors="red red blue blue"'));
    const mesh = view.firstElementChild;
    const positions = (mesh.positions = new Float32Array([-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0]));
    const [low, high] = [await colorAt(view, 0, -0.9), await colorAt(view, 0, 0.9)];
    expect(Math.min(low[0] - low[2], high[2] - high[0])).to.be.above(150);
    positions[3] = positions[6] = 2;
    Object.assign(mesh, { positions, vertexColors: new Uint8Array(12).map((_, at) => (at % 3 === 1 ? 128 : 0)) });
    expectColor(await colorAt(view, 1.5), [0, 128, 0]);
  });

  it('warns of indices and lists that do not fit, and draws the rest', async () => {
    const view = await showScene(flat(`${SQUARE} indices="0 1 9  0 2 3  -1 0 1" normals="0 0 1"`));
    expect(warningsOf(view).join()).to.match(/indices has 9, so 2 of .* expected 0 to 3.*normals has 3 numbers/);
    expect(await view.pick(...pixelOf(-0.5, 0.5))).to.include({ face: 1 });
    expect(await view.pick(...pixelOf(0.5, -0.5))).to.equal(null);
  });

  it('has round or square points, and lines, that keep their size in CSS pixels', async () => {
    const view = await show(`<gl-scene paused camera-position="0 0 3" camera-target="0 0 0">
      <gl-mesh mode="points" positions="0 0 0" point-size="30"></gl-mesh></gl-scene>`);
    const mesh = view.firstElementChild;
    const areas = async () => [
      (await pictureOf(view)).find().count,
      (await pictureOf(view, { width: 300 })).find().count / 9,
    ];
    expectNear(await areas(), [707, 707], 25);
    Object.assign(mesh, { pointShape: 'square', position: '0 0 -20' });
    expectNear(await areas(), [900, 900], 25);
    // One end is behind the camera.
    Object.assign(mesh, { mode: 'lines', positions: '0 -1 -1e4, 0 -1 100', position: null, lineWidth: 2 });
    expectNear(await areas(), [100, 100], 8);
    mesh.lineWidth = null;
    expect((await areas())[1]).to.be.closeTo(50, 18);
    mesh.lineWidth = 4;
    expectNear(await areas(), [200, 200], 12);
  });
});

describe('the surface of <gl-mesh>', () => {
  const sheet = (attributes) => flat(`shape="plane" size="2" rotation="90 0 0" ${attributes}`);

  it('is lit in several ways in one frame', async () => {
    const balls = ['pbr', 'phong', 'unlit', 'normals'].map(
      (shading, index) =>
        `<gl-mesh shape="sphere" color="#c00" shading="${shading}" position="${index - 1.5} 0 0"></gl-mesh>`,
    );
    const picture = await pictureOf(await showScene(balls.join('')));
    const shades = (x) => picture.at(...pixelOf(x - 0.2, 0.25))[0] - picture.at(...pixelOf(x + 0.1, -0.4))[0];
    expect(Math.min(shades(-1.5), shades(-0.5))).to.be.above(20);
    expectColor(picture.at(...pixelOf(0.5, 0)), [204, 0, 0]);
    expectColor(picture.at(...pixelOf(1.5, 0)), [128, 128, 255], 8);
  });

  it("follows the page's variables in its colours", async () => {
    const view = await showScene(
      flat('color="var(--brand)"') + flat('face-colors="var(--brand)" position="1.5 0 0"'),
      'style="--brand: red"',
    );
    expectColor(await colorAt(view), RED);
    view.style.setProperty('--brand', 'blue');
    expectColor(await colorAt(view), BLUE);
    expectColor(await colorAt(view, 1.5), BLUE);
  });

  it('shows its back only when double-sided, and its front in a mirror', async () => {
    const view = await showScene(sheet('color="red" scale="-1 1 1"'));
    expectColor(await colorAt(view), RED);
    view.cameraPosition = '0 0 -10';
    expectColor(await colorAt(view), CLEAR);
    view.firstElementChild.doubleSided = true;
    expectColor(await colorAt(view), RED);
  });

  it('obeys depth-test and polygon-offset', async () => {
    const view = await showScene(
      sheet('color="red" polygon-offset="-1 -1"') + sheet('color="blue"') + flat('color="lime" position="0 0 -3"'),
    );
    expectColor(await colorAt(view), RED);
    view.children[0].polygonOffset = '1 1';
    expectColor(await colorAt(view), BLUE);
    view.children[2].depthTest = 'always';
    expectColor(await colorAt(view), LIME);
  });

  it('blends from far to near, whatever the order of the tags', async () => {
    const view = await showScene(
      sheet('color="#f008" position="0 0 1"') +
        sheet('color="blue" opacity="0.5"') +
        sheet('color="lime" position="0 0 -1"'),
    );
    expectColor(await colorAt(view), [136, 60, 60, 255]);
    view.children[1].position = '0 0 2';
    expectColor(await colorAt(view), [68, 60, 128, 255]);
  });

  it('adds without writing depth, and shows on a white page', async () => {
    const view = await showScene(
      sheet('color="red" blend="add"') + flat('color="blue" blend="add" size="1 1 3" position="0 0 -0.1"'),
    );
    expectColor(await colorAt(view), [255, 0, 255, 255]);
    expectColor((await screenshotOf(view)).at(...pixelOf(0.8, 0.8)), RED);
  });

  it('has a wireframe without diagonals', async () => {
    const view = await showScene(flat('size="2" color="red" wireframe line-width="2"'));
    expectColor(await colorAt(view), CLEAR);
    expectColor(await colorAt(view, 1, 0), RED);
  });

  it('takes one download of an image for all that name it, the right way up, with its holes', async () => {
    const url = await serve({
      'flag.png': png([
        ['red', 'lime'],
        ['blue', 'transparent'],
      ]),
    });
    const view = await showScene(sheet(`texture="${url}"`) + sheet(`texture="${url}" position="9 0 0" double-sided`));
    const picture = await pictureOf(view);
    [RED, LIME, BLUE, CLEAR].forEach((color, at) =>
      expectColor(picture.at(...pixelOf((at & 1) - 0.5, 0.5 - (at >> 1))), color),
    );
    expect(await fetchCount(url)).to.equal(1);
    expect(eventsOf(view.firstElementChild, 'load')).to.have.length(1);

    const body = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0" fill="blue"/></svg>';
    view.firstElementChild.texture = await serve({ 'a.svg': { body, headers: { 'content-type': 'image/svg+xml' } } });
    expectColor(await colorAt(view), BLUE);
    view.firstElementChild.texture = '/no-such.png';
    expectColor(await colorAt(view), WHITE);
    expect(warningsOf(view).join()).to.match(/^<gl-mesh>: its texture is left out. no-such.png was not found/);
  });

  it('follows a canvas, a video and an image, also through a lost context', async () => {
    const [first, second] = await Promise.all(['lime', 'blue'].map((color) => serve({ 'a.png': png([[color]]) })));
    const view = await showScene(`<canvas id="c" hidden></canvas><img id="i" src="${first}" hidden loading="lazy">
      <video id="v" muted hidden></video>${sheet('texture="#c"')}`);
    const [canvas, image, video, mesh] = view.children;
    const paint = (fillStyle) => Object.assign(canvas.getContext('2d'), { fillStyle }).fillRect(0, 0, 300, 150);
    paint('red');
    expectColor(await colorAt(view), RED);
    canvas.width = 7;
    paint('#408');
    expectColor(await colorAt(view), [68, 0, 136]);

    mesh.texture = '#i';
    expectColor(await colorAt(view), LIME);
    image.src = second;
    await nextEvent(image, 'load');
    expectColor(await colorAt(view), BLUE);
    expect(await changeAfterLoss(view)).to.equal(0);

    canvas.width = 64;
    video.srcObject = canvas.captureStream();
    const painting = setInterval(paint, 20, 'red');
    await video.play();
    mesh.texture = '#v';
    // A stream may start with a black frame.
    await until(async () => (await colorAt(view))[1] < 50 && (await colorAt(view))[0] > 200);
    expectColor(await colorAt(view), RED, 25);
    clearInterval(painting);
  });

  it('warns of pixels from another site, and of an id that nothing has', async () => {
    const url = fromOtherOrigin(await serve({ 'a.png': png([['lime']]) }));
    const view = await showScene(
      `<img id="far" src="${url}" hidden>${sheet('texture="#far" color="red"')}${flat('texture="#none" hidden')}`,
    );
    expectColor(await colorAt(view), RED);
    expect(warningsOf(view)).to.have.length(2);
    expect(warningsOf(view).join()).to.match(/"#none" was ignored.*#far holds pixels from another site/);
  });

  it("runs a page's shader, with the time and its parameters", async () => {
    const view = await showScene(
      `<script id="s" type="x-shader">
        const float PI = 3.14;
        vec3 displace(vec3 position) { return position + vec3(parameters.x, 0, 0); }
        vec4 paint(vec4 color) {
          if (uv.y > 0.9) discard;
          return vec4(step(0.5, uv.x), time / 4.0 + fwidth(PI), color.b, 1);
        }
      </script>
      <gl-mesh shape="plane" size="2" rotation="90 0 0" color="#008" shader="#s" shader-parameters="0.5"></gl-mesh>`,
      'time="2"',
    );
    expectColor(await colorAt(view, 1.5), [255, 128, 136]);
    expectColor(await colorAt(view, 0.5), [0, 128, 136]);
    expectColor(await colorAt(view, -0.5), CLEAR);
    view.firstElementChild.text = 'vec4 paint(vec4 color) { return vec4(worldNormal, 1); }';
    await view.drawComplete;
    expectColor(await colorAt(view, -0.5), BLUE);
    expect(await changeAfterLoss(view)).to.equal(0);
  });

  it('reports the line at which a shader fails, and draws the rest', async () => {
    const view = await showScene(`<script id="bad" type="x-shader">vec4 paint(vec4 color) {
        // The next line is the third.
        return nonsense;
      }</script>${flat('shader="#bad" color="blue"')}${flat('color="red" position="1.5 0 0"')}`);
    expect(warningsOf(view)).to.have.length(1);
    expect(warningsOf(view)[0]).to.match(/^<gl-mesh>: the shader #bad did not compile at line 3: .*nonsense/);
    expectColor(await colorAt(view), BLUE);
    expectColor(await colorAt(view, 1.5), RED);
  });
});
