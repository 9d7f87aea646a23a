import type { Sky, SkySource } from '../../effects/sky/sky.js';
import type { SkyLight } from '../../scene/environment.js';
import { LightNode } from '../../scene/light.js';
import type { Sun } from '../../scene/look.js';
import { clamp } from '../../scene/math.js';
import type { Stage } from '../view/stage.js';

/** Who offers a sky. The first that does is shown. */
export const Rank = { nestedTag: 0, skyboxImage: 1, ownView: 2 } as const;

const FADE_MS = 600;
const UPRIGHT = [1, 0, 0, 0, 1, 0, 0, 0, 1];

/**
 * A stage's service that shows one of the skies on offer, and gives the world its light and its sun.
 * A view brings a sky of its own by `offer(Rank.ownView, new Sky(new Atmosphere([heading, elevation], clouds)))`.
 */
export class Skies {
  /** What `environment-image` asks for, which outweighs the sky's own light. */
  light?: SkyLight | 'none';
  readonly #offers: (Sky | undefined)[] = [];
  /** Its light is on the way, or could not be made. */
  #asked?: SkySource;
  #fade?: { from?: Sky; start?: number; end(): void };
  readonly #sun: Sun = { direction: [0, 1, 0], color: [0, 0, 0] };
  readonly #sunNode = new LightNode({ type: 'directional', color: this.#sun.color, shadow: true });
  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
    stage.tickers.add(() => this.#tick());
    stage.afterDraw.add(() => {
      if (!this.#fade) return;
      // Only now, since the first frame waits for the new sky's image.
      this.#fade.start ??= performance.now();
      stage.invalidate();
    });
  }

  /** Call it again after changing the sky. With none, the offer is withdrawn. */
  offer(rank: number, sky?: Sky): void {
    const stage = this.#stage;
    const { world, clock } = stage;
    this.#offers[rank] = sky;
    const [from, next] = [stage.sky, this.#offers.find(Boolean)];
    if (next !== from) {
      this.#fade?.end();
      stage.sky = next && world.root.add(next);
      const watched = stage.status.revealed && stage.screen.visible && !clock.paused && !clock.reducedMotion;
      if (watched) stage.track(this.#fadeFrom(from));
      else from?.remove();
    }
    world.changed();
    this.#tick();
  }

  #fadeFrom(from?: Sky): Promise<void> {
    return new Promise((resolve) => {
      const end = () => {
        clearTimeout(timer);
        from?.remove();
        this.#fade = undefined;
        resolve();
      };
      // A view that goes out of sight draws no more frames.
      const timer = setTimeout(end, 5 * FADE_MS);
      this.#fade = { from, end };
    });
  }

  #tick(): boolean {
    const stage = this.#stage;
    const { look } = stage;
    const fade = this.#fade;
    const passed = fade ? (fade.start ? clamp((performance.now() - fade.start) / FADE_MS, 0, 1) : 0) : 1;
    const share = passed * passed * (3 - 2 * passed);
    if (stage.sky) stage.sky.opacity = share;
    if (fade?.from) fade.from.opacity = 1 - share;
    if (passed === 1) fade?.end();

    const foremost = share < 0.5 ? fade!.from : stage.sky;
    const source = !stage.values.environmentImage && foremost?.source;
    // Only what has depth can be lit.
    if (source && !source.light && source !== this.#asked && stage.frame.needs) {
      stage.track((this.#asked = source).loadLight!());
    }
    const lighting = source && source.light ? foremost : undefined;
    look.environment = this.light ?? lighting?.source.light ?? 'studio';
    look.environmentIntensity = lighting?.intensity ?? 1;
    Object.assign(look.environmentAxes, lighting?.axes ?? UPRIGHT);
    this.#placeSun(foremost);
    return false;
  }

  #placeSun(sky?: Sky): void {
    const node = this.#sunNode;
    const { direction, color } = this.#sun;
    if (!sky?.sun) return node.remove();
    const { axes, sun, intensity } = sky;
    const [x, y, z] = sun.direction;
    for (let axis = 0; axis < 3; axis++) {
      color[axis] = sun.color[axis] * intensity;
      direction[axis] = axes[axis] * x + axes[3 + axis] * y + axes[6 + axis] * z;
      // A light shines down its −Z, and needs no other axis.
      if (node.localMatrix[8 + axis] !== direction[axis]) node.moved();
      node.localMatrix[8 + axis] = direction[axis];
    }
    // A sun that has set costs no shadow pass.
    if (!color[0]) node.remove();
    else if (!node.world) this.#stage.world.root.add(node);
  }
}
