// The hottest loops of the game: every enemy walks towards the hero, and neighbours push each other apart.
// The data is in columns and the loops touch only locals, which is what Lua runs fastest.

/** Numbers by place, from 1. Unlike an array, it is indexed in Lua without an added `+ 1`. */
export type Column = LuaArray<number>;

export interface Crowd {
  count: number;
  /** By member: where it stands, its step, and the distance from the goal at which it stops. */
  x: Column;
  y: Column;
  pace: Column;
  hold: Column;
  /** By member: its cell, and its place in the order of the cells. */
  cell: Column;
  place: Column;
  /** By place: the cell, and where the member ends up. */
  sortedCell: Column;
  sortedX: Column;
  sortedY: Column;
  /** By cell: the last sorted place that is in it or in an earlier cell. */
  cellEnd: Column;
  /** The grid covers the members and an empty border. A point's column is `floor((x - left) × scale)`. */
  left: number;
  bottom: number;
  scale: number;
  columns: number;
  rows: number;
}

/** A thin crowd gets larger cells, so that the grid never costs more than its members. */
const CELLS_PER_MEMBER = 4;
const SPARE_CELLS = 128;
/** Empty cells on each side, so that no look at a neighbour needs a bounds check. */
const BORDER = 2;
/** Members on the very same spot part along x by this much. */
const NUDGE = 0.01;

/** To Lua it is a table either way; Node, which plays the balance runs, keeps bare numbers only in an array. */
function column(): Column {
  return [] as unknown as Column;
}

export function createCrowd(): Crowd {
  return {
    count: 0,
    x: column(),
    y: column(),
    pace: column(),
    hold: column(),
    cell: column(),
    place: column(),
    sortedCell: column(),
    sortedX: column(),
    sortedY: column(),
    cellEnd: column(),
    left: 0,
    bottom: 0,
    scale: 1,
    columns: 0,
    rows: 0,
  };
}

function layGrid(
  crowd: Crowd,
  left: number,
  right: number,
  bottom: number,
  top: number,
  spacing: number,
): void {
  const area = (right - left) * (top - bottom);
  const size = Math.max(spacing, Math.sqrt(area / (crowd.count * CELLS_PER_MEMBER + SPARE_CELLS)));
  crowd.scale = 1 / size;
  crowd.left = left - BORDER * size;
  crowd.bottom = bottom - BORDER * size;
  crowd.columns = Math.floor((right - left) / size) + 2 * BORDER + 1;
  crowd.rows = Math.floor((top - bottom) / size) + 2 * BORDER + 1;
}

function chase(crowd: Crowd, goalX: number, goalY: number, spacing: number): void {
  const { count, x, y, pace, hold } = crowd;
  let left = goalX;
  let right = goalX;
  let bottom = goalY;
  let top = goalY;
  for (let i = 1; i <= count; i++) {
    let ownX = x[i];
    let ownY = y[i];
    const dx = goalX - ownX;
    const dy = goalY - ownY;
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance > hold[i]) {
      const share = pace[i] / distance;
      ownX += dx * share;
      ownY += dy * share;
      x[i] = ownX;
      y[i] = ownY;
    }
    if (ownX < left) left = ownX;
    else if (ownX > right) right = ownX;
    if (ownY < bottom) bottom = ownY;
    else if (ownY > top) top = ownY;
  }
  layGrid(crowd, left, right, bottom, top, spacing);
}

/** A counting sort, after which the members of neighbouring cells in a row lie side by side. */
function sortByCell(crowd: Crowd): void {
  const { count, x, y, cell, place, sortedCell, sortedX, sortedY, cellEnd, left, bottom, scale, columns } =
    crowd;
  const cells = columns * crowd.rows;
  for (let c = 1; c <= cells; c++) cellEnd[c] = 0;
  for (let i = 1; i <= count; i++) {
    const c = Math.floor((y[i] - bottom) * scale) * columns + Math.floor((x[i] - left) * scale);
    cell[i] = c;
    cellEnd[c] += 1;
  }
  let placed = 0;
  for (let c = 1; c <= cells; c++) {
    const members = cellEnd[c];
    cellEnd[c] = placed;
    placed += members;
  }
  for (let i = 1; i <= count; i++) {
    const c = cell[i];
    const last = cellEnd[c] + 1;
    cellEnd[c] = last;
    place[i] = last;
    sortedCell[last] = c;
    sortedX[last] = x[i];
    sortedY[last] = y[i];
  }
}

/**
 * Meets each pair once: a member looks at the rest of its own cell and the next one, then at the three cells above.
 * The two inner loops are written out because a call or an outer loop would cost more than their bodies.
 */
function separate(crowd: Crowd, spacing: number): void {
  const { count, sortedCell, sortedX, sortedY, cellEnd, columns } = crowd;
  const limit = spacing * spacing;
  const half = spacing * 0.5;
  for (let a = 1; a <= count; a++) {
    const c = sortedCell[a];
    let ownX = sortedX[a];
    let ownY = sortedY[a];
    const lastBeside = cellEnd[c + 1];
    for (let b = a + 1; b <= lastBeside; b++) {
      const dx = sortedX[b] - ownX;
      const dy = sortedY[b] - ownY;
      const squared = dx * dx + dy * dy;
      if (squared < limit) {
        if (squared > 0) {
          const push = half / Math.sqrt(squared) - 0.5;
          const pushX = dx * push;
          const pushY = dy * push;
          sortedX[b] += pushX;
          sortedY[b] += pushY;
          ownX -= pushX;
          ownY -= pushY;
        } else ownX -= NUDGE;
      }
    }
    const above = c + columns;
    const lastAbove = cellEnd[above + 1];
    for (let b = cellEnd[above - 2] + 1; b <= lastAbove; b++) {
      const dx = sortedX[b] - ownX;
      const dy = sortedY[b] - ownY;
      const squared = dx * dx + dy * dy;
      if (squared < limit && squared > 0) {
        const push = half / Math.sqrt(squared) - 0.5;
        const pushX = dx * push;
        const pushY = dy * push;
        sortedX[b] += pushX;
        sortedY[b] += pushY;
        ownX -= pushX;
        ownY -= pushY;
      }
    }
    sortedX[a] = ownX;
    sortedY[a] = ownY;
  }
}

/** One tick for the members in `x`, `y`, `pace` and `hold`. The result is in `place`, `sortedX` and `sortedY`. */
export function moveCrowd(crowd: Crowd, goalX: number, goalY: number, spacing: number): void {
  chase(crowd, goalX, goalY, spacing);
  sortByCell(crowd);
  separate(crowd, spacing);
}
