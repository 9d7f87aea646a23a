import { measure } from './measure.js';

export default () => measure;
