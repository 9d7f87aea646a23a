// Not from `lit` itself, which would bring its templates to pages that have no use for them.
import { ReactiveElement } from '@lit/reactive-element';
import { tagOn } from './tag.js';

export { unsafeCSS, type CSSResultGroup } from '@lit/reactive-element';

/** A tag that shows HTML: a Lit element whose shadow root has its styles and a slot for its children. */
export class SlotTag extends tagOn(ReactiveElement as unknown as new () => ReactiveElement) {
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    root.append(document.createElement('slot'));
    return root;
  }
}
