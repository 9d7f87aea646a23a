// Makes a form control for an attribute, from what the manifest says that it takes.
const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

function inputFor({ summary, default: fallback = '' }, value) {
  if (summary.startsWith('true, false')) return create('input', { type: 'checkbox', checked: value !== null });
  const [, words] = /^one of (.*)/.exec(summary) ?? [];
  if (words) {
    const select = create('select');
    for (const word of ['', ...words.split(', ')]) select.add(new Option(word || `default (${fallback})`, word));
    return Object.assign(select, { value: value ?? '' });
  }
  const [, min, max] = /^a number from 0 to 1\b/.test(summary) ? [summary, 0, 1] : [];
  if (max) return create('input', { type: 'range', min, max, step: 0.01, value: value ?? (fallback || 0.5) });
  if (summary === 'a CSS colour') return create('input', { type: 'color', value: value ?? '#888888' });
  return create('input', { value: value ?? '', placeholder: fallback || summary, spellcheck: false });
}

/** `onChange` gets the attribute's new text, or `null` for none. */
export function controlFor(attribute, value, onChange) {
  const input = Object.assign(inputFor(attribute, value), { name: attribute.name });
  // Half-typed text would be refused, or fetched.
  input.addEventListener(input.type === 'text' ? 'change' : 'input', () =>
    onChange(input.type === 'checkbox' ? (input.checked ? '' : null) : input.value || null),
  );
  const label = create('label', { title: `${attribute.description} It takes ${attribute.summary}.` });
  label.append(create('code', { textContent: attribute.name }), input);
  return label;
}
