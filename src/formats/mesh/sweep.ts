// Cuts a polygon into triangles in n log n steps. A line sweeps up it and splits it into pieces that it crosses only
// once, which are cut as they grow (de Berg et al., Computational Geometry, chapter 3).

type Point = [x: number, y: number, corner: number];

const LEFT = 0;
const RIGHT = 1;
type Side = typeof LEFT | typeof RIGHT;

/** The corners of a piece that still lack triangles. All but the first lie on one side of it. */
interface Chain {
  points: Point[];
  side: Side;
}

/** The inside between two edges: one piece twice, or two that have just met, and are parted by the next corner. */
type Span = [left: Chain, right: Chain];

/** An edge that the line crosses, in a skip list from left to right. `span` is what lies on its right, if inside. */
interface Edge {
  low: Point;
  high: Point;
  span?: Span;
  before: Edge[];
  after: (Edge | undefined)[];
}

const LEVELS = 22;
/** As a share of the largest coordinate: far less than float32 tells apart, and far more than a double does. */
const INSET = 1e-9;
/** How much more than the polygon its triangles may cover, as they do where its outline has a small loop. */
const AREA_TOLERANCE = 1e-3;

/** Twice the area of a triangle: positive if `c` lies on the left of the line from `a` to `b`. */
const turn = (a: Point, b: Point, c: Point) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
const upward = (a: Point, b: Point) => a[1] - b[1] || a[0] - b[0];

/** Drops repeated corners, and moves the rest a hair inward, which parts the two sides of a cut that leads to a hole. */
function insetPoints(outline: Float32Array): Point[] {
  const all = Array.from({ length: outline.length / 2 }, (_, i): Point => [outline[i * 2], outline[i * 2 + 1], i]);
  const points = all.filter((point, i) => upward(point, all.at(i - 1)!));
  const hair = INSET * outline.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return points.map(([x, y, corner], i) => {
    const [[fromX, fromY], [toX, toY]] = [points.at(i - 1)!, points[i + 1] ?? points[0]];
    const [a, b] = [hair / Math.hypot(x - fromX, y - fromY), hair / Math.hypot(toX - x, toY - y)];
    return [x - (y - fromY) * a - (toY - y) * b, y + (x - fromX) * a + (toX - x) * b, corner];
  });
}

/** The corners of an anticlockwise outline's triangles. Nothing if it crosses itself. */
export function sweep(outline: Float32Array): number[] | undefined {
  const points = insetPoints(outline);
  const triangles: number[] = [];
  let covered = 0;

  const extend = (chain: Chain, point: Point, side: Side) => {
    const { points } = chain;
    const last = points.at(-1)!;
    const across = side !== chain.side;
    for (; points.length > 1; points.pop()) {
      const [a, b] = points.slice(-2);
      const area = turn(a, point, b);
      if (!across && (side === LEFT ? area : -area) <= 0) break;
      covered += Math.abs(area);
      // In the order of the outline, so with its winding.
      triangles.push(...[a[2], b[2], point[2]].sort((i, j) => i - j));
    }
    if (across) points[0] = last;
    points.push(point);
    chain.side = side;
  };
  const close = (chain: Chain, point: Point) => extend(chain, point, chain.side ? LEFT : RIGHT);
  const pass = (span: Span, point: Point, side: Side) => {
    if (span[LEFT] !== span[RIGHT]) close(span[side], point);
    extend((span[side] = span[1 - side]), point, side);
    return span[side];
  };
  const spanOf = (chain: Chain): Span => [chain, chain];

  const head = { before: [], after: [] } as unknown as Edge;
  /** The edges that end at each corner. */
  const ending = new Map<Point, Edge[]>();
  const aim = (edge: Edge, low: Point, high: Point) => {
    Object.assign(edge, { low, high });
    ending.set(high, [...(ending.get(high) ?? []), edge]);
  };
  let inserted = 0;
  /** Adds an edge after those that `path` has on each level, and leaves it there in their place. */
  const insert = (path: Edge[], low: Point, high: Point, span?: Span) => {
    const edge = { span, before: [], after: [] } as unknown as Edge;
    aim(edge, low, high);
    const levels = Math.min(Math.clz32(Math.imul(++inserted, 0x9e3779b1)) + 1, LEVELS);
    for (let level = 0; level < levels; level++) {
      const next = (edge.after[level] = (edge.before[level] = path[level]).after[level]);
      if (next) next.before[level] = edge;
      path[level] = path[level].after[level] = edge;
    }
  };
  const remove = ({ before, after }: Edge) =>
    before.forEach((previous, level) => {
      if ((previous.after[level] = after[level])) after[level]!.before[level] = previous;
    });

  /** A corner with both neighbours above it opens a span, or splits the one that it is in. */
  const open = (point: Point, [one, other]: Point[]) => {
    const path: Edge[] = [];
    let edge = head;
    for (let level = LEVELS; level--; path[level] = edge) {
      for (let next; (next = edge.after[level]) && turn(next.low, next.high, point) < 0;) edge = next;
    }
    const [left, right] = turn(point, other, one) > 0 ? [one, other] : [other, one];
    const { span } = edge;
    if (span) {
      const [{ points, side }] = span;
      if (span[LEFT] === span[RIGHT]) span[side] = { points: points.slice(-1), side };
      extend(span[LEFT], point, RIGHT);
      extend(span[RIGHT], point, LEFT);
      edge.span = spanOf(span[LEFT]);
    }
    insert(path, point, left, span ? undefined : spanOf({ points: [point], side: LEFT }));
    insert(path, point, right, span && spanOf(span[RIGHT]));
  };

  for (const i of [...points.keys()].sort((i, j) => upward(points[i], points[j]) || i - j)) {
    const point = points[i];
    const above = [points.at(i - 1)!, points[i + 1] ?? points[0]].filter(
      (other) => (upward(other, point) || other[2] - point[2]) > 0,
    );
    const [one, other] = ending.get(point) ?? [];
    ending.delete(point);
    if (!one) open(point, above);
    else if (!other) {
      pass(one.span ?? one.before[0].span!, point, one.span ? LEFT : RIGHT);
      aim(one, point, above[0]);
    } else {
      const [left, right] = one.after[0] === other ? [one, other] : [other, one];
      if (left.after[0] !== right) return;
      const [outer] = left.before;
      if (left.span) for (const chain of new Set(left.span)) close(chain, point);
      else outer.span = [pass(outer.span!, point, RIGHT), pass(right.span!, point, LEFT)];
      remove(left);
      remove(right);
    }
  }
  const area = points.reduce((sum, point, i) => sum + turn(points[0], points.at(i - 1)!, point), 0);
  return covered <= area * (1 + AREA_TOLERANCE) ? triangles : undefined;
}
