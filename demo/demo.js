// What every demo page shares: a link home, its own source below it, and controls that set attributes.
import '../dist/browser/gl-elements.js';

// <input data-for="#id" name="attribute"> keeps that attribute at its value. Several with one name make a list.
document.addEventListener('input', ({ target: { dataset, name } }) => {
  if (!dataset?.for) return;
  const controls = [...document.getElementsByName(name)].filter((control) => control.dataset.for === dataset.for);
  const values = controls.map((control) => (control.type === 'checkbox' ? control.checked : control.value));
  for (const tag of document.querySelectorAll(dataset.for)) tag.setAttribute(name, values.join(' '));
});

const source = await (await fetch(location.href)).text();
const example = /<main>\n([^]*?)\s*<\/main>/.exec(source)[1];
const indent = /^ */.exec(example)[0];

const create = (tag, properties) => Object.assign(document.createElement(tag), properties);
const navigation = create('nav');
navigation.append(create('a', { href: './', textContent: 'All demos' }));
const listing = create('section', { ariaLabel: 'Source' });
listing.append(
  create('h2', { textContent: 'Source' }),
  create('pre', { textContent: example.replace(new RegExp(`^${indent}`, 'gm'), '') }),
);
document.body.prepend(navigation);
document.body.append(listing);
