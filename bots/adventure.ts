// One bot plays one whole Adventure, through the same commands and views as a player, under audit.
import { cardOf } from "../src/cards/cards";
import type { FightEvent, FightState, Move } from "../src/combat/types";
import { GOODS } from "../src/content/goods/index";
import { SLOTS } from "../src/content/run/gear";
import { createRandom, mixHash, nextIndex, type Random } from "../src/core/random";
import { isIdIn } from "../src/core/records";
import { reportAmbush } from "../src/run/ambush";
import type { AmbushSetup } from "../src/arena/setup";
import type { Command } from "../src/run/commands";
import { wornGear } from "../src/run/hero";
import { isLastAct } from "../src/run/map";
import { applyCommand, startRun } from "../src/run/run";
import type { RunState } from "../src/run/state";
import { mapViewOf, viewOf, type MapView, type RunView } from "../src/run/view";
import {
  audit,
  auditPiles,
  enterCommand,
  enterNews,
  openBooks,
  strikeOut,
  type Books,
} from "./adventure-audit";
import type { Battle, Entry, RunLog } from "./adventure-log";
import { randomCommand } from "./adventure-random";
import { sensibleCommand, type Mind } from "./adventure-sensible";
import { newTaste } from "./adventure-taste";
import { plannedMove, type Plan } from "./combat-planner";
import { randomMove } from "./combat-random";
import { sensibleMove } from "./combat-sensible";
import { playArena } from "./survival";

/** How a measurement looks on. */
export interface Onlooker {
  /** Before each command outside a battle. */
  beforeCommand?: (run: RunState, command: Command) => void;
  afterAmbush?: (setup: AmbushSetup, hpLost: number) => void;
}

interface Table {
  onlooker: Onlooker;
  entry: Entry;
  run: RunState;
  mind: Mind;
  random: Random;
  books: Books;
  log: RunLog;
}

/** Far more than any run takes, so reaching one is a dead end. */
const MOST_STEPS = 20000;
const MOST_MOVES = 3000;
const END_TURN: Move = { kind: "endTurn" };

function give(table: Table, command: Command): FightEvent[] {
  const { refusal, events } = applyCommand(table.run, command);
  if (refusal !== undefined) throw new Error(`${command.kind} was refused in ${table.run.phase}: ${refusal}`);
  return events;
}

function wishesToDie({ entry, run }: Table): boolean {
  return (
    run.act <= entry.deathWishes && run.record.deaths < run.act && run.battle !== "recovery" && run.floor > 4
  );
}

function nextMove({ entry, random }: Table, fight: FightState, plan: Plan): Move {
  if (entry.player === "random") return randomMove(fight, random);
  return entry.plans === true ? plannedMove(fight, plan) : sensibleMove(fight);
}

function playFight(table: Table): Battle {
  const fight = table.run.fight as FightState;
  const passive = wishesToDie(table);
  const made: string[] = [];
  const plan: Plan = [];
  for (let moves = 0; table.run.phase === "fight"; moves++) {
    if (moves > MOST_MOVES) throw new Error(`the fight with ${fight.encounter} does not end`);
    const move = passive ? END_TURN : nextMove(table, fight, plan);
    for (const event of give(table, move)) if (event.kind === "created") made.push(event.card);
  }
  auditPiles(table.books, fight, made);
  for (const card of fight.mourned ?? []) strikeOut(table.books.cards, card);
  const killer = fight.phase === "lost" ? (fight.killer?.foe ?? "self") : undefined;
  return { name: fight.encounter, hpLost: fight.tally.hpLost, killer };
}

function surviveAmbush(table: Table, setup: AmbushSetup): Battle {
  const { player, plans } = table.entry;
  const bot = player === "random" ? "aimless" : plans === true ? "veteran" : "competent";
  const outcome = playArena(setup, bot);
  const hpLost = Math.max(0, setup.hp - outcome.hp);
  table.onlooker.afterAmbush?.(setup, hpLost);
  reportAmbush(table.run, outcome);
  return {
    name: `ambush${setup.wave}`,
    hpLost,
    killer: outcome.killer?.foe,
  };
}

function noteChoice(log: RunLog, view: RunView, command: Command): void {
  if (command.kind === "acceptQuest") log.questsTaken.push(command.quest);
  if (command.kind !== "take") return;
  const prize = view.reward?.choices[command.choice].offers[command.index].prize;
  if (prize?.kind === "card") log.picked.push(cardOf(prize.id).id);
}

function noteView(log: RunLog, before: RunView, view: RunView): void {
  if (view.battle === "boss") log.finalLevel = isLastAct(view.act) ? view.hero.level : 0;
  if (log.dressedAfter === 0 && wornGear(view.worn).length === SLOTS.length)
    log.dressedAfter = view.record.floors;
  log.digest = mixHash(mixHash(log.digest, view.hero.gold), view.hero.hp);
  if (before.reward !== undefined) return;
  for (const { offers } of view.reward?.choices ?? []) {
    for (const { prize } of offers) {
      if (prize.kind === "card") log.offered.push(cardOf(prize.id).id);
      else if (prize.kind === "passive" && isIdIn(GOODS, prize.id)) log.goodsOffered.push(prize.id);
    }
  }
}

function anyCardOffered({ reward }: RunView, random: Random): Command | undefined {
  const choices = reward?.choices ?? [];
  const choice = choices.findIndex(
    ({ taken, offers }) => !taken && offers.every(({ prize }) => prize.kind === "card"),
  );
  if (choice < 0) return undefined;
  return { kind: "take", choice, index: nextIndex(random, choices[choice].offers.length) };
}

function nextCommand({ entry, mind, random }: Table, view: RunView, map: MapView): Command {
  if (entry.player === "random") return randomCommand(view, random);
  if (entry.patience !== undefined) {
    if (view.record.deaths >= entry.patience) return { kind: "abandon" };
    mind.chores = Math.min(1, mind.chores);
  }
  const anyCard = entry.randomPicks === true ? anyCardOffered(view, random) : undefined;
  return anyCard ?? sensibleCommand(mind, view, map);
}

function step(table: Table, view: RunView, map: MapView): void {
  const { log } = table;
  if (view.phase === "fight" || view.ambush !== undefined) {
    const battle = view.ambush === undefined ? playFight(table) : surviveAmbush(table, view.ambush);
    log.battles.push(battle);
    return;
  }
  const command = nextCommand(table, view, map);
  table.onlooker.beforeCommand?.(table.run, command);
  noteChoice(log, view, command);
  enterCommand(table.books, command, view);
  give(table, command);
}

function playOut(table: Table): void {
  const { run, books, log } = table;
  let view = viewOf(run);
  let map = mapViewOf(run);
  for (let steps = 0; view.phase !== "over"; steps++) {
    if (steps > MOST_STEPS)
      throw new Error(`a dead end in act ${run.act}, after ${run.record.deaths} deaths`);
    if (map.act !== run.act) map = mapViewOf(run);
    const before = view;
    step(table, before, map);
    view = viewOf(run);
    enterNews(books, before, view);
    audit(books, view);
    noteView(log, before, view);
  }
}

export function playRun(entry: Entry, onlooker: Onlooker = {}): RunLog {
  const { seed, mode, player, lineage, toll, card, good } = entry;
  const seeds = { map: [seed, 1], arena: [seed, 2], deck: [seed, 3] };
  const run = startRun({
    mode,
    lineage,
    toll,
    seeds,
    restless: [],
    goods: good === undefined ? undefined : { held: [good] },
  });
  if (card !== undefined) run.deck.push(card);
  const random = createRandom([seed, 4]);
  const mind = {
    taste: newTaste(player === "random" ? "swarm" : player, random),
    chores: 0,
    refitting: false,
  };
  const log: RunLog = {
    won: false,
    floors: 0,
    deaths: 0,
    finalLevel: 0,
    dressedAfter: 0,
    offered: [],
    picked: [],
    goodsOffered: [],
    questsTaken: [],
    questsDone: [],
    battles: [],
    digest: seed,
  };
  try {
    playOut({ onlooker, entry, run, mind, random, books: openBooks(viewOf(run)), log });
  } catch (error) {
    log.error = typeof error === "string" ? error : (error as Error).message;
  }
  const { floors, deaths, questsDone } = run.record;
  return { ...log, won: run.ending?.outcome === "victory", floors, deaths, questsDone };
}
