const given = new WeakMap<Element, Set<string>>();

export const wasOffered = (tag: Element): boolean => given.has(tag);

/** Sets attributes such as a role, and removes those that are falsy. Any that the page has set stay as they are. */
export function offerAttributes(tag: Element, wanted: Record<string, string | false>): void {
  const ours = given.get(tag) ?? new Set();
  given.set(tag, ours);
  for (const [name, value] of Object.entries(wanted)) {
    if (tag.hasAttribute(name) && !ours.has(name)) continue;
    ours[value ? 'add' : 'delete'](name);
    if (value) tag.setAttribute(name, value);
    else tag.removeAttribute(name);
  }
}
