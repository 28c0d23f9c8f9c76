import type { SpriteLook } from "../../../emulator/runtime/scene/format";

/** In the unit square, y up. */
export type Corner = [x: number, y: number];
type Fill = Pick<SpriteLook, "fillAmount" | "fillMethod" | "fillOrigin" | "fillClockwise">;

const HORIZONTAL = 0;
const VERTICAL = 1;
const RADIAL_90 = 2;
const RADIAL_180 = 3;
const ARC_STEPS = 12;
/** Far enough out that the fan's chords miss the square. */
const REACH = 2;

/** A radial fill's centre and full sweep, and the angle where a clockwise one starts, in Unity's order of origins. */
function fanOf({ fillMethod, fillOrigin }: Fill): { centre: Corner; sweep: number; start: number } {
  const origin = fillOrigin & 3;
  if (fillMethod === RADIAL_90) {
    const corners: Corner[] = [
      [0, 0],
      [0, 1],
      [1, 1],
      [1, 0],
    ];
    return { centre: corners[origin], sweep: 90, start: 90 - 90 * origin };
  }
  if (fillMethod === RADIAL_180) {
    const edges: Corner[] = [
      [0.5, 0],
      [0, 0.5],
      [0.5, 1],
      [1, 0.5],
    ];
    return { centre: edges[origin], sweep: 180, start: 180 - 90 * origin };
  }
  return { centre: [0.5, 0.5], sweep: 360, start: 90 * origin - 90 };
}

/** A polygon that covers the shown part of a filled sprite. */
export function fillShape(fill: Fill): Corner[] {
  const amount = Math.min(Math.max(fill.fillAmount, 0), 1);
  const [from, to] = fill.fillOrigin === 0 ? [0, amount] : [1 - amount, 1];
  if (fill.fillMethod === HORIZONTAL)
    return [
      [from, 0],
      [to, 0],
      [to, 1],
      [from, 1],
    ];
  if (fill.fillMethod === VERTICAL)
    return [
      [0, from],
      [1, from],
      [1, to],
      [0, to],
    ];
  const { centre, sweep, start } = fanOf(fill);
  const arc = Array.from({ length: ARC_STEPS + 1 }, (_, step): Corner => {
    const swept = (sweep * amount * step) / ARC_STEPS;
    const angle = ((fill.fillClockwise ? start - swept : start - sweep + swept) * Math.PI) / 180;
    return [centre[0] + REACH * Math.cos(angle), centre[1] + REACH * Math.sin(angle)];
  });
  return [centre, ...arc];
}
