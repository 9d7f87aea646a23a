import { gpuBytes, simulateContextLoss } from '../../render/loop.js';
import type { Vec3 } from '../../scene/math.js';
import type { AttributeTable, PropertiesOf } from '../core/attribute-types.js';
import type { Pick } from '../core/events.js';
import { Features } from '../core/features.js';
import { SlotTag, unsafeCSS, type CSSResultGroup } from '../core/slot-tag.js';
import { flushChanges, type Changed } from '../core/tag.js';
import { Hud } from '../hud/hud.js';
import { readers } from '../hud/strings.js';
import { VIEW_ATTRIBUTES, type ViewValues } from './attributes.js';
import { watchChildren } from './children.js';
import { VIEW_FEATURES } from './features.js';
import { listenForPicks, pickAt, project, unproject } from './picking.js';
import type { SnapshotOptions } from './snapshot.js';
import { Stage } from './stage.js';
import styles from './view.css';
import type { CameraState } from './viewpoint.js';
import { watchVisibility } from './visibility.js';

export interface Stats {
  /** Frames drawn so far. */
  frames: number;
  /** In the last frame. */
  drawCalls: number;
  triangles: number;
  gpuBytes: number;
}

/** A tag that shows a world. One that may nest has no picture of its own inside another, and stands for that one. */
export class View extends SlotTag {
  static override attributeTable: AttributeTable = VIEW_ATTRIBUTES;
  static styles: CSSResultGroup = unsafeCSS(styles);
  /** @internal */
  declare readonly values: ViewValues;

  #ownStage?: Stage;
  #features?: Features;
  #watching?: AbortController;

  protected override get nests(): boolean {
    return false;
  }

  /** Whether this tag is the view, and not inside another. */
  protected get alone(): boolean {
    return !this.stage || this.stage === this.#ownStage;
  }

  /** What `auto` means in `camera-orbit` here. */
  protected get usualOrbit(): string {
    return (this.constructor as typeof View).attributeTable.cameraOrbit.fallback as string;
  }

  /** What `field-of-view="auto"` means here, in degrees. */
  protected get usualFieldOfView(): number {
    return 30;
  }

  protected override ownStage(): Stage {
    if (!this.#ownStage) {
      this.#ownStage = new Stage(this);
      this.#applyCamera(() => true, this.#ownStage);
      listenForPicks(this.#ownStage);
    }
    return this.#ownStage;
  }

  /** The stage that members act on, which exists even for a view that is not in the page. */
  get #stage(): Stage {
    return this.stage ?? this.ownStage();
  }

  protected override apply(changed: Changed, stage: Stage): void {
    if (changed()) this.toggleAttribute('data-nested', !this.alone);
    this.requestUpdate();
    if (!this.alone) return;

    const { values } = this;
    const { look, clock, screen, size } = stage;
    if (changed()) this.#watch(stage);
    if (values.loading === 'eager' || (values.loading === 'lazy' && stage.near)) stage.start();
    if (changed('time')) clock.set(values.time);
    if (changed('time', 'paused')) stage.skipTime();
    clock.paused = values.paused;
    look.exposure = values.exposure;
    look.toneMapping = values.toneMapping;
    screen.minFrameMs = 1000 / Number(values.maxFps) || 0;
    screen.adaptive = values.pixelRatio === 'auto' && !values.paused;
    size.pixelRatio = Number(values.pixelRatio) || undefined;
    if (!changed() && changed('pixelRatio')) size.measure();
    this.#applyCamera(changed, stage);
    if (changed('time')) stage.viewpoint.rig.spin = values.autoRotate * values.time;
    (this.#features ??= new Features(stage, VIEW_FEATURES)).apply(changed, stage);
    stage.invalidate();
  }

  #applyCamera(changed: Changed, { viewpoint, clock, status }: Stage): void {
    const eased = viewpoint.apply(changed, { orbit: this.usualOrbit, fieldOfView: this.usualFieldOfView });
    if (eased && (changed() || !status.revealed || clock.paused || clock.reducedMotion)) viewpoint.rig.jump();
  }

  #watch(stage: Stage): void {
    const { signal } = (this.#watching = new AbortController());
    stage.size.watch(signal);
    watchVisibility(stage, signal);
    watchChildren(stage, signal);
    stage.clock.onPreferenceChange(() => this.reapply('paused'), signal);
    readers.add(this);
    stage.attached = true;
  }

  protected override leave(stage: Stage): void {
    if (stage !== this.#ownStage) return;
    this.#watching?.abort();
    readers.delete(this);
    this.#features?.dispose();
    stage.attached = false;
  }

  protected override update(changes: Map<PropertyKey, unknown>): void {
    super.update(changes);
    if (this.stage && this.alone) this.stage.service(Hud).update();
  }

  /** @internal Brings the shadow tree up to date now, so that it can be measured or focused. */
  renderHud(): void {
    if (this.isConnected) this.performUpdate();
  }

  /** Gives the view the keyboard. */
  override focus(options?: FocusOptions): void {
    this.renderHud();
    this.#stage.surface.focus(options);
  }

  /** The clock, in seconds. It runs while something moves. Setting it, even to the same value, starts afresh from there. */
  get time(): number {
    flushChanges();
    return this.stage?.clock.time ?? this.values.time;
  }

  set time(time: number | string | null | undefined) {
    this.setValue('time', time);
  }

  /**
   * Resolves when pending loads have settled, well or badly, and a frame of the current state is drawn.
   * Asking starts a lazy view. It never rejects.
   */
  get drawComplete(): Promise<void> {
    return (async () => {
      // A script often asks just before it adds the tag to the page.
      await this.stage;
      const { stage } = this;
      await stage?.shown();
      await stage?.host.updateComplete;
    })();
  }

  /** What is at a point, in CSS pixels from the view's top left corner. */
  pick(x: number, y: number): Promise<Pick | null> {
    return pickAt(this.#stage, x, y);
  }

  /** Where a world point is, in CSS pixels from the view's top left corner. `visible` is whether that is in the picture. */
  project(point: Vec3): { x: number; y: number; visible: boolean } {
    return project(this.#stage, point);
  }

  /** The world point under a pixel, `distance` metres along its ray, or else as deep as the camera's target. */
  unproject(x: number, y: number, distance?: number): Vec3 {
    return unproject(this.#stage, x, y, distance);
  }

  /** The picture, without the HUD. Works off screen, and at sizes above the screen's. */
  async toBlob(options: SnapshotOptions = {}): Promise<Blob> {
    return (await import('./snapshot.js')).snapshot(this.#stage, options);
  }

  /** Where the camera is now. */
  get camera(): CameraState {
    this.#stage.sync();
    return this.#stage.viewpoint.state;
  }

  /** Takes the camera back to where the markup puts it. */
  resetCamera(): void {
    this.#stage.host.reapply('cameraPosition', 'fieldOfView');
  }

  /** Skips the camera's easing. */
  jumpCameraToGoal(): void {
    flushChanges();
    this.#stage.viewpoint.controls?.stop();
    this.#stage.viewpoint.rig.jump();
  }

  /** Frames drawn so far, and the last frame's counts. */
  get stats(): Stats {
    const { screen } = this.#stage;
    return { ...screen.stats, gpuBytes: gpuBytes(screen) };
  }

  /** Simulates a loss of the page's context, so that a page can try its own handling. */
  loseContext(): void {
    simulateContextLoss();
  }
}

export interface View extends Omit<PropertiesOf<typeof VIEW_ATTRIBUTES>, 'time'> {}
