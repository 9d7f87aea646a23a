import { expect } from 'chai';
import { detailsOf, eventsOf, frames, mount, nextEvent, show } from '../../support/page.js';
import { pictureOf } from '../../support/pixels.js';
import { TAGS } from './tags.js';

const camelCase = (name) => name.replace(/-./g, (match) => match[1].toUpperCase());
const manifest = await (await fetch('/custom-elements.json')).json();
const declared = manifest.modules.flatMap((module) => module.declarations).map(({ tagName }) => tagName);

it('the contract covers every tag', () => {
  expect(Object.keys(TAGS)).to.have.members(declared);
});

for (const [name, { markup, visible, view: isView }] of Object.entries(TAGS)) {
  describe(`the contract of <${name}>`, () => {
    const { attributeTable: table, observedAttributes } = customElements.get(name);
    const attributes = observedAttributes.filter((attribute) => attribute !== 'hidden');
    const flags = attributes.filter((attribute) => table[camelCase(attribute)].fallback === false);
    const checked = attributes.filter((attribute) => table[camelCase(attribute)].parse('?!') === undefined);

    async function showTag(given = '') {
      const view = await show(markup(given));
      return { view, tag: view.id === 'it' ? view : view.querySelector('#it') };
    }

    it('has a property for each attribute, which takes its own value back', () => {
      const tag = document.createElement(name);
      for (const property of attributes.map(camelCase)) {
        expect(property in tag, property).to.equal(true);
        const value = tag[property];
        tag[property] = value;
        expect(tag[property], property).to.deep.equal(value);
      }
    });

    it('reads booleans as HTML and frameworks write them', () => {
      const tag = document.createElement(name);
      for (const attribute of flags) {
        const property = camelCase(attribute);
        expect(tag[property], attribute).to.equal(false);
        for (const [written, meant] of [
          ['', true],
          ['false', false],
          [' TRUE ', true],
          ['False', false],
          [attribute, true],
        ]) {
          tag.setAttribute(attribute, written);
          expect(tag[property], `${attribute}="${written}"`).to.equal(meant);
        }
        for (const [assigned, meant] of [
          [false, false],
          [true, true],
          [null, false],
          ['true', true],
          [undefined, false],
        ]) {
          tag[property] = assigned;
          expect(tag[property], `${property} = ${assigned}`).to.equal(meant);
        }
      }
    });

    it('keeps the default for what it cannot read, and warns once of each', async () => {
      const { view, tag } = await showTag();
      const { tag: bare } = await showTag();
      for (const attribute of checked) bare.removeAttribute(attribute);
      for (const attribute of [...checked, ...checked]) tag.setAttribute(attribute, '?!');
      await view.drawComplete;
      const messages = detailsOf(view, 'warning').map(({ message }) => message);
      expect(messages).to.have.length(checked.length);
      for (const attribute of checked) {
        const property = camelCase(attribute);
        if (attribute !== 'time') expect(tag[property], attribute).to.deep.equal(bare[property]);
        const message = messages.find((text) => text.startsWith(`<${name}>: ${attribute}=`));
        expect(message).to.include(`expected ${table[property].form}`);
      }
    });

    for (const [attribute, value] of Object.entries(visible)) {
      it(`takes ${attribute} live, as an attribute or a property, and gives it up again`, async () => {
        const property = camelCase(attribute);
        const { view, tag } = await showTag();
        const plain = await pictureOf(view);
        expect(plain.find((_red, _green, _blue, alpha) => alpha > 0).count).to.be.above(50);

        tag.setAttribute(attribute, value);
        const changed = await pictureOf(view);
        expect(changed.differenceFrom(plain)).to.be.above(0.2);

        const typed = tag[property];
        const drawn = view.stats.frames;
        tag[property] = typed;
        tag.setAttribute(attribute, ` ${value} `);
        await view.drawComplete;
        expect(view.stats.frames, 'frames after an equal value').to.equal(drawn);

        for (const clear of [
          () => tag.removeAttribute(attribute),
          () => (tag[property] = null),
          () => (tag[property] = undefined),
        ]) {
          tag[property] = typed;
          expect((await pictureOf(view)).differenceFrom(changed)).to.equal(0);
          clear();
          expect((await pictureOf(view)).differenceFrom(plain)).to.equal(0);
        }
      });
    }

    it('takes properties that were set before it was defined', async () => {
      const [attribute, value] =
        Object.entries(visible)[0] ?? (table.placement ? ['placement', 'right'] : ['position', '1 2 3']);
      const template = Object.assign(document.createElement('template'), { innerHTML: markup('') });
      const early = template.content.querySelector('#it');
      early[camelCase(attribute)] = value;
      mount('<div></div>').append(template.content);
      const { tag } = await showTag(`${attribute}="${value}"`);
      expect(Object.hasOwn(early, camelCase(attribute))).to.equal(false);
      expect(early[camelCase(attribute)]).to.deep.equal(tag[camelCase(attribute)]);
    });

    it('is moved in the page without loading again, and then lies idle', async () => {
      const { view } = await showTag();
      const before = await pictureOf(view);
      const loads = eventsOf(view, 'load').length;
      view.parentElement.append(document.createElement('hr'), view);
      expect((await pictureOf(view)).differenceFrom(before)).to.equal(0);
      expect(eventsOf(view, 'load')).to.have.length(loads);
      await frames(3);
      const drawn = view.stats.frames;
      await frames(3);
      expect(view.stats.frames).to.equal(drawn);
      expect(detailsOf(view, 'warning')).to.deep.equal([]);
    });

    it('comes back from a lost context with the same pixels', async () => {
      const { view } = await showTag();
      const before = await pictureOf(view);
      view.loseContext();
      await nextEvent(view, 'context-restored');
      expect((await pictureOf(view)).differenceFrom(before)).to.equal(0);
    });

    if (isView) {
      it('fills its container at 16 : 9', async () => {
        const view = mount(`<section style="width: 320px"><${name}></${name}></section>`).firstChild;
        view.closest('.mount').className = '';
        expect([view.offsetWidth, view.offsetHeight]).to.deep.equal([320, 180]);
      });
    } else {
      it('warns once when no view is around it', async () => {
        const tag = mount(`<${name}></${name}>`);
        await frames();
        expect(
          detailsOf(tag, 'warning')
            .map(({ message }) => message)
            .join(),
        ).to.match(new RegExp(`^<${name}>[^,]*outside a view[^,]*$`));
      });
    }
  });
}
