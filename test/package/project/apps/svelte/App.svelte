<script lang="ts">
  import type {} from 'gl-elements/svelte';
  import { stepAt } from '../state.js';

  let index = $state(0);
  let picked = $state('');
  let mover = $state('');
  let loads = $state(0);
  const step = $derived(stepAt(index));
</script>

<main>
  <gl-model-viewer
    src={step.src}
    color={step.color}
    exposure={step.exposure}
    field-of-view={step.fieldOfView}
    far={step.far}
    fog={step.fog}
    disable-zoom={step.disableZoom}
    paused={step.paused}
    camera-target={step.cameraTarget}
    camera-orbit="0deg 90deg 4m"
    shading="unlit"
    fog-density="0"
    auto-rotate
    bloom
    bloom-threshold="9"
    onpick={({ detail }) => (picked = `${detail.element.localName} ${detail.face}`)}
    oncamera-change={({ detail }) => (mover = detail.source)}
    onload={() => loads++}
  >
    <gl-mesh position={[1.5, 0.125, 0]} size={0.5} shading="unlit" color="lime" hidden={step.disableZoom || null}>
    </gl-mesh>
  </gl-model-viewer>
  <button onclick={() => index++}>Step {index}</button>
  <output id="picked">{picked}</output>
  <output id="mover">{mover}</output>
  <output id="loads">{loads}</output>
</main>
