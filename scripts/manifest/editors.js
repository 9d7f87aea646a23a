import { helpFor, keywordsOf } from './describe.js';

const markdown = (value) => ({ kind: 'markdown', value });
const isFlag = ({ type }) => type.text === 'boolean';

/** For VS Code's `html.customData` setting. */
export const customData = (tags) => ({
  version: 1.1,
  tags: tags.map(({ tagName, description, attributes }) => ({
    name: tagName,
    description: markdown(description),
    attributes: attributes.map((attribute) => ({
      name: attribute.name,
      description: markdown(helpFor(attribute)),
      // The set that stands for "no value".
      valueSet: isFlag(attribute) ? 'v' : undefined,
      values: keywordsOf(attribute)?.map((name) => ({ name })),
    })),
  })),
});

const webAttribute = (attribute) => ({
  name: attribute.name,
  description: helpFor(attribute),
  default: attribute.default,
  value: {
    kind: 'plain',
    type: isFlag(attribute) || keywordsOf(attribute) ? attribute.type.text : 'string',
    required: !attribute.bare,
  },
});

const webMember = ({ name, description, type }) => ({ name, description, type: type.text });

/** For JetBrains' editors, which find it through package.json. */
export const webTypes = (tags, { name, version }) => ({
  name,
  version,
  'js-types-syntax': 'typescript',
  'description-markup': 'markdown',
  contributions: {
    html: {
      elements: tags.map((tag) => ({
        name: tag.tagName,
        description: tag.description,
        source: { module: name, symbol: tag.name },
        attributes: tag.attributes.map(webAttribute),
        js: {
          properties: tag.members.filter(({ kind }) => kind === 'field').map(webMember),
          events: tag.events.map(webMember),
        },
      })),
    },
  },
});
