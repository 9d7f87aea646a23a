import 'gl-elements';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { render } from 'svelte/server';
import { createSSRApp } from 'vue';
import { renderToString as renderVue } from 'vue/server-renderer';
import { App as ReactApp } from './react/app.js';
import SvelteApp from './svelte/App.svelte';
import VueApp from './vue/App.vue';

console.log(
  JSON.stringify({
    react: renderToString(createElement(ReactApp)),
    vue: await renderVue(createSSRApp(VueApp)),
    svelte: render(SvelteApp).body,
  }),
);
