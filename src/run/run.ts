import type { Move } from "../combat/types";
import { WEAPONS } from "../content/arena/weapons";
import { STARTING_DECK } from "../content/cards/index";
import { goodsAmong } from "../content/goods/pool";
import { LINEAGES } from "../content/lineages";
import { HERO } from "../content/run/hero";
import { REWARD_RULES } from "../content/run/rewards";
import { isWholeBetween } from "../core/numbers";
import { copyOf, isIdIn } from "../core/records";
import { revive } from "./death";
import { endRun } from "./ending";
import { discardGear, discardPotion, equip, isGearLocked, unequip } from "./equipment";
import { decide } from "./events/visit";
import { makeMove, recover, settleFight } from "./fights";
import { restoreHero } from "./hero";
import { changeLineage, deckOfLineage, lineageOf } from "./lineages";
import { refit } from "./reckoning";
import { take } from "./rewards";
import { sell, undoSale } from "./selling";
import { buy, fillEmptySlots, removeCard } from "./shop";
import { acceptQuest, heal, upgrade } from "./stops";
import { topToll } from "./tolls";
import { enterAct, leave, travel } from "./travel";
import { refused } from "./commands";
import type { Arguments, Command, CommandResult, Milestone, Refusal } from "./commands";
import type { Phase, RunSetup, RunState } from "./state";

interface Rule {
  /** `unlocked` is every phase in which the bag may be opened. */
  phases: readonly Phase[] | "unlocked";
  /** Checks everything before it changes anything. */
  apply: (run: RunState, command: Arguments) => Refusal | undefined;
  milestone?: Milestone;
}

const MOVES: Record<Move["kind"], true> = {
  play: true,
  potion: true,
  choose: true,
  mana: true,
  endTurn: true,
};

function chooseWeapon(run: RunState, command: Arguments): Refusal | undefined {
  const { weapon, lineage, toll } = command;
  if (!isIdIn(WEAPONS, weapon) || (lineage !== undefined && !isIdIn(LINEAGES, lineage))) return "noSuchThing";
  if (toll !== undefined && !isWholeBetween(toll, 0, topToll())) return "noSuchThing";
  run.weapon = weapon;
  if (lineage !== undefined) changeLineage(run, lineage);
  if (toll !== undefined) run.toll = Math.floor(toll);
  run.phase = "shop";
  return undefined;
}

function abandon(run: RunState): undefined {
  endRun(run, "abandoned");
  return undefined;
}

const RULES: Record<Exclude<Command, Move>["kind"], Rule> = {
  chooseWeapon: { phases: ["weapon"], apply: chooseWeapon },
  travel: { phases: ["map", "shop"], apply: travel },
  leave: { phases: ["shop", "reward", "rest", "quest", "event", "receipt"], apply: leave },
  take: { phases: ["reward"], apply: take },
  heal: { phases: ["rest"], apply: heal },
  upgrade: { phases: ["rest"], apply: upgrade },
  acceptQuest: { phases: ["quest"], apply: acceptQuest },
  decide: { phases: ["event"], apply: decide },
  buy: { phases: ["shop"], apply: buy },
  sell: { phases: ["shop"], apply: sell },
  undoSale: { phases: ["shop"], apply: undoSale },
  removeCard: { phases: ["shop"], apply: removeCard },
  autoBuy: { phases: ["shop"], apply: fillEmptySlots },
  recover: { phases: ["shop"], apply: recover },
  refit: { phases: ["shop", "reward"], apply: refit },
  equip: { phases: "unlocked", apply: equip },
  unequip: { phases: "unlocked", apply: unequip },
  discardGear: { phases: "unlocked", apply: discardGear },
  discardPotion: { phases: "unlocked", apply: discardPotion },
  revive: { phases: ["dead"], apply: revive, milestone: "revived" },
  abandon: {
    phases: [
      "weapon",
      "map",
      "shop",
      "fight",
      "ambush",
      "reward",
      "rest",
      "quest",
      "event",
      "dead",
      "receipt",
    ],
    apply: abandon,
    milestone: "runEnded",
  },
};

export function startRun(setup: RunSetup): RunState {
  const { map, arena, deck } = setup.seeds;
  const run: RunState = {
    mode: setup.mode,
    lineage: setup.lineage,
    toll: setup.toll,
    weapon: "staff",
    seeds: { map: [...map], arena: [...arena], deck: [...deck] },
    phase: "weapon",
    act: 1,
    path: [],
    cleared: true,
    floor: 0,
    hp: 0,
    mp: 0,
    bonusHp: 0,
    xp: 0,
    gold: HERO.startingGold,
    deck: deckOfLineage(STARTING_DECK, lineageOf(setup)),
    worn: {},
    bag: { gear: [], potions: [] },
    goods: copyOf(setup.goods),
    restless: copyOf(setup.restless),
    passives: goodsAmong(setup.goods?.held),
    rareOffset: REWARD_RULES.firstRareOffset,
    rolls: 0,
    record: { floors: 0, bosses: 0, kills: 0, deaths: 0, cardsRemoved: 0, questsDone: [] },
  };
  restoreHero(run);
  enterAct(run, 1);
  run.phase = "weapon";
  return run;
}

function phaseRefusal(run: RunState, rule: Rule): Refusal | undefined {
  if (rule.phases === "unlocked") return isGearLocked(run) ? "gearLocked" : undefined;
  return rule.phases.includes(run.phase) ? undefined : "notNow";
}

/** Applies a `Command` from a client, which may be anything at all. It happens whole, or not at all. */
export function applyCommand(run: RunState, sent: unknown): CommandResult {
  if (typeof sent !== "object") return refused("unknownCommand");
  const command = sent as Arguments;
  if (isIdIn(MOVES, command.kind))
    return run.phase === "fight" ? makeMove(run, sent as Move) : refused("notNow");
  if (!isIdIn(RULES, command.kind)) return refused("unknownCommand");
  const rule = RULES[command.kind];
  const apply = rule.apply;
  const refusal = phaseRefusal(run, rule) ?? apply(run, command);
  if (refusal !== undefined) return refused(refusal);
  // Gear that strikes as a fight starts could end it before the first move.
  return { milestones: rule.milestone === undefined ? settleFight(run) : [rule.milestone], events: [] };
}
