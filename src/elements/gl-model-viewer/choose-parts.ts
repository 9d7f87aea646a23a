import { attributeName } from '../core/attribute-store.js';
import { fire } from '../core/events.js';
import { matcherOf } from '../model/named-parts.js';
import type { ViewerModel } from './features.js';

/** Sets what the visitor has chosen, as an attribute too so that the page's styles can follow it. */
export function chooseParts(
  { tag, values }: ViewerModel,
  property: 'hiddenParts' | 'selectedParts',
  names: string[],
): void {
  if (`${names}` === `${values[property]}`) return;
  if (names.length) tag.setAttribute(attributeName(property), names.join(', '));
  else tag.removeAttribute(attributeName(property));
  // Names that have commas stay whole.
  Object.assign(tag, { [property]: names });
  fire(tag, 'parts-change', { hidden: values.hiddenParts, selected: values.selectedParts });
}

/** As in a file manager: a click selects one part alone, and with Shift or Ctrl adds it or takes it away. */
export function selectPart(model: ViewerModel, part: string, event: MouseEvent | KeyboardEvent): void {
  const isSelected = matcherOf(model.values.selectedParts);
  const adds = event.shiftKey || event.ctrlKey || event.metaKey;
  const wanted = (name: string) => (adds ? isSelected(name) !== (name === part) : name === part);
  chooseParts(model, 'selectedParts', model.info?.parts.filter(wanted) ?? []);
}
