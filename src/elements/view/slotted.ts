import type { Tag } from '../core/tag.js';
import { defineChildren } from './children.js';
import type { Stage } from './stage.js';

/** For a view inside another element's shadow root, whose children may be in the page before the slot that leads them in. */
export function watchSlots(stage: Stage, signal: AbortSignal): void {
  const { host: outer } = stage.host.getRootNode() as ShadowRoot;
  if (!outer) return;
  const adopt = () => {
    defineChildren(stage, outer);
    for (const tag of outer.querySelectorAll<Tag>('*'))
      if (tag.node && !tag.stage && tag.localName.startsWith('gl-')) tag.connectedCallback();
  };
  stage.host.addEventListener('slotchange', adopt, { signal });
  adopt();
}
