// Where things are on the canvas, measured from the centre of the screen.
import type { FightView } from "../../combat/types";
import type { FoeId } from "../../content/bestiary";
import { FOES } from "../../content/combat/foes";
import { BOSS_FOES } from "../../content/combat/foes-boss";
import { ELITE_FOES } from "../../content/combat/foes-elite";
import { FIGHT_LAYOUT } from "../../content/combat/layout";
import { centredOffset } from "../kit/controls";
import { safeCorner } from "../kit/safe-area";
import type { Point } from "../kit/stage";

/** A unit's feet, and how tall it stands. */
export interface Stand extends Point {
  size: number;
}

const { groundY, foeSize, foeSpacing, minions } = FIGHT_LAYOUT;

export const HERO_STAND: Stand = { x: FIGHT_LAYOUT.heroX, y: groundY, size: FIGHT_LAYOUT.heroSize };

function sizeOf(id: FoeId): number {
  const { size } = FOES[id];
  if (size !== undefined) return foeSize[size];
  return id in BOSS_FOES ? foeSize.boss : id in ELITE_FOES ? foeSize.elite : foeSize.common;
}

export function spacingOfFoes({ foes }: FightView): number {
  return foes.length > 3 ? foeSpacing.many : foeSpacing.few;
}

export function foeStand(board: FightView, index: number): Stand {
  const count = board.foes.length;
  const x = FIGHT_LAYOUT.foesX + centredOffset(index, count, spacingOfFoes(board));
  return { x, y: groundY, size: sizeOf(board.foes[index].id) };
}

/** The front of the line is nearest the foes; a full row starts another. */
export function minionStand(place: number): Stand {
  const x = minions.frontX - (place % minions.perRow) * minions.spacing;
  return {
    x,
    y: minions.rowsY[Math.floor(place / minions.perRow) % minions.rowsY.length],
    size: minions.size,
  };
}

export function standOf(board: FightView, uid: number): Stand {
  const foe = board.foes.findIndex((one) => one.uid === uid);
  if (foe >= 0) return foeStand(board, foe);
  const minion = board.minions.findIndex((one) => one.uid === uid);
  return minion >= 0 ? minionStand(minion) : HERO_STAND;
}

export function middleOf(stand: Stand): Point {
  return { x: stand.x, y: stand.y + stand.size / 2 };
}

/** The index of the living foe under a point. */
export function foeAt(board: FightView, point: Point): number | undefined {
  const index = board.foes.findIndex((foe, place) => {
    const { x, y, size } = foeStand(board, place);
    const isLevel = point.y > y - FIGHT_LAYOUT.footing && point.y < y + size + FIGHT_LAYOUT.headroom;
    return foe.hp > 0 && isLevel && Math.abs(point.x - x) <= foeSpacing.many / 2;
  });
  return index < 0 ? undefined : index;
}

export function pilePlace(pile: "draw" | "discard"): Point {
  const { x, y } = safeCorner();
  return { x: pile === "draw" ? x + 92 : -x - 240, y: y + 66 };
}
