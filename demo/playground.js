import '../dist/browser/gl-elements.js';
import { controlFor } from './playground-controls.js';

/** What each tag starts as. */
const STARTS = {
  'gl-model-viewer': '<gl-model-viewer src="assets/chair.glb" alt="An armchair"></gl-model-viewer>',
  'gl-scene': `<gl-scene alt="A hut on an island" camera-orbit="30deg 75deg 70%">
  <gl-skybox sun="70 20"></gl-skybox>
  <gl-model src="assets/hut.obj"></gl-model>
</gl-scene>`,
  'gl-particles': '<gl-particles preset="fire"></gl-particles>',
  'gl-water': '<gl-water preset="ocean"></gl-water>',
  'gl-skybox': '<gl-skybox alt="The sky"></gl-skybox>',
};
const PANORAMA = /\.(jpe?g|png|webp|avif|hdr)$/i;

const manifest = await (await fetch('../custom-elements.json')).json();
const tags = manifest.modules.flatMap((module) => module.declarations).filter(({ tagName }) => tagName in STARTS);
const isCommon = ({ name }) => tags.every((tag) => tag.attributes.some((other) => other.name === name));
const [menu, stage, message, markup, form] = ['#tag', '#stage', '#message', '#markup', 'form'].map((selector) =>
  document.querySelector(selector),
);

/** The markup as its author would write it. A template's tags never come alive, so they gain no attributes of their own. */
const written = document.createElement('template');

function write(name, value) {
  const tag = written.content.firstElementChild;
  if (value === null) tag.removeAttribute(name);
  else tag.setAttribute(name, value);
  markup.textContent = written.innerHTML.replaceAll('=""', '');
}

function choose(tagName) {
  menu.value = tagName;
  markup.textContent = written.innerHTML = STARTS[tagName];
  message.textContent = '';
  stage.replaceChildren(written.content.cloneNode(true));
  const view = stage.firstElementChild;
  const control = (attribute) =>
    controlFor(attribute, view.getAttribute(attribute.name), (value) => {
      message.textContent = '';
      if (value === null) view.removeAttribute(attribute.name);
      else view.setAttribute(attribute.name, value);
      write(attribute.name, value);
    });
  const { attributes } = tags.find((tag) => tag.tagName === tagName);
  const own = attributes.filter((attribute) => !isCommon(attribute) && attribute.name !== 'hidden');
  const common = Object.assign(document.createElement('details'), { open: !own.length });
  common.append(
    Object.assign(document.createElement('summary'), { textContent: 'Camera, light and HUD' }),
    ...attributes.filter(isCommon).map(control),
  );
  form.replaceChildren(common, ...own.map(control));
}

function open(files) {
  if (!files.length) return;
  const model = files.find(({ name }) => /\.(glb|gltf|obj|stl|ply|zip|gz)$/i.test(name));
  const panorama = !model && files.find(({ name }) => PANORAMA.test(name));
  const tagName = panorama ? 'gl-skybox' : 'gl-model-viewer';
  if (menu.value !== tagName) choose(tagName);
  const view = stage.firstElementChild;
  if (panorama) view.setAttribute('src', URL.createObjectURL(panorama));
  else view.open(files);
  if (!(panorama || model)) return;
  write('src', (form.elements.src.value = (panorama || model).name));
  write('alt', (form.elements.alt.value = view.alt = 'Describe it here'));
}

for (const tagName of Object.keys(STARTS)) menu.add(new Option(`<${tagName}>`, tagName));
menu.addEventListener('change', () => choose(menu.value));
document.querySelector('#files').addEventListener('change', ({ target }) => open([...target.files]));
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  event.preventDefault();
  open([...event.dataTransfer.files]);
});
stage.addEventListener('warning', ({ detail }) => (message.textContent = detail.message));
document.querySelector('#copy').addEventListener('click', async () => {
  await navigator.clipboard.writeText(markup.textContent);
  message.textContent = 'Copied.';
});
choose('gl-model-viewer');
