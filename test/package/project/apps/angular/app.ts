import { Component, computed, CUSTOM_ELEMENTS_SCHEMA, signal } from '@angular/core';
import type {} from 'gl-elements';
import { stepAt } from '../state.js';

@Component({
  selector: '#root',
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <gl-model-viewer
      [src]="step().src"
      [color]="step().color"
      [exposure]="step().exposure"
      [fieldOfView]="step().fieldOfView"
      [far]="step().far"
      [attr.fog]="step().fog"
      [attr.disable-zoom]="step().disableZoom"
      [paused]="step().paused"
      [cameraTarget]="step().cameraTarget"
      camera-orbit="0deg 90deg 4m"
      shading="unlit"
      fog-density="0"
      auto-rotate
      bloom
      bloom-threshold="9"
      (pick)="picked.set($event.detail.element.localName + ' ' + $event.detail.face)"
      (camera-change)="mover.set($event.detail.source)"
      (load)="loads.set(loads() + 1)"
    >
      <gl-mesh [position]="[1.5, 0.125, 0]" [size]="0.5" shading="unlit" color="lime" [hidden]="step().disableZoom" />
    </gl-model-viewer>
    <button (click)="index.set(index() + 1)">Step {{ index() }}</button>
    <output id="picked">{{ picked() }}</output>
    <output id="mover">{{ mover() }}</output>
    <output id="loads">{{ loads() }}</output>
  `,
})
export class App {
  readonly index = signal(0);
  readonly picked = signal('');
  readonly mover = signal('');
  readonly loads = signal(0);
  readonly step = computed(() => stepAt(this.index()));
}
