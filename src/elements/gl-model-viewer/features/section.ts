import { vec3 } from 'gl-matrix';
import { breathe } from '../../../assets/breathe.js';
import { Caps } from '../../../effects/section/caps.js';
import { sizeOf, type Bounds } from '../../../scene/bounds.js';
import { Cut } from '../../../scene/cut.js';
import { extentOf } from '../../../scene/model-extent.js';
import type { ModelInstance } from '../../../scene/model-instance.js';
import { findSolids } from '../../../scene/queries/solids.js';
import { readColor, toLinear } from '../../core/colors.js';
import type { Feature } from '../../core/features.js';
import type { Picker } from '../../view/stage.js';
import type { ViewerModel } from '../features.js';

/** Of the model's size: a face that lies in the plane stays, whatever rounding does to it. */
const SLACK = 1e-5;

function placeCut(cut: Cut, section: string, extent: Bounds): void {
  const terms = section.split(' ');
  const axis = 'xyz'.indexOf(terms[0].slice(-1));
  const size = sizeOf(extent);
  if (axis < 0) {
    const [x, y, z, distance] = terms.map(Number);
    vec3.normalize(cut.normal, [x, y, z]);
    cut.offset = distance;
  } else {
    const amount = parseFloat(terms[1]);
    const sign = (cut.normal.fill(0)[axis] = terms[0][0] === '-' ? -1 : 1);
    cut.offset = sign * (terms[1].endsWith('%') ? extent.min[axis] + (size[axis] * amount) / 100 : amount);
  }
  cut.offset += SLACK * Math.max(...size);
  cut.version++;
}

/** A plane is four uniforms, so moving it sends no geometry to the GPU. */
export default function section(model: ViewerModel): Feature {
  const { stage, values, tag } = model;
  const cut = new Cut();
  let instance: ModelInstance | undefined;
  let caps: Caps | undefined;

  function paint() {
    const color = tag.stage && readColor(tag, 'sectionColor', values.sectionColor);
    if (caps) caps.color = color && toLinear(color);
  }

  async function addCaps({ meshes, root }: ModelInstance) {
    const solids = await findSolids(meshes, { breathe });
    if (root !== instance?.root) return;
    cut.solids = solids;
    caps = root.add(new Caps(cut));
    paint();
  }

  function cutInto(next?: ModelInstance) {
    for (const mesh of instance?.meshes ?? []) mesh.cut = undefined;
    for (const mesh of (instance = next)?.meshes ?? []) mesh.cut = cut;
    cut.solids = [];
    caps?.remove();
    stage.world.changed();
    if (next) stage.track(addCaps(next));
  }

  const picker: Picker = async (ray) => {
    const point = cut.entryOf(ray);
    const mesh = point && (await (await import('../../../assets/sight.js')).cappedAt(cut, point));
    if (!mesh) return null;
    const [normal, distance] = [[...cut.normal] as typeof point, vec3.distance(point, ray.origin)];
    const material = mesh.material.name;
    return {
      element: tag,
      part: mesh.part,
      material,
      face: -1,
      point,
      localPoint: [...point],
      normal,
      uv: null,
      distance,
    };
  };

  stage.pickers.add(picker);
  return {
    apply(changed) {
      if (!changed('section', 'sectionColor', 'explode', 'explosion', 'unit', 'upAxis')) return;
      stage.world.update();
      if (model.instance !== instance) cutInto(model.instance);
      if (instance) placeCut(cut, values.section, extentOf(instance));
      if (changed('sectionColor')) paint();
      stage.world.changed();
    },
    dispose() {
      stage.pickers.delete(picker);
      cutInto();
    },
  };
}
