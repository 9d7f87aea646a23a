import { mat4, vec3 } from 'gl-matrix';
import { addBounds, addPoint, centerOf, emptyBounds, isEmpty, type Bounds } from '../../scene/bounds.js';
import { clamp, identity, type Vec3 } from '../../scene/math.js';
import type { MeshNode } from '../../scene/mesh-node.js';
import { Mesh } from '../../scene/mesh.js';
import { NO_PICK, type Node } from '../../scene/node.js';
import type { Stage } from '../view/stage.js';
import { fire, type Pick } from './events.js';
import { offerAttributes, wasOffered } from './offered-attributes.js';
import type { SolidTag } from './solid.js';

const STEP_DEGREES = 15;
const ARROWS: Record<string, number[]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** Dark and light together show on any picture. */
const RING_STYLE =
  'position:absolute;z-index:1;pointer-events:none;border-radius:4px;outline:2px solid var(--accent);box-shadow:0 0 0 4px #fff';
/** What is outside the picture gets a ring of this many pixels at the nearest edge. */
const LEAST_RING = 12;

/** All that is drawn for a node and those inside it. A batch's member gets a mesh of its own for the occasion. */
function* meshesOf(node: Node): Generator<Mesh> {
  if (!node.visible) return;
  if (node instanceof Mesh) yield node;
  else if ((node as MeshNode).batch) {
    const mesh = Object.assign((node as MeshNode).createMesh(), { parent: node });
    mesh.place();
    yield mesh;
  }
  for (const child of node.children ?? []) yield* meshesOf(child);
}

const boundsOf = (meshes: Mesh[]): Bounds => meshes.reduce((all, mesh) => addBounds(all, mesh.bounds), emptyBounds());

/** A stage's service that opens its tags with `alt` to the keyboard and to screen readers. The tags take the focus. */
export class Described {
  readonly #stage: Stage;
  readonly #ring = document.createElement('div');
  #focused?: SolidTag;

  constructor(stage: Stage) {
    const { host } = (this.#stage = stage);
    this.#ring.part.add('focus-ring');
    this.#ring.style.cssText = RING_STYLE;
    const listen = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (tag: SolidTag, event: HTMLElementEventMap[Type]) => void,
    ) =>
      host.addEventListener(type, (event) => {
        const tag = event.composedPath()[0] as SolidTag;
        if (wasOffered(tag) && tag.values.alt) listener(tag, event);
      });
    listen('focusin', (tag) => this.#focus(tag));
    host.addEventListener('focusout', () => this.#focus());
    // A screen reader activates a button with a click.
    listen('click', (tag) => this.#pick(tag));
    listen('keydown', (tag, event) => this.#key(tag, event));
  }

  update(tag: SolidTag): void {
    const { alt, noPick, dragRotate } = tag.values;
    // A button's or an image's contents are hidden from screen readers.
    const holdsOthers = [...tag.querySelectorAll<SolidTag>('*')].some(
      (inner) => inner.alt || inner.localName === 'gl-hotspot',
    );
    const role = holdsOthers ? 'group' : noPick ? 'img' : 'button';
    offerAttributes(tag, { role: alt && role, 'aria-label': alt, tabindex: alt && (!noPick || dragRotate) && '0' });
  }

  #key(tag: SolidTag, event: KeyboardEvent): void {
    const arrow = tag.values.dragRotate && ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || event.key === 'Enter' || event.key === ' '))
      return;
    event.preventDefault();
    if (arrow) tag.turning!.turn(this.#stage.viewpoint.camera, arrow[0] * STEP_DEGREES, arrow[1] * STEP_DEGREES);
    else if (!event.repeat) this.#pick(tag);
  }

  /** Aims at the tag's middle, through whatever is in front. A ring or a frame has nothing there, and is picked even so. */
  async #pick(tag: SolidTag): Promise<void> {
    const { pickMesh } = await import('../model/mesh-picker.js');
    const { viewpoint, size } = this.#stage;
    const { camera } = viewpoint;
    this.#stage.sync();
    const { worldMatrix, flags } = tag.node;
    if (flags & NO_PICK) return;
    const meshes = [...meshesOf(tag.node)];
    const bounds = boundsOf(meshes);
    const point = isEmpty(bounds) ? (worldMatrix.slice(12, 15) as Vec3) : centerOf(bounds);
    const [x, y] = camera.project(point);
    const pick: Pick = (await pickMesh(meshes, camera.ray(x, y, size.cssHeight))) ?? {
      element: tag,
      part: '',
      material: '',
      face: -1,
      point,
      localPoint: vec3.transformMat4([0, 0, 0], point, mat4.invert(identity(), worldMatrix) ?? identity()) as Vec3,
      normal: [...camera.back],
      uv: null,
      distance: vec3.distance(point, camera.position),
    };
    fire(pick.element, 'pick', pick);
  }

  #focus(tag?: SolidTag): void {
    const stage = this.#stage;
    this.#focused = tag;
    stage.afterDraw[tag ? 'add' : 'delete'](this.#placeRing);
    if (!tag) return this.#ring.remove();
    // The tag's own box is an empty one in a corner.
    tag.style.outline = 'none';
    stage.sync();
    stage.host.renderRoot.append(this.#ring);
    this.#placeRing();
  }

  readonly #placeRing = (): void => {
    const { viewpoint, size } = this.#stage;
    const { camera } = viewpoint;
    // Removing a focused tag fires no event.
    if (!this.#focused!.isConnected) return this.#focus();
    const { min, max } = boundsOf([...meshesOf(this.#focused!.node)]);
    const seen = emptyBounds();
    for (let corner = 0; corner < 8; corner++) {
      const point = min.map((low, axis) => (corner & (1 << axis) ? max[axis] : low)) as Vec3;
      const [x, y] = camera.project(point);
      if (camera.depthOf({ min: point, max: point }) > 0) addPoint(seen, (x + 1) / 2, (1 - y) / 2, 0);
    }
    const [[left, width], [top, height]] = [size.cssWidth, size.cssHeight].map((pixels, axis) => {
      const start = clamp(seen.min[axis] * pixels, 4, pixels - 4 - LEAST_RING);
      return [start, clamp(seen.max[axis] * pixels, start + LEAST_RING, pixels - 4) - start].map((term) => `${term}px`);
    });
    Object.assign(this.#ring.style, { left, top, width, height });
  };
}
