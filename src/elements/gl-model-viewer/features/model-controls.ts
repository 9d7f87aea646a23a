import { html } from 'lit';
import type { Feature } from '../../core/features.js';
import { iconButton, Panels, textButton } from '../../hud/panels.js';
import type { Strings } from '../../hud/strings.js';
import type { ViewerModel } from '../features.js';
import type { GlModelViewer } from '../gl-model-viewer.js';

const PLAY_ICON = 'M8 6l10 6-10 6z';
const PAUSE_ICON = 'M9 6v12M15 6v12';
const SECTION_AXES = ['–', 'x', 'y', 'z', '-x', '-y', '-z'];

const valueOf = (event: Event) => (event.target as HTMLInputElement).value;

/** From 0 to 1. */
const slider = (label: string, value: number, onInput: (value: number) => void) =>
  html`<input
    type="range"
    max="1"
    step="0.01"
    aria-label=${label}
    .value=${`${value}`}
    @input=${(event: Event) => onInput(+valueOf(event))}
  />`;

const menu = (label: string, options: string[], chosen: string, onChange: (value: string) => void) =>
  html`<select aria-label=${label} @change=${(event: Event) => onChange(valueOf(event))}>
    ${options.map((option) => html`<option value=${option} .selected=${option === chosen}>${option}</option>`)}
  </select>`;

/** The parts of the HUD that set a viewer's own attributes: `variants`, `animation`, `explode` and `section`. */
export default function modelControls(model: ViewerModel): Feature {
  const { stage, values } = model;
  const viewer = model.tag as GlModelViewer;

  const variants = () =>
    html`<div part="variants">
      ${model.info?.variants.map((name) => textButton(name, () => (viewer.variantName = name), name === values.variantName))}
    </div>`;

  const explode = (strings: Strings) =>
    html`<label part="explode" class="plate bar">
      ${strings.explode}${slider(strings.explode, values.explode, (value) => (viewer.explode = value))}
    </label>`;

  function section(strings: Strings) {
    const [, axis = '', percent = 50] = /^\+?(-?[xyz]) (.*)%$/.exec(values.section) ?? [];
    const set = (to: string, at: unknown) => (viewer.section = to === SECTION_AXES[0] ? 'none' : `${to} ${at}%`);
    return html`<div part="section" class="plate bar">
      ${strings.section}${menu(strings.section, SECTION_AXES, axis || SECTION_AXES[0], (to) => set(to, percent))}
      ${slider(strings.section, +percent / 100, (value) => set(axis || 'x', Math.round(value * 100)))}
    </div>`;
  }

  function animation(strings: Strings) {
    const names = model.info?.animations;
    if (!names?.length) return null;
    const [seconds, duration] = model.player!.progress;
    const playing = values.autoplay && stage.clock.running && stage.status.animated;
    const play = () => {
      const ended = values.animationLoop === 'once' && seconds === duration;
      stage.clock.insisted = true;
      Object.assign(viewer, { autoplay: true, paused: playing }, ended && { time: 0 });
      viewer.reapply('paused');
    };
    const seek = (share: number) => {
      Object.assign(viewer, { autoplay: true, paused: true });
      stage.sync();
      // Just short of the end, where a clip that repeats would be back at its start.
      viewer.time = (Math.min(share, 0.9999) * model.player!.progress[1]) / (values.animationSpeed || 1);
    };
    const choose = (name: string) => (viewer.animationName = name);
    return html`<div part="animation" class="plate bar">
      ${iconButton('play', playing ? strings.pause : strings.play, playing ? PAUSE_ICON : PLAY_ICON, play)}
      ${names.length > 1 ? menu(strings.animation, names, values.animationName || names[0], choose) : null}
      ${slider(strings.animation, seconds / duration || 0, seek)}
    </div>`;
  }

  const follow = () => values.autoplay && values.hud.includes('animation') && viewer.requestUpdate();
  const remove = stage.service(Panels).offer({ variants, animation, explode, section });
  stage.afterDraw.add(follow);
  return {
    dispose() {
      remove();
      stage.afterDraw.delete(follow);
    },
  };
}
