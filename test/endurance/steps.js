// The random things that the soak does to a page.
import { CUBE_OBJ, png, serve, sphereObj } from '../support/fixtures.js';

const VIEWS = ['gl-model-viewer', 'gl-scene', 'gl-particles', 'gl-water', 'gl-skybox'];
const CHILDREN = [
  'gl-model',
  'gl-mesh',
  'gl-group',
  'gl-light',
  'gl-camera',
  'gl-hud',
  'gl-hotspot',
  'gl-material',
  ...VIEWS.slice(2),
  'div',
];
const [MOST_VIEWS, MOST_CHILDREN] = [3, 12];

const cut = await serve({ 'cut.obj': { body: sphereObj(), cut: true } });
const image = await serve({ 'sky.png': png([['teal', 'gold']]) });
const MODELS = [
  await serve({ 'cube.obj': CUBE_OBJ }),
  // Large enough for a worker.
  await serve({ 'ball.obj': sphereObj(56) }),
  '/demo/assets/gearbox.glb',
  '/demo/assets/gyroscope.glb',
  '/demo/assets/bracket.stl',
  '/missing.glb',
  cut,
];
const IMAGES = [image, await serve({ 'wide.png': png([['red', 'blue']], 16) }), '/missing.png', cut];

/** For attributes that take any text, and those whose words the table does not list. */
const TEXTS = {
  texture: [...IMAGES, '#nothing'],
  'environment-image': [...IMAGES, 'none'],
  'skybox-image': IMAGES,
  poster: [image],
  faces: [
    Array(6)
      .fill(await serve({ 'face.png': png([['olive']]) }))
      .join(' '),
  ],
  'hidden-parts': ['Base', 'Output, Ball'],
  'selected-parts': ['Sun gear', 'Cushion, Bracket'],
  follow: ['Carrier', 'Ball'],
  name: ['Steel', 'Brass'],
  'variant-name': ['Lacquer'],
  'animation-name': ['*', 'Pulse'],
  hud: ['toolbar stats', 'axes grid views', 'parts dimensions animation explode section', 'none'],
  section: ['x 40%', '0 1 1 0'],
  waves: ['0.2 5 30; 0.1 2 100'],
  positions: ['0 1 0, -1 0 0, 1 0 0'],
};
const ANY = [
  '',
  'false',
  '0',
  '0.4',
  '1',
  '2',
  '-1',
  '30',
  '0.5 2',
  '1 0.5 2',
  '0 0 0',
  '-2 1 0.5',
  '40 60 120%',
  'red',
  '#08f8',
  'auto',
  '?!',
];

const camelCase = (name) => name.replace(/-./g, (match) => match[1].toUpperCase());

/** Gives a function that takes one step in `page`. */
export function stepper(page, random) {
  const oneOf = (list) => list[Math.floor(random() * list.length)];
  const all = () => [...page.querySelectorAll('*')];
  const tags = () => all().filter((tag) => tag.constructor.attributeTable);
  const children = () => all().filter((tag) => tag.parentElement !== page);
  const removed = [];

  function valueFor(tag, name) {
    if (name === 'src') return oneOf(tag.localName === 'gl-skybox' ? IMAGES : MODELS);
    // Which of two surfaces in the very same place shows is left to the order in which they came.
    if (name === 'position') return [0, 0, 0].map(() => (2 * random() - 1).toFixed(3)).join(' ');
    if (TEXTS[name]) return oneOf(TEXTS[name]);
    const type = tag.constructor.attributeTable[camelCase(name)];
    const words = /^one of (.*)/.exec(type.form)?.[1].split(', ');
    const taken =
      words ?? ANY.filter((value) => type.parse(value) !== undefined && !(name === 'pixel-ratio' && value > 2));
    return oneOf(random() < 0.05 || !taken.length ? ['?!'] : taken);
  }

  function change(tag = oneOf(tags()), name = tag && oneOf(tag.constructor.observedAttributes)) {
    tag?.setAttribute(name, valueFor(tag, name));
  }

  function add() {
    const isView = page.children.length < MOST_VIEWS;
    if (!isView && children().length >= MOST_CHILDREN) return;
    const tag = document.createElement(oneOf(isView ? VIEWS : CHILDREN));
    if (tag.localName.startsWith('gl-model')) change(tag, 'src');
    if ('position' in tag) change(tag, 'position');
    (isView ? page : oneOf(all())).append(tag);
  }

  function move(tag = oneOf(children())) {
    const parent = tag && oneOf(all().filter((other) => !tag.contains(other)));
    parent?.insertBefore(tag, oneOf([null, parent.firstChild]));
  }

  function forget(tag = oneOf(tags())) {
    const given = tag
      ?.getAttributeNames()
      .filter((name) => tag.constructor.observedAttributes.includes(name) && !/^(src|position)$/.test(name));
    if (given?.length) tag.removeAttribute(oneOf(given));
  }

  const aView = (act) => () => page.firstChild && act(oneOf([...page.children]));
  const weighted = [
    [110, () => change()],
    [70, () => forget()],
    [24, add],
    [10, () => move()],
    [
      8,
      () => {
        removed[0] = oneOf(all());
        removed[0]?.remove();
      },
    ],
    [3, () => removed[0] && !VIEWS.slice(0, 2).includes(removed[0].localName) && move(removed.pop())],
    [3, aView((view) => page.append(view))],
    [12, () => change(oneOf(tags().filter((tag) => 'src' in tag)) ?? null, 'src')],
    [
      5,
      aView((view) =>
        Object.assign(view.style, { width: `${oneOf([0, 24, 40, 56])}px`, height: `${oneOf([24, 40])}px` }),
      ),
    ],
    [5, aView((view) => (view.style.display = oneOf(['', '', 'none'])))],
    [2, aView((view) => void view.pick(12, 12))],
    [0.3, aView((view) => view.loseContext())],
  ];
  const total = weighted.reduce((sum, [weight]) => sum + weight, 0);
  return () => {
    let left = random() * total;
    weighted.find(([weight]) => (left -= weight) < 0)[1]();
  };
}
