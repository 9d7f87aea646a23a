import type { Node } from '../../scene/node.js';
import { pickAt } from '../view/picking.js';
import type { Stage } from '../view/stage.js';
import type { SolidTag } from './solid.js';

const DEGREES_PER_HEIGHT = 270;

/** The nearest tag with `drag-rotate` that is `element` or holds it. */
function draggable(element?: HTMLElement): SolidTag | undefined {
  let node: Node | undefined = (element as SolidTag | undefined)?.node;
  while (node && !(node.owner as SolidTag | undefined)?.dragRotate) node = node.parent;
  return node?.owner as SolidTag | undefined;
}

/** A stage's service that takes a drag from the camera when it starts on a tag with `drag-rotate`. */
export class DragRotate {
  constructor(stage: Stage) {
    const { surface } = stage;
    let held: SolidTag | undefined;
    let last: PointerEvent | undefined;
    let pressed: PointerEvent | undefined;
    // The first pick downloads its code, and the camera would turn in the meantime.
    stage.track(import('../model/mesh-picker.js'));

    const follow = (event: PointerEvent) => {
      const degrees = DEGREES_PER_HEIGHT / surface.clientHeight;
      const [dx, dy] = [event.clientX - last!.clientX, event.clientY - last!.clientY];
      last = event;
      if (!dx && !dy) return;
      held?.turning!.turn(stage.viewpoint.camera, dx * degrees, dy * degrees);
      stage.status.set('handled', true);
    };

    surface.addEventListener('pointerdown', async (event) => {
      // A second finger is for the camera.
      held = undefined;
      pressed = event.isPrimary && !event.button && !document.pointerLockElement ? event : undefined;
      const tag = pressed && draggable((await pickAt(stage, event.offsetX, event.offsetY))?.element);
      if (!tag || pressed !== event) return;
      // The controls let go of the pointer, as they do when the browser takes it.
      surface.dispatchEvent(new PointerEvent('pointercancel', { pointerId: event.pointerId }));
      if (event.isTrusted) surface.setPointerCapture(event.pointerId);
      held = tag;
      last = pressed = event;
    });
    surface.addEventListener('pointermove', (event) => held && event.pointerId === last!.pointerId && follow(event));
    for (const type of ['pointerup', 'pointercancel'])
      surface.addEventListener(type, () => (held = pressed = undefined));
    // Only this keeps a finger from scrolling the page, since `touch-action` is settled before the pick is.
    surface.addEventListener('touchmove', (event) => held && event.cancelable && event.preventDefault(), {
      passive: false,
    });
  }
}
