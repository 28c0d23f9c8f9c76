// A dead Hardcore hero, who leads a wave with its deck's minions and plays its favourite cards in turn.
import type { FoeId, MinionId } from "../../content/bestiary";
import { RESTLESS_CAPTAIN, RESTLESS_MINIONS, type RestlessHero } from "../../content/restless";
import type { Foe } from "../actors";
import { addCue, type Point } from "../cues";
import { sealedEffects } from "../hero/seals";
import type { Arena } from "../state";
import { ticksOf } from "../time";
import { distanceBetween } from "../world/geometry";
import { signalAttack } from "./foe-attacks";
import { callHelpers } from "./helpers";
import { spawnFoe } from "./spawn";

export function restlessOf({ setup }: Arena, wave: number): RestlessHero | undefined {
  return setup.mode === "survival" && wave === RESTLESS_CAPTAIN.wave ? setup.restless : undefined;
}

/** `count` minions, of the given kinds in turn. */
function raise(arena: Arena, master: Foe, kinds: MinionId[], count: number): void {
  const foes: FoeId[] = [];
  const room = kinds.length === 0 ? 0 : Math.min(count, RESTLESS_CAPTAIN.mostMinions - master.extra.helpers);
  for (let i = 0; i < room; i++) {
    const foe = RESTLESS_MINIONS[kinds[i % kinds.length]]?.foe;
    if (foe !== undefined) foes.push(foe);
  }
  callHelpers(arena, master, { foes, hp: 1, wards: false });
}

export function sendRestless(arena: Arena, hero: RestlessHero, { x, y }: Point): Foe {
  const foe = spawnFoe(arena, RESTLESS_CAPTAIN.foe, x, y);
  arena.restless = { foe, hero, played: 0, playAt: 0 };
  raise(arena, foe, hero.minions, RESTLESS_CAPTAIN.escort);
  addCue(arena.cues, "restless", arena.hero, hero.level, "");
  return foe;
}

/** A card raises all that it names, but makes only the first of its attacks. */
function playCard(arena: Arena, foe: Foe, card: string): void {
  addCue(arena.cues, "restlessPlayed", foe, 0, card);
  for (const { kind, id, amount } of sealedEffects(card)) {
    const attack = RESTLESS_CAPTAIN.attacks[kind];
    if (kind === "raise") raise(arena, foe, [id as MinionId], amount);
    else if (attack !== undefined && foe.act === "walk") signalAttack(arena, foe, attack);
  }
}

export function tendRestless(arena: Arena): void {
  const { restless, tick } = arena;
  if (restless === undefined || tick < restless.playAt) return;
  const { foe } = restless;
  const { cards } = restless.hero;
  if (cards.length === 0 || foe.act !== "walk" || distanceBetween(foe, arena.hero) > RESTLESS_CAPTAIN.within)
    return;
  playCard(arena, foe, cards[restless.played % cards.length]);
  restless.played += 1;
  restless.playAt = tick + ticksOf(RESTLESS_CAPTAIN.seconds);
}

/** One of its grave goods that the hero lacks. */
export function releasedGood({ setup, passives }: Arena): string | undefined {
  const goods = setup.mode === "survival" ? (setup.restless?.goods ?? []) : [];
  const lacked = goods.filter((id) => !passives.includes(id));
  return lacked.length === 0 ? undefined : lacked[setup.seed % lacked.length];
}
