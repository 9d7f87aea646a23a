/* global bench */

/** Where the row's camera is after orbiting for so long. */
export function eyeOf(seconds) {
  const { camera, degreesPerSecond } = bench.params;
  const [theta, phi] = [camera.theta + degreesPerSecond * seconds, camera.phi].map((angle) => (angle * Math.PI) / 180);
  const direction = [Math.sin(phi) * Math.sin(theta), Math.cos(phi), Math.sin(phi) * Math.cos(theta)];
  return direction.map((term, axis) => camera.target[axis] + camera.radius * term);
}
