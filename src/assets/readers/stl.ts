import kernel from '../../formats/stl/stl.kernel.js';
import type { ModelReader } from '../model-reader.js';

const readStl: ModelReader = (_source, { parse }) => parse(kernel);

export default readStl;
