/* global bench, view */
import { timeBlob } from './time-blob.js';

timeBlob(() => view.toBlob(bench.params));
