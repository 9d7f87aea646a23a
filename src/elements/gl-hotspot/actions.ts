// What a hotspot does when it is chosen, and how it tells the keyboard and screen readers so.
import { offerAttributes } from '../core/offered-attributes.js';
import type { Tag } from '../core/tag.js';
import { flyTo, type Destination } from '../view/flight.js';
import type { GlHotspot } from './gl-hotspot.js';

const CONTROLS = 'a[href],button,input,select,textarea,summary,[tabindex]';

function destinationOf({ values }: GlHotspot): Destination | undefined {
  const names = (['cameraOrbit', 'cameraTarget', 'cameraPosition', 'fieldOfView'] as const).filter(
    (name) => values[name] && values[name] !== 'auto',
  );
  return names.length ? Object.fromEntries(names.map((name) => [name, values[name]])) : undefined;
}

/** The `<gl-skybox>` of the same view that a hotspot leads to. */
function skyLinkedBy(hotspot: GlHotspot): Element | undefined {
  const { href } = hotspot.values;
  const sky = href[0] === '#' ? (hotspot.getRootNode() as Document).getElementById?.(href.slice(1)) : null;
  return sky?.localName === 'gl-skybox' && (sky as Tag).stage === hotspot.stage && sky !== hotspot.stage?.host
    ? sky
    : undefined;
}

export function describe(hotspot: GlHotspot): void {
  const { href, alt } = hotspot.values;
  const action = href ? 'link' : destinationOf(hotspot) && 'button';
  // A control of the page's own takes the focus, and its click comes up to the hotspot.
  const plain = !hotspot.querySelector(CONTROLS);
  offerAttributes(hotspot, {
    role: plain ? action || 'note' : !!alt && 'group',
    'aria-label': alt,
    tabindex: plain && '0',
    'data-holds': !hotspot.firstElementChild && (hotspot.textContent!.trim() ? 'words' : 'nothing'),
  });
}

function act(hotspot: GlHotspot, event: MouseEvent): void {
  const { stage, values } = hotspot;
  const link = (event.target as Element).closest('a[href]');
  if (!stage || event.defaultPrevented || event.button > 1 || (link && hotspot.contains(link))) return;
  const destination = destinationOf(hotspot);
  if (destination && !event.button) flyTo(stage, destination);
  const sky = skyLinkedBy(hotspot);
  if (sky) {
    // The hotspot is about to go, and the focus must not fall back to the top of the page.
    stage.host.focus({ preventScroll: true });
    for (const other of stage.host.querySelectorAll('gl-skybox')) other.hidden = other !== sky;
  } else if (values.href) {
    // With the click's button and keys, so that a new tab opens as for any link.
    const anchor = Object.assign(document.createElement('a'), { href: values.href, target: values.target });
    anchor.dispatchEvent(new MouseEvent('click', event));
  }
}

export function listenForChoice(hotspot: GlHotspot, signal: AbortSignal): void {
  for (const type of ['click', 'auxclick'] as const)
    hotspot.addEventListener(type, (event) => act(hotspot, event), { signal });
  const key = (event: KeyboardEvent) => {
    if (event.target !== hotspot || !(event.key === 'Enter' || (event.key === ' ' && !hotspot.values.href))) return;
    event.preventDefault();
    if (!event.repeat) hotspot.click();
  };
  hotspot.addEventListener('keydown', key, { signal });
}
