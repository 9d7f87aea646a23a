import { parseObj } from './parse-obj.js';

export default () => parseObj;
