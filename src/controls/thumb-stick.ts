const DIAMETER_PIXELS = 96;
/** A thumb at rest is never quite in the middle. */
const DEAD_ZONE = 0.12;

function disc(pixels: number, style: string): HTMLElement {
  const element = document.createElement('div');
  element.style.cssText = `position:absolute;width:${pixels}px;height:${pixels}px;border-radius:50%;${style}`;
  return element;
}

/** Puts a stick beside `surface` on touch screens. `onTilt` gets right and forward, from −1 to 1. */
export function addThumbStick(
  surface: HTMLElement,
  onTilt: (right: number, forward: number) => void,
  signal: AbortSignal,
): void {
  const base = disc(
    DIAMETER_PIXELS,
    'left:16px;bottom:16px;z-index:2;opacity:.6;touch-action:none;background:var(--background)',
  );
  const knob = base.appendChild(disc(40, 'inset:0;margin:auto;pointer-events:none;background:var(--color)'));
  base.part.add('stick');
  base.ariaHidden = 'true';
  const tilt = (x: number, y: number) => {
    const length = Math.hypot(x, y);
    const scale = length < DEAD_ZONE ? 0 : 1 / Math.max(length, 1);
    knob.style.transform = `translate(${x * scale * 70}%,${y * scale * 70}%)`;
    onTilt(x * scale, -y * scale);
  };
  const follow = (event: PointerEvent) =>
    tilt((2 * event.offsetX) / DIAMETER_PIXELS - 1, (2 * event.offsetY) / DIAMETER_PIXELS - 1);
  base.onpointerdown = (event) => {
    base.setPointerCapture(event.pointerId);
    follow(event);
  };
  base.onpointermove = (event) => base.hasPointerCapture(event.pointerId) && follow(event);
  base.onlostpointercapture = () => tilt(0, 0);

  const show = () => base.isConnected || surface.after(base);
  if (matchMedia('(pointer: coarse)').matches) show();
  surface.addEventListener('pointerdown', (event) => event.pointerType === 'touch' && show(), { signal });
  signal.addEventListener('abort', () => base.remove());
}
