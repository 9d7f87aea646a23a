<script lang="ts">
  import type {} from 'gl-elements/svelte';
</script>

<gl-scene tone-mapping="filmic"></gl-scene>
<gl-scene exposure={[1]}></gl-scene>
<gl-light src="a.glb"></gl-light>
<gl-scene oncamera-change={({ detail }) => detail.face}></gl-scene>
