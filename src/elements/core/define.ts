/** Leaves the name alone if another copy of the library has it. On a server, Lit supplies the registry. */
export function define(name: string, tag: CustomElementConstructor): void {
  if (!customElements.get(name)) customElements.define(name, tag);
}
