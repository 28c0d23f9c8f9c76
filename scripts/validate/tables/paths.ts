import { LEGION } from "../../../src/content/arena/rules";
import { UPGRADES } from "../../../src/content/arena/upgrades";
import type { Upgrade } from "../../../src/content/arena/upgrade-kinds";
import { WEAPONS } from "../../../src/content/arena/weapons";
import { LINEAGES, type SurvivalLineage } from "../../../src/content/lineages";
import { BASE_STATS } from "../../../src/content/hero-stats";
import { MINIONS } from "../../../src/content/minions";
import { atMost, eachRow, unknownIds } from "./arena";

const CARDS: Record<string, Upgrade | undefined> = UPGRADES;

function named(id: string | undefined): string[] {
  return id === undefined ? [] : [id];
}

function needsItself(id: string): boolean {
  let needed = CARDS[id]?.needs;
  for (let steps = Object.keys(CARDS).length; needed !== undefined && needed !== id && steps > 0; steps--)
    needed = CARDS[needed]?.needs;
  return needed === id;
}

function cardProblems(place: string, { needs, line, weapon }: Upgrade, id: string): string[] {
  return [
    ...unknownIds(`${place}.needs`, named(needs), UPGRADES),
    ...unknownIds(`${place}.line`, line ?? [], UPGRADES),
    ...unknownIds(`${place}.weapon`, named(weapon), WEAPONS),
    ...(needsItself(id) ? [`${place}.needs leads back to "${id}", so it is never offered.`] : []),
  ];
}

function lineageProblems(place: string, { minion, poisoners, consort }: SurvivalLineage): string[] {
  const summonable = Object.fromEntries(Object.entries(MINIONS).filter(([, { corpses }]) => corpses > 0));
  return [
    ...unknownIds(`${place}.minion`, named(minion), summonable),
    ...unknownIds(`${place}.poisoners`, poisoners ?? [], MINIONS),
    ...unknownIds(`${place}.consort.minion`, named(consort?.minion), MINIONS),
    ...atMost(
      `${place}.consort.slots`,
      consort?.slots ?? 0,
      BASE_STATS.summonSlots,
      "BASE_STATS.summonSlots",
    ),
  ];
}

export function problems(): string[] {
  return [
    ...eachRow("UPGRADES", UPGRADES, cardProblems),
    ...eachRow("LINEAGES", LINEAGES, (place, { survival }) => lineageProblems(`${place}.survival`, survival)),
    ...unknownIds("LEGION.thralls.minion", [LEGION.thralls.minion], MINIONS),
  ];
}
