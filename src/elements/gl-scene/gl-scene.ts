import type { Node } from '../../scene/node.js';
import { fire } from '../core/events.js';
import { whenParsed } from '../core/parsed.js';
import type { Changed } from '../core/tag.js';
import { Meshes } from '../model/meshes.js';
import type { Stage } from '../view/stage.js';
import { View } from '../view/view.js';
import { createEmblem } from './emblem.js';
import { Framing } from './framing.js';

/** A scene with no other attributes of ours than these, and nothing inside, is a bare one. */
const NEUTRAL = ['alt', 'loading', 'paused', 'time', 'pixelRatio', 'maxFps', 'autoRotate'];

/**
 * Shows a world that is written as the tags inside it. `load` fires when all of them have settled, and again after each
 * later round of files.
 *
 * @tag gl-scene
 * @fires load, error, warning, pick, pick-miss, hover, camera-change, context-lost, context-restored
 */
export class GlScene extends View {
  #settling = false;
  #begun = false;
  #emblem?: Node;

  protected override get usualFieldOfView(): number {
    return 45;
  }

  protected override apply(changed: Changed, stage: Stage): void {
    super.apply(changed, stage);
    if (this.#begun) return this.#dropEmblem(stage);
    this.#begun = true;
    stage.service(Framing);
    stage.track(Promise.all([whenParsed(), stage.started]).then(() => this.#showEmblem(stage)));
    this.#settle(stage);
    // These do not bubble.
    for (const type of ['load', 'error']) {
      this.addEventListener(type, ({ target }) => target !== this && 'stage' in target! && this.#settle(stage), true);
    }
  }

  async #settle(stage: Stage): Promise<void> {
    if (this.#settling) return;
    this.#settling = true;
    await stage.started;
    await stage.loaded();
    this.#settling = false;
    fire(this, 'load', null);
  }

  get #bare(): boolean {
    return !this.firstElementChild && Object.keys(this.values).every((name) => NEUTRAL.includes(name));
  }

  #showEmblem(stage: Stage): void {
    if (!this.#bare || stage.world.arrivals) return;
    stage.service(Meshes);
    this.#emblem = this.node.add(createEmblem());
    const observer = new MutationObserver(() => {
      this.#dropEmblem(stage);
      if (!this.#emblem) observer.disconnect();
    });
    observer.observe(this, { childList: true });
  }

  #dropEmblem(stage: Stage): void {
    if (!this.#emblem || this.#bare) return;
    this.#emblem.remove();
    this.#emblem = undefined;
    stage.service(Framing).reset();
  }

  /** Takes the camera back to where the markup puts it, framing the content as it is now. */
  override resetCamera(): void {
    super.resetCamera();
    this.stage?.service(Framing).reset();
  }
}
