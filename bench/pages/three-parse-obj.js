import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { timeParse } from './time-parse.js';

timeParse((bytes) => {
  const { children } = new OBJLoader().parse(new TextDecoder().decode(bytes));
  return children.reduce((sum, { geometry }) => sum + geometry.attributes.position.count / 3, 0);
});
