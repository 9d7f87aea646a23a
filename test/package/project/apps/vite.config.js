import { svelte } from '@sveltejs/vite-plugin-svelte';
import vue from '@vitejs/plugin-vue';

const CLIENTS = {
  react: 'react/client.tsx',
  vue: 'vue/client.js',
  svelte: 'svelte/client.js',
  angular: 'compiled/angular/client.js',
};

export default ({ isSsrBuild }) => ({
  plugins: [vue({ template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith('gl-') } } }), svelte()],
  build: {
    minify: false,
    outDir: isSsrBuild ? 'server' : 'client',
    rolldownOptions: { input: isSsrBuild ? 'server.js' : CLIENTS, output: { entryFileNames: '[name].js' } },
  },
});
