import { createApp, createSSRApp } from 'vue';
import { start } from '../start.js';
import App from './App.vue';

start((root, hydrate) => (hydrate ? createSSRApp : createApp)(App).mount(root));
