<script setup lang="ts">
import type {} from 'gl-elements/vue';
</script>

<template>
  <gl-scene tone-mapping="filmic" />
  <gl-scene :exposure="[1]" />
  <gl-light src="a.glb" />
  <gl-scene @camera-change="$event.detail.face" />
</template>
