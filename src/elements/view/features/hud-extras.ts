import { html } from 'lit';
import type { Action } from '../../../controls/controls.js';
import { iconButton, Panels } from '../../hud/panels.js';
import type { Strings } from '../../hud/strings.js';
import type { Feature } from '../features.js';
import type { Stage } from '../stage.js';

const ICONS: Record<Action | 'fullscreen', string> = {
  'move-forward': 'M12 19V5M6 11l6-6 6 6',
  'move-back': 'M12 5v14M6 13l6 6 6-6',
  'turn-left': 'M19 17c0-5-5-8-13-8M10 5L6 9l4 4',
  'turn-right': 'M5 17c0-5 5-8 13-8M14 5l4 4-4 4',
  'turn-up': 'M17 19c-5 0-8-5-8-13M5 10l4-4 4 4',
  'turn-down': 'M17 5c-5 0-8 5-8 13M5 14l4 4 4-4',
  'pan-left': 'M14 7l-5 5 5 5',
  'pan-right': 'M10 7l5 5-5 5',
  'pan-up': 'M7 14l5-5 5 5',
  'pan-down': 'M7 10l5 5 5-5',
  'zoom-in': 'M6 12h12M12 6v12',
  'zoom-out': 'M6 12h12',
  reset: 'M4 12l8-7 8 7M7 10v9h10v-9',
  fullscreen: 'M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4',
};

/** Often enough to read, and seldom enough to cost nothing. */
const STATS_INTERVAL_MS = 250;

/** The toolbar, and the simple parts of the HUD that the `hud` attribute asks for. */
export default function hudExtras(stage: Stage): Feature {
  const { host, values, viewpoint } = stage;
  const wanted = (name: string) => values.hud.includes(name);
  const button = (strings: Strings, name: keyof typeof ICONS, act: () => void) =>
    iconButton(name, strings[name], ICONS[name], act);

  function toggleFullscreen() {
    if (document.fullscreenEnabled)
      return host.matches(':fullscreen') ? document.exitFullscreen() : host.requestFullscreen();
    // An iPhone has no full screen for a page's elements, nor has an iframe that is not allowed it. A popover fills the window.
    if (host.popover) return host.hidePopover();
    host.popover = 'auto';
    host.showPopover();
  }
  const endPopover = (event: ToggleEvent) => event.newState === 'closed' && (host.popover = null);
  const fullscreen = (strings: Strings) =>
    document.fullscreenEnabled || 'popover' in host ? button(strings, 'fullscreen', toggleFullscreen) : null;

  function toolbar(strings: Strings) {
    const { controls } = viewpoint;
    return html`<div part="toolbar" role="group" aria-label=${strings.toolbar}>
      ${controls?.actions.map((action) => button(strings, action, () => controls.act(action)))}
      ${wanted('fullscreen') ? null : fullscreen(strings)}
    </div>`;
  }

  let framesPerSecond = 0;
  let timer = 0;
  function countFrames() {
    if (timer || !wanted('stats')) return;
    const [since, before] = [performance.now(), stage.screen.stats.frames];
    host.requestUpdate();
    timer = setTimeout(() => {
      framesPerSecond = Math.round(((stage.screen.stats.frames - before) * 1000) / (performance.now() - since));
      timer = 0;
      host.requestUpdate();
    }, STATS_INTERVAL_MS);
  }

  function stats() {
    const { drawCalls, triangles, gpuBytes } = host.stats;
    const megabytes = (gpuBytes / 2 ** 20).toFixed(1);
    const figures = `${framesPerSecond} fps · ${drawCalls} draws · ${triangles.toLocaleString()} triangles · ${megabytes} MB`;
    return html`<div part="stats" class="plate">${figures}</div>`;
  }

  const help = (strings: Strings) =>
    viewpoint.controls && html`<div part="help" class="plate">${strings[viewpoint.controls.help ?? 'help']}</div>`;
  const crosshair = () => (wanted('crosshair') || values.pointerLock ? html`<div part="crosshair"></div>` : null);

  const panels = stage.service(Panels);
  const removals = [panels.offer({ toolbar, stats, help, fullscreen }), panels.add({ crosshair })];
  stage.afterDraw.add(countFrames);
  host.addEventListener('toggle', endPopover);
  return {
    dispose() {
      for (const remove of removals) remove();
      stage.afterDraw.delete(countFrames);
      host.removeEventListener('toggle', endPopover);
    },
  };
}
