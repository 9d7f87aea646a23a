import { parsePly } from './parse-ply.js';

export default () => parsePly;
