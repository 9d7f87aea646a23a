import { parseStl } from './parse-stl.js';

export default () => parseStl;
