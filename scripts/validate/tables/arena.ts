import { type AttackId, ATTACKS } from "../../../src/content/arena/attacks";
import type { FoeStats } from "../../../src/content/arena/foe-kinds";
import { FOES } from "../../../src/content/arena/foes";
import { FORMATIONS } from "../../../src/content/arena/formations";
import { META_UPGRADES } from "../../../src/content/arena/meta-upgrades";
import { type Boon, NO_PERKS } from "../../../src/content/arena/perks";
import { RECIPES } from "../../../src/content/arena/recipes";
import { EXPLODE, FIELD, HERO, LEVEL_COST, PICKUPS } from "../../../src/content/arena/rules";
import { CATEGORY_NAMES, UPGRADES } from "../../../src/content/arena/upgrades";
import { MOB, WAVE_FACTORS, WAVES } from "../../../src/content/arena/waves";
import { type WeaponId, WEAPONS } from "../../../src/content/arena/weapons";
import { FOE_NAMES, MINION_NAMES } from "../../../src/content/bestiary";
import { BASE_STATS } from "../../../src/content/hero-stats";
import { MINIONS } from "../../../src/content/minions";
import type { Text } from "../../../src/core/text";
import { gainsOf } from "../../../src/arena/hero/gains";
import { MOST_CHOICES } from "../../../src/arena/stream/packet";

export function unknownIds(place: string, ids: readonly string[], table: object): string[] {
  const known = Object.keys(table);
  return ids
    .filter((id) => !known.includes(id))
    .map((id) => `${place} names "${id}". Use one of: ${known.join(", ")}.`);
}

/** The simulation divides by these, or steps by them. */
function aboveZero(place: string, row: object, fields: readonly string[]): string[] {
  return fields.flatMap((field) => {
    const value = (row as Record<string, unknown>)[field];
    const isSound = typeof value === "number" && Number.isFinite(value) && value > 0;
    return isSound ? [] : [`${place}.${field} is ${value}. Use a number above 0.`];
  });
}

export function atMost(place: string, value: number, most: number, limit: string): string[] {
  return value <= most ? [] : [`${place} is ${value}. Keep it to ${most} (${limit}).`];
}

export function eachRow<Row>(
  name: string,
  table: Partial<Record<string, Row>> | Row[],
  check: (place: string, row: Row, id: string) => string[],
): string[] {
  return Object.entries(table).flatMap(([id, row]) => check(`${name}.${id}`, row as Row, id));
}

function minionProblems(): string[] {
  const rows = Object.values(MINIONS);
  return [
    ...unknownIds("MINION_NAMES", Object.keys(MINION_NAMES), MINIONS),
    ...atMost("The number of MINIONS", rows.length, MOST_CHOICES, "what an input can name"),
    ...eachRow("MINIONS", MINIONS, (place, minion, id) => [
      ...unknownIds("MINIONS", [id], MINION_NAMES),
      ...aboveZero(place, minion, ["order", "slots", "hp", "attack", "every", "speed", "range", "radius"]),
      ...(minion.strike.kind === "shot" ? aboveZero(`${place}.strike`, minion.strike, ["speed"]) : []),
      ...atMost(`${place}.radius`, minion.radius, FIELD.clearance, "FIELD.clearance"),
      ...(minion.corpses > 0 || id in RECIPES
        ? []
        : [`${place} cannot be had. Give it corpses, or a recipe.`]),
    ]),
    ...eachRow("RECIPES", RECIPES, (place, recipe, id) => [
      ...unknownIds(place, [id, ...recipe.from], MINIONS),
      ...aboveZero(place, recipe, ["seconds"]),
    ]),
  ];
}

export function specialProblems(place: string, ids: readonly string[]): string[] {
  const specials = Object.entries(ATTACKS).filter(([, attack]) => attack.kind !== "touch");
  return unknownIds(place, ids, Object.fromEntries(specials));
}

function phaseProblems(place: string, { rank, phases = [] }: FoeStats): string[] {
  const falls = phases.every(({ from }, index) =>
    index === 0 ? from === 1 : from > 0 && from < phases[index - 1].from,
  );
  return [
    ...(rank === "boss" || phases.length === 0 ? [] : [`${place}: only a boss has phases.`]),
    ...(falls ? [] : [`${place}.phases must start from 1 and fall, staying above 0.`]),
    ...phases.flatMap((phase, index) => specialProblems(`${place}.phases.${index}.attacks`, phase.attacks)),
  ];
}

function foeProblems(place: string, foe: FoeStats, id: string): string[] {
  const [widest, limit] =
    foe.rank === "boss" ? [FIELD.clearance, "FIELD.clearance"] : [FIELD.widestFoe, "FIELD.widestFoe"];
  return [
    ...unknownIds("The arena's FOES", [id], FOE_NAMES),
    ...aboveZero(place, foe, ["hp", "attack", "speed", "radius", "wave"]),
    ...atMost(`${place}.radius`, foe.radius, widest, limit),
    ...unknownIds(`${place}.touch`, [foe.touch], ATTACKS),
    ...specialProblems(`${place}.attacks`, foe.attacks ?? []),
    ...phaseProblems(place, foe),
  ];
}

function attackProblems(place: string, attack: (typeof ATTACKS)[AttackId]): string[] {
  if (attack.kind === "touch") return [];
  const helpers = Object.entries(FOES).filter(([, foe]) => foe.rank !== "boss");
  return [
    ...aboveZero(place, attack, ["cooldown", "within"]),
    ...(attack.kind === "volley" ? aboveZero(place, attack, ["speed", "range", "count"]) : []),
    ...(attack.kind === "call" ? unknownIds(`${place}.foes`, attack.foes, Object.fromEntries(helpers)) : []),
    ...specialProblems(`${place}.then`, attack.then === undefined ? [] : [attack.then]),
  ];
}

function boonProblems(place: string, boon: Boon & { text: Text; weapon?: WeaponId }): string[] {
  const figures = [
    ...Object.values(boon.text)
      .join()
      .matchAll(/\{(\w+)\??\}/g),
  ].map((match) => match[1]);
  return [
    ...unknownIds(`${place}.text`, figures, gainsOf({}, [], boon.weapon)),
    ...aboveZero(place, boon, ["topRank"]),
    ...unknownIds(`${place}.stats`, Object.keys(boon.stats ?? {}), BASE_STATS),
    ...unknownIds(`${place}.perks`, Object.keys(boon.perks ?? {}), NO_PERKS),
  ];
}

function ruleProblems(): string[] {
  const opens = Object.entries(FOES).some(
    ([id, foe]) => id !== MOB.foe && foe.rank === "common" && foe.wave <= 1 && foe.weight > 0,
  );
  return [
    ...(opens ? [] : ["The arena's first wave is empty. Give a common enemy in FOES the wave 1."]),
    ...aboveZero("WAVES", WAVES, ["count", "seconds"]),
    ...unknownIds("MOB.foe", [MOB.foe], FOES),
    ...aboveZero("MOB", MOB, ["seconds"]),
    ...eachRow("WAVES.intervals", WAVES.intervals, (place, row) =>
      aboveZero(place, row, ["wave", "seconds"]),
    ),
    ...eachRow("WAVE_FACTORS", WAVE_FACTORS, (place, row) =>
      aboveZero(place, row, ["hp", "attack", "speed"]),
    ),
    ...aboveZero("HERO", HERO, ["radius", "accelerationSeconds", "stopSeconds"]),
    ...aboveZero("FIELD", FIELD, ["halfSize", "plotSize", "foeSpacing", "mostFoes", "knockbackSeconds"]),
    ...atMost(
      "The largest of FIELD.obstacleRadii",
      Math.max(...FIELD.obstacleRadii),
      FIELD.plotSize / 2 - FIELD.clearance,
      "what a plot holds",
    ),
    ...atMost("EXPLODE.falloff.middle", EXPLODE.falloff.middle, EXPLODE.radius, "EXPLODE.radius"),
    ...aboveZero("LEVEL_COST", LEVEL_COST, ["base"]),
    ...eachRow("PICKUPS", PICKUPS, (place, row) => aboveZero(place, row, ["seconds", "speed"])),
    ...eachRow("WEAPONS", WEAPONS, (place, weapon) =>
      aboveZero(place, weapon, ["every", "range", weapon.kind === "swing" ? "active" : "speed"]),
    ),
    ...eachRow("FORMATIONS", FORMATIONS, (place, { next, shape, effect }) => [
      ...unknownIds(`${place}.next`, [next], FORMATIONS),
      ...aboveZero(`${place}.effect`, effect, ["rate", "hp"]),
      ...(shape.kind === "rows"
        ? aboveZero(`${place}.shape.rows`, shape.rows, [...new Set(["0", ...Object.keys(shape.rows)])])
        : []),
    ]),
  ];
}

export function problems(): string[] {
  return [
    ...minionProblems(),
    ...eachRow("FOES", FOES, foeProblems),
    ...eachRow("ATTACKS", ATTACKS, attackProblems),
    ...eachRow("UPGRADES", UPGRADES, (place, upgrade) => [
      ...boonProblems(place, upgrade),
      ...aboveZero(place, upgrade, ["weight"]),
      ...unknownIds(`${place}.category`, [upgrade.category], CATEGORY_NAMES),
    ]),
    ...eachRow("META_UPGRADES", META_UPGRADES, (place, upgrade) => [
      ...boonProblems(place, upgrade),
      ...aboveZero(place, upgrade, ["price"]),
    ]),
    ...ruleProblems(),
  ];
}
