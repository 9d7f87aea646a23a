import { flushSync, hydrate, mount } from 'svelte';
import { start } from '../start.js';
import App from './App.svelte';

start((target, rendered) => {
  (rendered ? hydrate : mount)(App, { target });
  flushSync();
});
