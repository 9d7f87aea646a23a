import kernel from '../../formats/stl/stl.kernel.js';
import type { ModelReader } from '../model-reader.js';
import { runParser } from '../run-parser.js';

const readStl: ModelReader = (source, { signal }) => runParser(kernel, source, signal);

export default readStl;
