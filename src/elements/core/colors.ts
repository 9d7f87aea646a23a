import { srgbToLinear, type Vec3, type Vec4 } from '../../scene/math.js';
import type { Stage } from '../view/stage.js';
import { HEX_COLOR } from './attribute-types.js';
import type { Tag } from './tag.js';

const DEPENDS_ON_PLACE = /var\(|currentcolor|light-dark/i;
const UNSET = 'rgba(0, 0, 0, 0)';

let pen: CanvasRenderingContext2D | undefined;

/** The browser reads the colour, and writes it back in one of three plain forms. */
function toSrgb(css: string): Vec4 {
  if (!HEX_COLOR.test(css)) {
    pen ??= document.createElement('canvas').getContext('2d')!;
    pen.fillStyle = css;
    if (!/^(#|rgb)/.test(pen.fillStyle)) pen.fillStyle = `color-mix(in srgb,${css},${css})`;
    css = pen.fillStyle;
  }
  if (css[0] === '#') {
    const bits = parseInt(css.slice(1), 16);
    return [(bits >> 16) / 255, ((bits >> 8) & 255) / 255, (bits & 255) / 255, 1];
  }
  const [red, green, blue, alpha = 1] = css.match(/-?[\d.]+(e-?\d+)?/g)!.map(Number);
  const channel = (value: number) => Math.min(Math.max(value / (css[0] === 'c' ? 1 : 255), 0), 1);
  return [channel(red), channel(green), channel(blue), alpha];
}

/** Resolves a value as it would be on the tag, but on `probe`, so that the page's own elements are left untouched. */
function resolveAt(tag: Element, css: string, probe: HTMLElement): string {
  const style = getComputedStyle(tag);
  probe.style.cssText = '';
  for (const name of ['color', 'color-scheme', ...(css.match(/--[^\s,)]+/g) ?? [])]) {
    probe.style.setProperty(name, style.getPropertyValue(name) || 'initial');
  }
  probe.style.backgroundColor = css;
  return getComputedStyle(probe).backgroundColor;
}

/** Applies attributes again when a colour of theirs changes with the page's styles, as on a switch to a dark theme. */
class ColorWatch {
  readonly #uses = new Map<Tag, Map<string, { name: string; css: string; resolved: string }>>();
  readonly #probed = new Set<string>();
  readonly #stage: Stage;
  readonly #resolver: HTMLElement;

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#resolver = this.#addProbe();
    stage.checks.add(() => this.#check());
    stage.surface.addEventListener('transitionend', () => this.#check());
  }

  resolve(tag: Tag, name: string, css: string): string {
    const resolved = resolveAt(tag, css, this.#resolver);
    if (!this.#uses.has(tag)) this.#uses.set(tag, new Map());
    this.#uses.get(tag)!.set(name + css, { name, css, resolved });
    if (!this.#probed.has(css)) {
      // A transition is the only notice that a page gives of a changed style.
      const probe = this.#addProbe();
      probe.style.backgroundColor = css;
      probe.style.transition = 'background-color 1ms';
      this.#probed.add(css);
      void getComputedStyle(probe).backgroundColor;
    }
    return resolved;
  }

  #addProbe(): HTMLElement {
    return this.#stage.surface.appendChild(document.createElement('i'));
  }

  #check(): void {
    for (const [tag, uses] of this.#uses) {
      if (tag.stage !== this.#stage) this.#uses.delete(tag);
      else {
        for (const [key, { name, css, resolved }] of uses) {
          if (resolveAt(tag, css, this.#resolver) !== resolved && uses.delete(key)) tag.reapply(name);
        }
      }
    }
  }
}

/**
 * A colour of the property `name`, as sRGB and alpha from 0 to 1. Gives nothing for empty text, or a variable that is
 * not set. The tag must be in a view, and its `apply` is called again when the page's styles change the colour.
 */
export function readColor(tag: Tag, name: string, css: string): Vec4 | undefined {
  if (!css) return;
  if (!DEPENDS_ON_PLACE.test(css)) return toSrgb(css);
  const resolved = tag.stage!.service(ColorWatch).resolve(tag, name, css);
  return resolved === UNSET || !resolved ? undefined : toSrgb(resolved);
}

export const toLinear = ([red, green, blue]: Vec4): Vec3 => [
  srgbToLinear(red),
  srgbToLinear(green),
  srgbToLinear(blue),
];
