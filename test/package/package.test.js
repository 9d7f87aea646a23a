// One file runs them all, so that they share one build, one install and one browser.
import { after } from 'node:test';
import './install.js';
import './bundlers.js';
import './frameworks.js';
import './typings.js';
import './editors.js';
import { browser } from './support/browser.js';

after(() => browser.close());
