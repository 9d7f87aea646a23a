<script setup lang="ts">
import type {} from 'gl-elements/vue';
import { computed, ref } from 'vue';
import { stepAt } from '../state.js';

const index = ref(0);
const picked = ref('');
const mover = ref('');
const loads = ref(0);
const step = computed(() => stepAt(index.value));
</script>

<template>
  <main>
    <gl-model-viewer
      :src="step.src"
      :color="step.color"
      :exposure="step.exposure"
      :field-of-view="step.fieldOfView"
      :far="step.far"
      :fog="step.fog"
      :disable-zoom="step.disableZoom"
      :paused="step.paused"
      :camera-target="step.cameraTarget"
      camera-orbit="0deg 90deg 4m"
      shading="unlit"
      fog-density="0"
      auto-rotate
      bloom
      bloom-threshold="9"
      @pick="({ detail }) => (picked = `${detail.element.localName} ${detail.face}`)"
      @camera-change="mover = $event.detail.source"
      @load="loads++"
    >
      <gl-mesh :position="[1.5, 0.125, 0]" :size="0.5" shading="unlit" color="lime" :hidden="step.disableZoom" />
    </gl-model-viewer>
    <button @click="index++">Step {{ index }}</button>
    <output id="picked">{{ picked }}</output>
    <output id="mover">{{ mover }}</output>
    <output id="loads">{{ loads }}</output>
  </main>
</template>
