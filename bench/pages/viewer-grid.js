// For a page of many viewers, ours or `<model-viewer>`'s, which both load as they near the window.
/* global bench */
const viewers = [...document.querySelectorAll('gl-model-viewer, model-viewer')];
const SCROLL_PIXELS = 40;
const end = () => document.documentElement.scrollHeight - innerHeight;
const nextFrame = () => new Promise(requestAnimationFrame);

async function shown(viewer) {
  if (viewer.localName === 'gl-model-viewer') return viewer.drawComplete;
  if (!viewer.modelIsVisible) await new Promise((resolve) => viewer.addEventListener('model-visibility', resolve));
  await nextFrame();
}

function screenShown() {
  const inSight = viewers.filter(({ offsetTop }) => offsetTop >= scrollY && offsetTop < scrollY + innerHeight);
  return Promise.all(inSight.map(shown));
}

bench.first = () =>
  bench.timeToPicture(async () => {
    while (scrollY < end()) {
      scrollBy(0, innerHeight);
      await screenShown();
    }
    return `${viewers.filter((viewer) => viewer.model ?? viewer.loaded).length} models`;
  });

bench.move = () => {
  for (const viewer of viewers) viewer.autoRotate = bench.params.autoRotate;
  let step = -SCROLL_PIXELS;
  bench.animate(() => {
    if (scrollY + step < 0 || scrollY + step > end()) step = -step;
    scrollBy(0, step);
  });
};

await screenShown();
bench.ready();
