import { FIELD_OF_VIEW_DEG, ORBIT_DEG_PER_S, ourView } from '../harness/contenders.js';
import { packedFile } from '../harness/inputs.js';
import { FRAMES, LOAD } from '../harness/measures.js';

const aframe = packedFile('aframe', '1.8.0', 'dist/aframe-master.min.js');
const MOVING = 500;
const CHANGES = 2000;
const SPACING_METRES = 2;

/** A cube of 1 m boxes, each with its own colour and turn. Both libraries take these attributes in the same words. */
function boxes(tag, count) {
  const side = Math.ceil(Math.cbrt(count));
  const markup = Array.from({ length: count }, (_, index) => {
    const cell = [index % side, Math.floor(index / side) % side, Math.floor(index / side ** 2)];
    const position = cell.map((step) => (step - (side - 1) / 2) * SPACING_METRES).join(' ');
    // An odd factor gives every index a different colour.
    const color = ((index * 0x9e3779) & 0xffffff).toString(16).padStart(6, '0');
    return `<${tag} position="${position}" rotation="0 ${(index * 37) % 90} 0" color="#${color}"></${tag}>`;
  });
  return markup.join('\n');
}

const cameraFor = (count) => ({
  target: [0, 0, 0],
  theta: 25,
  phi: 65,
  radius: Math.cbrt(count) * SPACING_METRES * 3.2,
});

/** Bobs every tenth box, each by its library's quickest documented way. */
const bob = (tag, getPosition, setPosition) => `
  const moving = [...view.querySelectorAll('${tag}')].filter((_, index) => index % 10 === 0).slice(0, ${MOVING});
  const starts = moving.map((box) => ${getPosition});
  const step = (now) => {
    moving.forEach((box, index) => {
      const [x, start, z] = starts[index];
      const y = start + Math.sin(now / 200 + index) / 2;
      ${setPosition};
    });
    requestAnimationFrame(step);
  };
  requestAnimationFrame(step);`;

const ours = (count, setPosition) =>
  ourView('gl-scene', {
    children: boxes('gl-mesh', count),
    camera: cameraFor(count),
    orbit: !setPosition,
    move: setPosition && bob('gl-mesh', 'box.position', setPosition),
  });

function theirs(count, moving) {
  const { theta, phi, radius } = cameraFor(count);
  const orbit = `rig.setAttribute('animation', 'property: rotation; to: ${phi - 90} ${theta + 360} 0; dur: ${360_000 / ORBIT_DEG_PER_S}; easing: linear; loop: true');`;
  return {
    name: 'A-Frame',
    head: `<script src="${aframe}"></script>`,
    body: `<a-scene id="view" embedded renderer="antialias: true" xr-mode-ui="enabled: false"
        loading-screen="enabled: false" device-orientation-permission-ui="enabled: false">
        <a-entity id="rig" rotation="${phi - 90} ${theta} 0">
          <a-entity camera="fov: ${FIELD_OF_VIEW_DEG}; near: ${radius / 10}; far: ${radius * 10}" position="0 0 ${radius}"></a-entity>
        </a-entity>
        ${boxes('a-box', count)}
      </a-scene>
      <script type="module">
        bench.move = () => { ${moving ? bob('a-box', 'box.object3D.position.toArray()', 'box.object3D.position.set(x, y, z)') : orbit} };
        view.object3D.onAfterRender = () => {
          if (view.renderer.info.render.calls < ${count} * 0.9) return;
          view.object3D.onAfterRender = () => {};
          bench.ready();
        };
      </script>`,
  };
}

const sides = (count) => ({ ours: ours(count), peers: [theirs(count)] });
const usual = 'Load and orbit 5,000 boxes';

/** Moves and recolours one box after another, and has the world brought up to date each time. Nothing is drawn meanwhile. */
function changing(count) {
  const page = ours(count);
  const task = `<script>
    bench.task = async () => {
      const boxes = [...view.children];
      const start = performance.now();
      for (let change = 0; change < ${CHANGES}; change++) {
        const box = boxes[(change * 7919) % boxes.length];
        box.position = box.position.map((term) => term + (Math.random() - 0.5) / 100);
        box.color = '#' + (0x100000 + Math.floor(Math.random() * 0xefffff)).toString(16);
        view.project(box.position);
      }
      return { ms: performance.now() - start };
    };
  </script>`;
  return { ...page, body: page.body + task };
}

export default [
  {
    title: usual,
    ...sides(5000),
    classic: true,
    targets: {
      ...LOAD,
      picture: { times: 3 },
      script: { times: 5 },
      ...FRAMES,
      frame: { times: 3 },
      drawCalls: { atMost: 20 },
    },
  },
  {
    title: 'Load and orbit 50,000 boxes',
    ...sides(50_000),
    tenTimes: usual,
    heavy: true,
    targets: { ...LOAD, ...FRAMES },
  },
  {
    title: `Move ${MOVING} of 5,000 boxes, by property`,
    ours: [
      ours(5000, 'box.position = [x, y, z]'),
      { ...ours(5000, "box.setAttribute('position', `${x} ${y} ${z}`)"), variant: 'by attribute' },
    ],
    peers: [theirs(5000, true)],
    targets: FRAMES,
  },
  {
    title: `Change one of 50,000 boxes, ${CHANGES} times`,
    noPicture: true,
    heavy: true,
    ours: [changing(50_000), { ...changing(50), variant: 'among 50' }],
    peers: [],
    targets: { time: {} },
  },
];
