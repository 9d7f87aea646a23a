import type { Stage } from './stage.js';

/** A lazy view starts this far from the viewport, so that it is ready when it is scrolled to. */
const NEAR_MARGIN = '50%';

/** Tells a stage when it is near the viewport and when it is in it, until `signal` aborts. */
export function watchVisibility(stage: Stage, signal: AbortSignal): void {
  const observe = (listener: (intersecting: boolean) => void, options?: object) => {
    const observer = new IntersectionObserver((entries) => listener(entries.pop()!.isIntersecting), options);
    observer.observe(stage.host);
    signal.addEventListener('abort', () => observer.disconnect());
  };
  const setNear = (near: boolean) => {
    stage.near = near;
    if (near && stage.values.loading === 'lazy') stage.start();
  };
  observe(setNear, { rootMargin: NEAR_MARGIN, scrollMargin: NEAR_MARGIN });
  observe((inSight) => (stage.inSight = inSight));
  document.addEventListener('visibilitychange', () => stage.skipTime(), { signal });
}
