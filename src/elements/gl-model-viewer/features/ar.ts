import { html } from 'lit';
import type { Feature } from '../../core/features.js';
import { link } from '../../core/link-type.js';
import { Panels } from '../../hud/panels.js';
import type { Strings } from '../../hud/strings.js';
import type { ViewerValues } from '../attributes.js';
import type { ViewerModel } from '../features.js';

const anchorTo = (href: string) => Object.assign(document.createElement('a'), { href });

function sceneViewerLink(file: string, { alt, arScale, arPlacement }: ViewerValues): string {
  const terms = {
    file,
    mode: 'ar_preferred',
    title: alt,
    link: location.href,
    resizable: arScale === 'fixed' && 'false',
    enable_vertical_placement: arPlacement === 'wall' && 'true',
  };
  const query = Object.entries(terms).flatMap(([name, value]) => (value ? `${name}=${encodeURIComponent(value)}` : []));
  const app = 'scheme=https;package=com.google.android.googlequicksearchbox;action=android.intent.action.VIEW';
  const fallback = `S.browser_fallback_url=${encodeURIComponent(location.href)}`;
  return `intent://arvr.google.com/scene-viewer/1.2?${query.join('&')}#Intent;${app};${fallback};end;`;
}

/** A link, on phones only, that hands the model to the system's own viewer. Nothing is fetched until it is followed. */
export default function ar(model: ViewerModel): Feature {
  const { stage, values } = model;

  function panel(strings: Strings) {
    // Neither viewer can be given a visitor's own files.
    if (model.opener?.showing) return null;
    if (values.iosSrc && link().parse(values.iosSrc) && anchorTo('').relList.supports('ar')) {
      const usdz = anchorTo(values.iosSrc);
      if (values.arScale === 'fixed') usdz.hash += `${usdz.hash && '&'}allowsContentScaling=0`;
      // Quick Look opens only from a link whose first child is an image.
      return html`<a part="ar" class="plate" rel="ar" href=${usdz.href}><img alt="" hidden />${strings.ar}</a>`;
    }
    const { href, protocol, pathname } = anchorTo(values.src);
    const format = model.info?.format ?? (values.format === 'auto' ? pathname.split('.').pop()! : values.format);
    const fits = values.src && /^gl(b|tf)$/i.test(format) && protocol.startsWith('http');
    if (!fits || !/android/i.test(navigator.userAgent)) return null;
    return html`<a part="ar" class="plate" href=${sceneViewerLink(href, values)}>${strings.ar}</a>`;
  }

  return { dispose: stage.service(Panels).add({ ar: panel }) };
}
