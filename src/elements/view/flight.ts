import { FIELD_OF_VIEW, PHI, RADIUS, TERMS, THETA } from '../../controls/rig.js';
import type { ViewValues } from './attributes.js';
import type { Stage } from './stage.js';
import { Viewpoint } from './viewpoint.js';

/** Attributes of a view's. Terms of the orbit that are left out or `auto` stay as they are. */
export type Destination = Partial<Pick<ViewValues, 'cameraOrbit' | 'cameraPosition' | 'cameraTarget' | 'fieldOfView'>>;

/** Takes the camera to where those attributes would put it. It is the visitor's move, so a reset comes back from it. */
export function flyTo(stage: Stage, destination: Destination): void {
  stage.sync();
  const { rig, camera, controls } = stage.viewpoint;
  const { center, radius, turnsOnEye } = rig;
  const goal = rig.pose.map((_, term) => rig.goalOf(term));
  const onTheSpot = turnsOnEye && !destination.cameraPosition && !destination.cameraOrbit;
  const values = Object.assign(Object.create(stage.values), {
    cameraOrbit: 'auto auto auto',
    cameraPosition: onTheSpot ? camera.position : [NaN, NaN, NaN],
    fieldOfView: goal[FIELD_OF_VIEW],
    ...(turnsOnEye && { cameraTarget: camera.target }),
    ...destination,
  });
  const scout = new Viewpoint(values, () => {});
  Object.assign(scout.rig, { center, radius, turnsOnEye });
  const orbit = `${goal[THETA]} ${goal[PHI]} ${Math.exp(goal[RADIUS])}`;
  scout.apply(() => true, { orbit, fieldOfView: goal[FIELD_OF_VIEW] });
  scout.rig.place(scout.camera, camera.aspect);

  controls?.stop();
  for (let term = 0; term < TERMS; term++) {
    let way = scout.rig.goalOf(term) - goal[term];
    // The short way round, unless limits stand in it.
    if (term === THETA && /^auto/.test(values.minCameraOrbit)) way -= 360 * Math.round(way / 360);
    // An eye that only turns stays where it is.
    if (!(turnsOnEye && term > FIELD_OF_VIEW && !destination.cameraPosition)) rig.nudge(term, way, !stage.clock.paused);
  }
}
