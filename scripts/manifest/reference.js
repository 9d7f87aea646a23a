const code = (text) => (text ? `\`${text}\`` : '');
const row = (...cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
const table = (headings, rows) =>
  rows.length ? [row(...headings), row(...headings.map(() => '---')), ...rows, ''].join('\n') : '';

const attributeRow = (attribute) =>
  row(code(attribute.name), attribute.description, attribute.summary, code(attribute.default));

function memberRow({ name, description, parameters, type, return: result }) {
  const list = parameters?.map((parameter) => parameter.name + (parameter.optional ? '?' : '')).join(', ');
  return row(code(parameters ? `${name}(${list})` : name), code((result?.type ?? type).text), description);
}

const rowsOf = (tag) => ({
  attributes: tag.attributes.map(attributeRow),
  members: tag.members.filter((member) => !member.attribute).map(memberRow),
});

const tablesOf = ({ attributes, members }) => [
  table(['Attribute', 'Meaning', 'Takes', 'Default'], attributes),
  table(['Member', 'Type', 'Meaning'], members),
];

/** The reference as Markdown. What all views have in common stands once. */
export function referenceFor(tags) {
  const views = tags.filter((tag) => tag.members.some(({ name }) => name === 'drawComplete'));
  const inAllViews = (kind) =>
    rowsOf(views[0])[kind].filter((line) => views.every((view) => rowsOf(view)[kind].includes(line)));
  const common = { attributes: inAllViews('attributes'), members: inAllViews('members') };
  const events = new Map(tags.flatMap((tag) => tag.events).map((event) => [event.name, event]));

  const section = (tag) => {
    const own = (kind) => rowsOf(tag)[kind].filter((line) => !(views.includes(tag) && common[kind].includes(line)));
    return [
      `## \`<${tag.tagName}>\`\n`,
      `${tag.description}${views.includes(tag) ? ' It also has all that [every view](#every-view) has.' : ''}\n`,
      ...tablesOf({ attributes: own('attributes'), members: own('members') }),
      tag.events.length ? `Fires ${tag.events.map(({ name }) => code(name)).join(', ')}.\n` : '',
    ];
  };

  return [
    '# Reference\n',
    'Made from the source by `npm run manifest`. [Views](views.md) gives the rules that hold for every attribute.\n',
    '## Every view\n',
    ...tablesOf(common),
    ...tags.flatMap(section),
    '## Events\n',
    table(
      ['Event', 'Type', 'When'],
      [...events.values()].map(({ name, type, description }) => row(code(name), code(type.text), description)),
    ),
  ]
    .filter(Boolean)
    .join('\n');
}
