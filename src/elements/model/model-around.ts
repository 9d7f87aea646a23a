import type { Node } from '../../scene/node.js';
import type { ModelController } from './model-controller.js';

/** That of the nearest tag that shows a model, from a node's own upward. */
export function modelAround(node?: Node): ModelController | undefined {
  return node && ((node.owner as { modelController?: ModelController })?.modelController ?? modelAround(node.parent));
}
