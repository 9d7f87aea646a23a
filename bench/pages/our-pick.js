/* global bench, view */
import { timePicks } from './time-picks.js';

bench.task = () => timePicks((x, y) => view.pick(x, y));
