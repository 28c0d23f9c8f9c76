// What the profile remembers of each mode's dead, to send them against the player in the other.
import { sealedEffects } from "../arena/hero/seals";
import { idInKey, isCardKey } from "../cards/cards";
import type { CardKey } from "../cards/types";
import type { FightState } from "../combat/types";
import type { MinionId } from "../content/bestiary";
import { goodsAmong, worksInArena } from "../content/goods/pool";
import { RESTLESS_CAPTAIN, RESTLESS_LEGION, RESTLESS_MINIONS } from "../content/restless";
import type { RestlessHero } from "../content/restless";
import { idsOf } from "../core/records";
import { minionsOfDeck } from "../run/ambush";
import type { CommandResult } from "../run/commands";
import { levelOf } from "../run/levels";
import type { RunState } from "../run/state";
import { listOf, NAME, optional, record, wholeFrom } from "./shape";

export interface Departed {
  hero?: RestlessHero;
  /** The strongest first. */
  legion?: MinionId[];
}

interface Keeper {
  restless?: Departed;
}

const KEPT = { cards: 3, goods: 4, legion: 3 };
const NAMES = listOf(NAME);

export const DEPARTED = record<Departed>({
  hero: optional(record<RestlessHero>({ level: wholeFrom(1), minions: NAMES, cards: NAMES, goods: NAMES })),
  legion: optional(NAMES),
});

function canBeSealed(card: CardKey): boolean {
  return isCardKey(card) && sealedEffects(card).length > 0;
}

function arenaGoods(ids: string[]): string[] {
  return goodsAmong(ids).filter((id) => worksInArena(id));
}

/** Without whatever the content has lost since it died. */
export function restlessHeroOf(departed: Departed | undefined): RestlessHero {
  const { level, minions, cards, goods } = departed?.hero ?? RESTLESS_CAPTAIN.stock;
  return {
    level,
    minions: minions.filter((id) => RESTLESS_MINIONS[id] !== undefined),
    cards: cards.filter((card) => canBeSealed(card)),
    goods: arenaGoods(goods),
  };
}

/** `legion` has the strongest first. One of each kind is kept before a second of any; with none left, the last one stays. */
export function noteLegion(keeper: Keeper, legion: MinionId[]): void {
  if (legion.length === 0) return;
  const repeats = legion.filter((id, place) => legion.indexOf(id) < place);
  keeper.restless = { ...keeper.restless, legion: [...new Set(legion), ...repeats].slice(0, KEPT.legion) };
}

function heroOf(run: RunState): RestlessHero {
  const plays = run.record.plays ?? {};
  const played = idsOf(plays).sort((a, b) => plays[b] - plays[a] || (a < b ? -1 : a > b ? 1 : 0));
  return {
    level: levelOf(run.xp),
    minions: minionsOfDeck(run),
    cards: [...new Set([...played, ...run.deck.map((card) => idInKey(card))])]
      .filter((card) => canBeSealed(card))
      .slice(0, KEPT.cards),
    goods: arenaGoods(run.passives).slice(0, KEPT.goods),
  };
}

function countPlays({ record: past }: RunState, { events }: CommandResult): void {
  for (const event of events) {
    if (event.kind !== "played" || !canBeSealed(event.card)) continue;
    const id = idInKey(event.card);
    past.plays ??= {};
    past.plays[id] = (past.plays[id] ?? 0) + 1;
  }
}

/** A beaten legion rests, unless Survival has left another since this run began. */
function layToRest({ restless }: Keeper, run: RunState): void {
  if (restless?.legion !== undefined && restless.legion.join() === run.restless?.join())
    delete restless.legion;
}

/** After each change to an Adventure. `fight` is the one that was on before it. */
export function noteRestless(
  keeper: Keeper,
  run: RunState,
  fight: FightState | undefined,
  result: CommandResult,
): void {
  const { milestones } = result;
  if (milestones.includes("battleWon") && fight?.encounter === RESTLESS_LEGION.encounter)
    layToRest(keeper, run);
  if (run.mode !== "hardcore") return;
  countPlays(run, result);
  if (milestones.includes("heroDied")) keeper.restless = { ...keeper.restless, hero: heroOf(run) };
}
