import type { Attributes } from '../../scene/geometry.js';
import type { JobHost } from '../../scene/job.js';
import type { Vec3 } from '../../scene/math.js';
import { inSlices } from '../../scene/slices.js';
import type { Mesh } from '../mesh/build.js';
import { colorAttribute } from '../mesh/color.js';
import { setUnit } from '../mesh/faces.js';
import { List } from '../mesh/list.js';
import type { Polygons } from '../mesh/polygons.js';
import { isUsable, measureBounds } from '../mesh/positions.js';
import { checkSize, report, type Troubles } from '../mesh/troubles.js';
import type { Place } from './vertices.js';

/** The origin is the multiple of this that is nearest to the first point: none for most files, and close by for a survey. */
const ORIGIN_STEP = 256;

/** A file with no faces. Its points go straight into the arrays that are drawn, as they need no joining or splitting. */
export class Cloud {
  normals?: Polygons['normals'];
  colors?: Polygons['colors'];
  private positions = new List(new Float32Array(0));
  /** The file's number for each point, once one has been left out. */
  private numbers?: List<Int32Array>;
  private origin?: Vec3;

  constructor(private troubles: Troubles) {}

  readonly place: Place = (x, y, z) => {
    const { positions, troubles } = this;
    const count = positions.length / 3;
    if (!isUsable(x, y, z)) {
      this.numbers ??= new List(new Int32Array(count).map((_, point) => point));
      troubles.dropped++;
      return false;
    }
    const origin = (this.origin ??= [x, y, z].map((term) => Math.round(term / ORIGIN_STEP) * ORIGIN_STEP) as Vec3);
    const data = positions.reserve(positions.length + 3);
    data[positions.length++] = x - origin[0];
    data[positions.length++] = y - origin[1];
    data[positions.length++] = z - origin[2];
    if (this.numbers) this.numbers.reserve(count + 1)[this.numbers.length++] = count + troubles.dropped;
    return true;
  };

  checkSize(): void {
    checkSize(this.positions.length / 3 + this.troubles.dropped, 0);
  }

  async build(host: JobHost): Promise<Mesh> {
    const { colors, numbers, origin } = this;
    const data = this.positions.view();
    this.checkSize();
    const warnings = report(this.troubles, data.length > 0, 'PLY');
    const attributes: Attributes = { position: { data, size: 3 } };
    if (colors) attributes.color = colorAttribute(colors.values.subarray(1));
    const normals = this.normals?.values.subarray(3);
    // Scanners write zeros where they have no normal.
    await inSlices(host, 0, (normals?.length ?? 0) / 3, (from, to) => {
      for (let at = from * 3; normals && at < to * 3; at += 3) {
        if (setUnit(normals, at, normals[at], normals[at + 1], normals[at + 2]))
          attributes.normal ??= { data: normals, size: 3 };
        else normals[at + 1] = 1;
      }
    });
    const faces = numbers && new Uint32Array(numbers.data.buffer, 0, numbers.length);
    const geometry = {
      mode: 'points',
      attributes,
      faces,
      srgbColors: !!colors,
      bounds: await measureBounds(host, data),
    } as const;
    const nodes = [{ name: '', primitives: [{ geometry, material: 0 }] }];
    return {
      nodes,
      uses: [{ name: '', hasColors: !!colors }],
      origin: origin!.some(Boolean) ? origin : undefined,
      warnings,
    };
  }
}
