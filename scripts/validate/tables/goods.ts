import { SEALS } from "../../../src/content/arena/seals";
import { GEAR_IN_AMBUSHES } from "../../../src/content/goods/gear";
import { GOODS, GOODS_RULES } from "../../../src/content/goods/index";
import type { ArenaTrigger, Powers } from "../../../src/content/goods/types";
import { MINIONS } from "../../../src/content/minions";
import { PASSIVES } from "../../../src/content/passives";
import { WARDS } from "../../../src/content/run/bag";
import { PERK_WORDS } from "../../../src/content/text/goods";

function unless(holds: boolean, problem: string): string[] {
  return holds ? [] : [problem];
}

function between(
  place: string,
  value: number | undefined,
  least: number,
  most: number,
  isWhole = true,
): string[] {
  const fits =
    value === undefined || (value >= least && value <= most && (!isWhole || Number.isInteger(value)));
  return unless(
    fits,
    `${place} is ${value}. Use a ${isWhole ? "whole " : ""}number from ${least} to ${most}.`,
  );
}

/** These put a thing on the field for each point of their amount. */
const MOST_AMOUNT: Partial<Record<string, number>> = { raise: 15, drop: 30 };

function arenaTriggerProblems(place: string, { on, every, cooldown, by, effects }: ArenaTrigger): string[] {
  return [
    ...between(`${place}.every`, every, 1, 1000),
    ...between(`${place}.cooldown`, cooldown, 0, 3600, false),
    ...unless(by === undefined || on === "foeDied", `${place}.by works only on "foeDied". Remove it.`),
    ...effects.flatMap(({ kind, amount, radius, id }, index) => {
      const at = `${place}.effects.${index}`;
      return [
        ...between(`${at}.amount`, amount, 1, MOST_AMOUNT[kind] ?? 1000),
        ...between(`${at}.radius`, radius, 0.5, 20, false),
        ...unless(
          (kind !== "raise" && kind !== "thrall") || Object.hasOwn(MINIONS, id ?? ""),
          `${at} names no minion. Give it an id, one of: ${Object.keys(MINIONS).join(", ")}.`,
        ),
        ...unless(
          kind !== "revive" || on === "minionDied" || on === "eldestDied",
          `${at} has nobody to revive. Use it on "minionDied" or "eldestDied".`,
        ),
      ];
    }),
  ];
}

/** Paced triggers are counted by passive and moment. */
function sharedMoments(place: string, triggers: readonly { on: string }[]): string[] {
  const isDistinct = new Set(triggers.map(({ on }) => on)).size === triggers.length;
  return unless(isDistinct, `${place} has two triggers with the same "on". Join their effects in one.`);
}

function powerProblems(
  place: string,
  { inFights = [], inArena = [], laws = {}, perks = {} }: Powers,
): string[] {
  return [
    ...sharedMoments(`${place}.inFights`, inFights),
    ...sharedMoments(`${place}.inArena`, inArena),
    ...inFights.flatMap(({ every }, index) => between(`${place}.inFights.${index}.every`, every, 1, 1000)),
    ...inArena.flatMap((trigger, index) => arenaTriggerProblems(`${place}.inArena.${index}`, trigger)),
    ...Object.entries(laws).flatMap(([law, amount]) => between(`${place}.laws.${law}`, amount, 1, 1000)),
    ...between(`${place}.perks.slotCap`, perks.slotCap, 1, 15),
    ...between(`${place}.perks.summonRebate`, perks.summonRebate, 1, 10),
    ...Object.keys(perks).flatMap((perk) =>
      unless(Object.hasOwn(PERK_WORDS, perk), `${place}.perks.${perk} has no words. Add them to PERK_WORDS.`),
    ),
  ];
}

export function problems(): string[] {
  return [
    ...Object.entries(PASSIVES).flatMap(([id, passive]) =>
      powerProblems(`${Object.hasOwn(GOODS, id) ? "GOODS" : "PASSIVES"}.${id}`, passive),
    ),
    ...Object.entries(GOODS).flatMap(([id, { coins, inFights, laws, inArena, perks, inRuns }]) => [
      ...between(`GOODS.${id}.coins`, coins, 1, 1_000_000),
      ...unless(!Object.hasOwn(WARDS, id), `GOODS.${id} has the id of a ward. Give it another.`),
      ...unless(
        (inFights ?? laws ?? inArena ?? perks ?? inRuns) !== undefined,
        `GOODS.${id} does nothing. Give it a rule.`,
      ),
    ]),
    ...Object.entries(GEAR_IN_AMBUSHES).flatMap(([id, trigger]) =>
      arenaTriggerProblems(`GEAR_IN_AMBUSHES.${id}`, trigger),
    ),
    ...between("GOODS_RULES.offered", GOODS_RULES.offered, 1, 3),
    ...between("GOODS_RULES.cloudSeconds", GOODS_RULES.cloudSeconds, 1, 60),
    ...(["offerSeconds", "shieldSeconds", "radius", "rallyRadius"] as const).flatMap((key) =>
      between(`GOODS_RULES.${key}`, GOODS_RULES[key], 0, 60, false),
    ),
    ...between("SEALS.drawn", SEALS.drawn, 0, 6),
    ...between("SEALS.cooldown", SEALS.cooldown, 1, 3600, false),
    ...between("SEALS.damageFactor", SEALS.damageFactor, 1, 100),
    ...between("SEALS.radius", SEALS.radius, 0.5, 20, false),
  ];
}
