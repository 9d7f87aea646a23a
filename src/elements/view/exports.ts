// What the entry of every view tag gives.
export type { EventDetails, Pick } from '../core/events.js';
export { GlHud } from '../gl-hud/register.js';
export { setStrings, type Strings } from '../hud/strings.js';
export type { SnapshotOptions } from './snapshot.js';
export type { Stats } from './view.js';
export type { CameraState } from './viewpoint.js';
