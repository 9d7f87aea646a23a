// The app is compiled ahead of time. This links Angular's own packages, which its command line would do in the build.
import '@angular/compiler';
import { bootstrapApplication } from '@angular/platform-browser';
import { start } from '../start.js';
import { App } from './app.js';

start(async () => (await bootstrapApplication(App)).whenStable());
