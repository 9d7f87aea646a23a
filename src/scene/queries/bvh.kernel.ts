import { buildBvh } from './bvh-build.js';

export default () => buildBvh;
