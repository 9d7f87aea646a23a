import { helpFor, keywordsOf } from './describe.js';

/** What a list's parser takes besides text and its own value, by the words that it describes itself in. */
const LISTS = [
  [/^1\b.* numbers/, 'number'],
  [/numbers/, 'ArrayLike<number>'],
  [/colours|URLs|names/, 'readonly string[]'],
];

/** What `camera.orbit` gives. */
const ORBIT = '{ theta: number; phi: number; radius: number }';

const comment = (attribute) => `/** ${helpFor(attribute).replaceAll('*/', '*\\/')} */`;
const valueOf = (tag, { fieldName }) => `${tag.name}['values']['${fieldName}']`;

/** Keywords and flags take no other text, so that a misspelling is an error. */
function takenBy(tag, attribute) {
  const closed = keywordsOf(attribute) || attribute.type.text === 'boolean';
  return [
    valueOf(tag, attribute),
    ...(closed ? [] : ['string']),
    ...(attribute.bare ? ['boolean', "''", "'true'", "'false'"] : []),
    ...LISTS.filter(([words]) => words.test(attribute.summary)).map(([, type]) => type),
    'null',
    'undefined',
  ].join(' | ');
}

/** Ours come first, as HTML has other events by the names `load`, `error` and `progress`. */
const listening = (method, options) =>
  [
    `<Type extends keyof TagEvents>(type: Type, listener: (this: this, event: TagEvents[Type]) => unknown`,
    '(type: string, listener: EventListenerOrEventListenerObject',
  ].map((start) => `${method}${start}, options?: boolean | ${options}): void;`);

/**
 * Members that merge into a tag's class: its typed events, and accessors, since a property takes more than it gives
 * and the source's mapped types cannot say so. The class's `declarations` may have accessors of their own.
 */
export function membersOf(tag, declarations) {
  const accessors = tag.attributes.flatMap((attribute) => {
    const { name, type, inheritedFrom } = tag.members.find((member) => member.attribute === attribute.name);
    if (inheritedFrom || declarations.includes(` get ${name}(`)) return [];
    const orbit = attribute.summary.startsWith('theta phi radius') ? ` | ${ORBIT}` : '';
    return [
      comment(attribute),
      `get ${name}(): ${valueOf(tag, attribute)}${type.text.endsWith('| boolean') ? ' | boolean' : ''};`,
      `set ${name}(value: ${takenBy(tag, attribute)}${orbit});`,
    ];
  });
  const members = [
    ...accessors,
    ...listening('addEventListener', 'AddEventListenerOptions'),
    ...listening('removeEventListener', 'EventListenerOptions'),
  ];
  return `import type { TagEvents } from '../core/events.js';\nexport interface ${tag.name} {\n${members.join('\n')}\n}\n`;
}

/** For each tag, what a template may give it: by the attributes' names, and by the properties'. */
export function attributeTypes(tags) {
  const listing = (title, key) => {
    const entries = tags.map((tag) => {
      const lines = tag.attributes.map((each) => `${comment(each)}\n'${each[key]}'?: ${takenBy(tag, each)};`);
      return `'${tag.tagName}': {\n${lines.join('\n')}\n};`;
    });
    return `export interface ${title} {\n${entries.join('\n')}\n}`;
  };
  return `import type { EventDetails, ${tags.map(({ name }) => name).join(', ')} } from '../gl-elements.js';
${listing('Attributes', 'name')}
${listing('Properties', 'fieldName')}
export type TagName = keyof Attributes;
export type ElementOf<Tag extends TagName> = HTMLElementTagNameMap[Tag];
export type Listener<Tag extends TagName, Type extends keyof EventDetails> = (
  event: CustomEvent<EventDetails[Type]> & { currentTarget: ElementOf<Tag> },
) => void;
/** Every tag takes all of them, as events come up from the tags inside it. */
export type Listeners<Tag extends TagName, Prefix extends string> = {
  [Type in keyof EventDetails as \`\${Prefix}\${Type}\`]?: Listener<Tag, Type> | undefined;
};
export type Merged<Common, Own> = Omit<Common, keyof Own> & Own;
`;
}

/** Goes with the declaration of `EventDetails`. */
export const TAG_EVENTS = `export type TagEvents = Omit<HTMLElementEventMap, keyof EventDetails> & {
  [Type in keyof EventDetails]: CustomEvent<EventDetails[Type]>;
};
`;
