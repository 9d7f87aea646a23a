/* global view */
import { timePicks } from './time-picks.js';

timePicks((x, y) => view.pick(x, y));
