import { vec3 } from 'gl-matrix';
import { addBounds, centerOf, emptyBounds, isEmpty, sizeOf, type Bounds } from '../../scene/bounds.js';
import type { World } from '../../scene/world.js';
import { Turnings } from '../core/turning.js';
import type { Stage } from '../view/stage.js';

/** New content is framed again only if it juts this far out of the old frame, or fills less of it than this. */
const MOST_OVERFLOW = 1.25;
const LEAST_FILL = 0.25;

function contentOf(world: World): Bounds {
  const bounds = emptyBounds();
  world.update();
  for (const mesh of world.meshes) {
    // Without the room that is kept for a page's shader.
    if (mesh.visible)
      addBounds(bounds, mesh.material.shader ? mesh.geometry.bounds : mesh.localBounds, mesh.worldMatrix);
  }
  for (const effect of world.effects) if (effect.visible && effect.bounds) addBounds(bounds, effect.bounds);
  return bounds;
}

/**
 * Frames what the first whole picture holds, and then holds still, however that moves. Only things that are added later
 * and do not suit the frame change it, and only while the camera is neither the visitor's nor placed by the markup.
 */
export class Framing {
  #found = false;
  /** A whole picture has been drawn with the content that was found. */
  #framed = false;
  #arrivals = 0;
  #version = -1;
  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
    stage.tickers.add(this.#tick);
    stage.afterDraw.add(() => (this.#framed ||= this.#found && !stage.loading));
  }

  /** Frames the content afresh, as it is at the next frame. */
  reset(): void {
    this.#framed = this.#found = false;
    this.#version = -1;
    Object.assign(this.#stage.viewpoint.rig, { center: [0, 0, 0], radius: 1 });
    this.#stage.invalidate();
  }

  readonly #tick = (): boolean => {
    const { world, status, values, viewpoint, loading } = this.#stage;
    const { rig } = viewpoint;
    const fresh = !this.#framed;
    if (fresh ? world.version === this.#version : world.arrivals === this.#arrivals) return false;
    if (!loading) this.#arrivals = world.arrivals;
    if (!fresh && (status.handled || !Number.isNaN(values.cameraPosition[0]))) return false;

    // So that the frame does not depend on the time. Their ticker is later than this one, and turns them again.
    for (const turning of this.#stage.service(Turnings).all) turning.rest();
    const bounds = contentOf(world);
    if (isEmpty(bounds)) {
      this.#version = world.version;
      return false;
    }
    const center = centerOf(bounds);
    const radius = vec3.length(sizeOf(bounds)) / 2 || 1;
    const reach = vec3.distance(center, rig.center) + radius;
    if (fresh || reach > rig.radius * MOST_OVERFLOW || radius < rig.radius * LEAST_FILL)
      Object.assign(rig, { center, radius });
    this.#version = world.version;
    this.#found = true;
    return false;
  };
}
