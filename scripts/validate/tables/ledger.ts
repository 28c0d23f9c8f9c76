import { GROUND_RULES, GROUNDS } from "../../../src/content/arena/grounds";
import { GOODS } from "../../../src/content/goods/index";
import { LEGION_COLOURS } from "../../../src/content/ledger/colours";
import type { LegionColour } from "../../../src/content/ledger/colours";
import { DEEDS } from "../../../src/content/ledger/deeds";
import type { Deed } from "../../../src/content/ledger/deeds";
import { DAILY_RULES, LEDGER_RULES } from "../../../src/content/ledger/rules";
import { LINEAGE_RULES, LINEAGES } from "../../../src/content/lineages";
import { SETTINGS } from "../../../src/content/settings";
import { badgePairs } from "../../../src/core/badge-pairs";
import { suggest } from "../../../lib/overrides/shape";
import { colorProblem } from "./art";

const MOST = 1000000;

function whole(place: string, value: number, least: number, most: number): string[] {
  if (Number.isInteger(value) && value >= least && value <= most) return [];
  return [`${place} is ${value}. Use a whole number from ${least} to ${most}.`];
}

/** A new player must have something to start with, so the usual one cannot be locked. */
function openable(place: string, id: string | undefined, table: object, usual?: string): string[] {
  if (id === undefined) return [];
  if (id === usual) return [`${place} is "${id}", which every player starts with. Name another.`];
  return id in table ? [] : [`${place} is "${id}", which does not exist. ${suggest(id, Object.keys(table))}`];
}

function deedProblems(place: string, { goal, opens }: Deed): string[] {
  return [
    ...whole(`${place}.goal`, goal, 1, MOST),
    ...openable(`${place}.opens.lineage`, opens?.lineage, LINEAGES, LINEAGE_RULES.usual),
    ...openable(`${place}.opens.ground`, opens?.ground, GROUNDS, GROUND_RULES.usual),
    ...openable(`${place}.opens.good`, opens?.good, GOODS),
  ];
}

function colourProblems(place: string, { coins, tint }: LegionColour): string[] {
  const problem = colorProblem(tint);
  return [...whole(`${place}.coins`, coins, 0, MOST), ...(problem ? [`${place}.tint: ${problem}`] : [])];
}

function unopenedGoods(): string[] {
  const opened = Object.values(DEEDS).map(({ opens }) => opens?.good);
  return Object.entries(GOODS)
    .filter(([id, { byDeed, coins }]) => byDeed === true && coins === undefined && !opened.includes(id))
    .map(([id]) => `GOODS.${id}.byDeed is true, but no deed opens it. Set it to null, or name it in a deed.`);
}

function badgeProblems(): string[] {
  return badgePairs(SETTINGS.Badges).flatMap(({ deed, badge }) => {
    if (!(deed in DEEDS))
      return [`SETTINGS.Badges names "${deed}", which is no deed. ${suggest(deed, Object.keys(DEEDS))}`];
    return badge === "" ? [`SETTINGS.Badges gives "${deed}" no badge. Write ${deed}=<badge id>.`] : [];
  });
}

export function problems(): string[] {
  return [
    ...Object.entries(DEEDS).flatMap(([id, deed]) => deedProblems(`DEEDS.${id}`, deed)),
    ...Object.entries(LEGION_COLOURS).flatMap(([id, colour]) =>
      colourProblems(`LEGION_COLOURS.${id}`, colour),
    ),
    ...whole("LEDGER_RULES.killsToKnow", LEDGER_RULES.killsToKnow, 0, 1000),
    ...whole("DAILY_RULES.hoursEast", DAILY_RULES.hoursEast, -12, 14),
    ...whole("DAILY_RULES.goods", DAILY_RULES.goods, 0, 6),
    ...unopenedGoods(),
    ...badgeProblems(),
  ];
}
