import { findEdges } from './edges.js';

export default () => findEdges;
