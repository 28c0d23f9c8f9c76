// A card fight from the outside: start it, apply moves, show it, and read how it ended.
import { ENCOUNTERS } from "../content/combat/encounters";
import { POTIONS } from "../content/combat/potions";
import { FIGHT_RULES } from "../content/combat/rules";
import { BASE_STATS } from "../content/hero-stats";
import { branchRandom, shuffle } from "../core/random";
import { HERO_UID } from "./amounts";
import { cardOf, costOf, paidKey } from "../cards/cards";
import { spendCorpses } from "./corpses";
import { settle } from "./effects";
import { createFoe } from "./foes";
import { refusalOf } from "./legality";
import { applyOpening } from "./opening";
import { grantPassiveStatuses, passivesAfter } from "./passives";
import { broadcast, listenForAll, type Scene } from "./scene";
import { endTurn, startHeroTurn } from "./turns";
import { answerChoice, carryOut, sourceOfUse } from "./uses";
import type {
  FightOutcome,
  FightSetup,
  FightState,
  FightView,
  Hero,
  HeroSetup,
  Move,
  MoveResult,
} from "./types";

/** A level 1 hero with no gear. */
export function plainHero(): HeroSetup {
  const { maxHp, defense, summonSlots, corpseCapacity } = BASE_STATS;
  const { mp } = FIGHT_RULES;
  return {
    hp: maxHp,
    maxHp,
    mp,
    maxMp: mp,
    defense,
    strength: 0,
    dexterity: 0,
    summonSlots,
    corpseCapacity,
  };
}

function createHero(setup: HeroSetup): Hero {
  const { hp, maxHp, mp, maxMp, defense, summonSlots, corpseCapacity } = setup;
  const statuses: Record<string, number> = {};
  if (setup.strength !== 0) statuses.strength = setup.strength;
  if (setup.dexterity !== 0) statuses.dexterity = setup.dexterity;
  return { uid: HERO_UID, hp, maxHp, mp, maxMp, defense, summonSlots, corpseCapacity, block: 0, statuses };
}

/** The fight as its first turn begins, with the hand drawn. */
export function startFight(setup: FightSetup): FightState {
  const shuffles = branchRandom(setup.stream);
  const chances = branchRandom(setup.stream);
  const fight: FightState = {
    encounter: setup.encounter,
    phase: "playing",
    turn: 0,
    energy: 0,
    manaUsed: false,
    corpses: FIGHT_RULES.startingCorpses,
    hero: createHero(setup.hero),
    foes: [],
    minions: [],
    hand: [],
    draw: setup.deck.slice(),
    discard: [],
    exhausted: [],
    powers: [],
    potions: setup.potions.slice(),
    triggers: setup.triggers.slice(),
    passives: setup.passives?.slice() ?? [],
    fresh: [],
    tally: {
      kills: 0,
      cardsPlayed: 0,
      raised: 0,
      fallen: 0,
      corpsesSpent: 0,
      hpLost: 0,
    },
    nextUid: HERO_UID + 1,
    heard: {},
    shuffles,
    chances,
  };
  if (setup.terms !== undefined) fight.terms = { ...setup.terms };
  grantPassiveStatuses(fight);
  listenForAll(fight);
  for (const id of ENCOUNTERS[setup.encounter].foes) {
    const foe = createFoe(fight, id);
    fight.foes.push(foe);
  }
  if (setup.opening !== undefined) applyOpening(fight, setup.opening);
  shuffle(shuffles, fight.draw);
  startHeroTurn({ fight, events: [] });
  return fight;
}

/** Unlike `splice`, it makes no array. */
function takeAt(items: string[], index: number): string {
  const item = items[index];
  const last = items.length - 1;
  for (let place = index; place < last; place++) items[place] = items[place + 1];
  items.pop();
  return item;
}

/** The card is in no pile while it resolves, so it cannot draw itself. */
function playCard(scene: Scene, index: number, aimedAt: number | undefined): void {
  const { fight } = scene;
  const key = takeAt(fight.hand, index);
  const card = cardOf(key);
  const target = card.target === "enemy" ? fight.foes[aimedAt as number] : undefined;
  const source = sourceOfUse(fight, "play", key, target);
  if (card.spendsAll === true) source.energy = fight.energy;
  fight.energy -= costOf(card, fight.energy);
  fight.tally.cardsPlayed += 1;
  scene.events.push({ kind: "played", card: key, index });
  if (card.corpses !== undefined) spendCorpses(scene, card.corpses);
  if (card.type === "attack") broadcast(scene, "attackPlayed", target);
  else if (card.type === "skill") broadcast(scene, "skillPlayed", target);
  else if (card.type === "power") broadcast(scene, "powerPlayed", target);
  const firstNewUid = fight.nextUid;
  carryOut(scene, "play", key, source);
  if (card.mortal === true)
    for (const minion of fight.minions) if (minion.uid >= firstNewUid) minion.card = paidKey(key);
}

function drinkPotion(scene: Scene, index: number, aimedAt: number | undefined): void {
  const { fight } = scene;
  const id = takeAt(fight.potions, index);
  const potion = POTIONS[id];
  const target = potion.target === "enemy" ? fight.foes[aimedAt as number] : undefined;
  scene.events.push({ kind: "drank", potion: id });
  broadcast(scene, "potionDrunk", target);
  carryOut(scene, "potion", id, sourceOfUse(fight, "potion", id, target));
}

function burnMana(scene: Scene): void {
  const { fight } = scene;
  fight.hero.mp -= 1;
  fight.energy += 1;
  fight.manaUsed = true;
  broadcast(scene, "manaSpent");
  settle(scene);
}

/** Makes a move without asking whether it is allowed. */
export function performMove(scene: Scene, move: Move): void {
  switch (move.kind) {
    case "play":
      return playCard(scene, move.index, move.target);
    case "potion":
      return drinkPotion(scene, move.index, move.target);
    case "choose":
      return answerChoice(scene, move.index);
    case "mana":
      return burnMana(scene);
    case "endTurn":
      return endTurn(scene);
    default:
      return move satisfies never;
  }
}

/** Changes the fight in place. */
export function applyMove(fight: FightState, move: Move): MoveResult {
  const refusal = refusalOf(fight, move);
  if (refusal !== undefined) return { refusal, events: [] };
  const scene: Scene = { fight, events: [] };
  performMove(scene, move);
  return { events: scene.events };
}

const OPTIONAL_IN_VIEW = [
  "killer",
  "terms",
  "counts",
  "choice",
  "buried",
  "slain",
  "graves",
  "deathTurn",
  "grown",
] as const;

/** What a client may be sent: no streams and no draw order. It shares the fight's other tables, so send it at once. */
export function viewOf(fight: FightState): FightView {
  const { encounter, phase, turn, energy, manaUsed, corpses, hero, foes, minions, hand } = fight;
  const { discard, exhausted, powers, potions, triggers, passives, fresh, tally } = fight;
  const draw = fight.draw.slice().sort();
  const view: FightView = {
    encounter,
    phase,
    turn,
    energy,
    manaUsed,
    corpses,
    hero,
    foes,
    minions,
    hand,
    draw,
    discard,
    exhausted,
    powers,
    potions,
    triggers,
    passives,
    fresh,
    tally,
  };
  // Most are absent, and a key that holds undefined is dear in Lua.
  for (const key of OPTIONAL_IN_VIEW) if (fight[key] !== undefined) view[key] = fight[key] as never;
  return view;
}

/** Undefined while the fight goes on. */
export function outcomeOf(fight: FightView): FightOutcome | undefined {
  if (fight.phase === "playing") return undefined;
  return {
    won: fight.phase === "won",
    hp: fight.hero.hp,
    mp: fight.hero.mp,
    potions: fight.potions.slice(),
    passives: passivesAfter(fight),
    turns: fight.turn,
    grown: fight.grown?.slice() ?? [],
    tally: { ...fight.tally },
    killer: fight.killer === undefined ? undefined : { ...fight.killer },
  };
}
