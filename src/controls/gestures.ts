export interface GestureListener {
  start(event: PointerEvent): void;
  /** CSS pixels. `secondary` is a drag with two fingers, another button or a modifier key. */
  drag(dx: number, dy: number, secondary: boolean, event: PointerEvent): void;
  /** Above 1 when the fingers spread. */
  pinch(factor: number): void;
  /** `cancelled` when the browser took the gesture to scroll the page. */
  end(cancelled: boolean, event: PointerEvent): void;
}

/** Turns an element's pointer events into drags and pinches, until `signal` aborts. */
export function listenForGestures(element: HTMLElement, listener: GestureListener, signal: AbortSignal): void {
  const pointers = new Map<number, PointerEvent>();
  const apart = (a: PointerEvent, b: PointerEvent) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
  /** A finger moves a little before the browser takes it to scroll the page, and that must not turn the camera. */
  let unproven = false;

  const down = (event: PointerEvent) => {
    if (event.isPrimary) pointers.clear();
    if (!pointers.size) listener.start(event);
    unproven = event.pointerType === 'touch' && !pointers.size;
    pointers.set(event.pointerId, event);
    // A page's own synthetic events have no pointer to capture.
    if (event.isTrusted && !document.pointerLockElement) element.setPointerCapture(event.pointerId);
  };
  const move = (event: PointerEvent) => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
    if (unproven && mayScroll(element, dx, dy)) return;
    unproven = false;
    pointers.set(event.pointerId, event);
    const other = [...pointers.values()].find((pointer) => pointer !== event);
    const secondary = !!other || event.buttons > 1 || event.shiftKey || event.ctrlKey || event.metaKey;
    listener.drag(dx / pointers.size, dy / pointers.size, secondary, event);
    if (other) listener.pinch(apart(event, other) / apart(last, other));
  };
  const up = (event: PointerEvent) => {
    if (pointers.delete(event.pointerId) && !pointers.size) listener.end(event.type === 'pointercancel', event);
  };

  element.addEventListener('pointerdown', down, { signal });
  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('pointerup', up, { signal });
  element.addEventListener('pointercancel', up, { signal });
}

const mayScroll = (element: Element, dx: number, dy: number) =>
  getComputedStyle(element).touchAction === (Math.abs(dy) >= Math.abs(dx) ? 'pan-y' : 'pan-x');
