import { LEVELS, TITLES, type TitleDef } from "../content/run/hero";
import { idsOf } from "../core/records";
import type { Text } from "../core/text";

/** All the XP that it takes to reach a level. */
export function xpForLevel(level: number): number {
  const steps = level - 1;
  return steps * LEVELS.firstCost + Math.floor((steps * (steps - 1)) / 2) * LEVELS.costGrowth;
}

export function levelOf(xp: number): number {
  let level = 1;
  while (level < LEVELS.top && xp >= xpForLevel(level + 1)) level += 1;
  return level;
}

export function titleOf(level: number): Text {
  let best: TitleDef | undefined;
  for (const id of idsOf(TITLES)) {
    const title = TITLES[id];
    if (title.fromLevel <= level && title.fromLevel > (best?.fromLevel ?? 0)) best = title;
  }
  return (best as TitleDef).name;
}
