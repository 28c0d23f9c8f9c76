// Steps the board on screen from one report to the next, an event at a time. It only has to look right meanwhile:
// the new report's view replaces the board at the end.
import { cardOf, costOf, paidKey } from "../../cards/cards";
import { minionAttack, minionHp } from "../../combat/legion";
import { discardHand, pileOf } from "../../combat/piles";
import type { FightEvent, Fighter, FightView, Unit } from "../../combat/types";

/** Seconds to rest after each kind of event. */
const PAUSES: Partial<Record<FightEvent["kind"], number>> = {
  played: 0.12,
  drew: 0.15,
  created: 0.1,
  moved: 0.1,
  turnEnded: 0.2,
  acted: 0.2,
  hit: 0.16,
  healed: 0.1,
  raised: 0.15,
  refining: 0.2,
  summoned: 0.25,
  exploded: 0.2,
  died: 0.15,
  undying: 0.5,
};

/** An enemy winds up for longer than a minion, so that its blow can be seen coming. */
const FOE_WIND_UP = 0.32;

export function pauseAfter(event: FightEvent): number {
  return event.kind === "acted" && event.move !== undefined ? FOE_WIND_UP : (PAUSES[event.kind] ?? 0);
}

export function fighterOf(board: FightView, uid: number): Fighter | undefined {
  return uid === board.hero.uid ? board.hero : board.foes.find((foe) => foe.uid === uid);
}

function unitOf(board: FightView, uid: number): Unit | undefined {
  return fighterOf(board, uid) ?? board.minions.find((minion) => minion.uid === uid);
}

function advanceCards(board: FightView, event: FightEvent, goal: FightView): void {
  if (event.kind === "played") {
    board.hand.splice(event.index, 1);
    board.energy -= costOf(cardOf(event.card), board.energy);
  } else if (event.kind === "drew") {
    // Cards join the hand at its end, so the next view says which they are.
    board.hand.push(...goal.hand.slice(board.hand.length, board.hand.length + event.count));
    board.draw = board.draw.slice(event.count);
  } else if (event.kind === "created") {
    board[event.pile].push(event.card);
  } else if (event.kind === "moved") {
    const from = pileOf(board, event.from);
    const place = from.findIndex((key) => paidKey(key) === paidKey(event.card));
    if (place >= 0) from.splice(place, 1);
    pileOf(board, event.to).push(event.card);
  } else if (event.kind === "shuffled") {
    board.draw = board.discard;
    board.discard = [];
  } else if (event.kind === "turnEnded") {
    discardHand(board);
  }
}

function advanceUnits(board: FightView, event: FightEvent, goal: FightView): void {
  if (event.kind === "raised") {
    const hp = minionHp(event.minion);
    const turned = goal.minions.find((minion) => minion.uid === event.uid)?.turned;
    board.minions.push({
      uid: event.uid,
      id: event.minion,
      hp,
      maxHp: hp,
      attack: minionAttack(event.minion),
      turned,
    });
  } else if (event.kind === "summoned") {
    const place = goal.foes.findIndex((foe) => foe.uid === event.uid);
    const foe = goal.foes[place];
    if (place >= 0 && place <= board.foes.length)
      board.foes[place] = { ...foe, statuses: { ...foe.statuses } };
  } else if (event.kind === "died") {
    board.minions = board.minions.filter((minion) => minion.uid !== event.uid);
  }
}

function advanceNumbers(board: FightView, event: FightEvent): void {
  if (event.kind === "corpses") board.corpses = event.total;
  if (event.kind === "hit" || event.kind === "healed") {
    const unit = unitOf(board, event.uid);
    if (unit !== undefined) unit.hp = event.hp;
  }
  if (event.kind !== "hit" && event.kind !== "blocked" && event.kind !== "status") return;
  const fighter = fighterOf(board, event.uid);
  if (fighter === undefined) return;
  if (event.kind !== "status") fighter.block = event.block;
  else if (event.total === 0) delete fighter.statuses[event.status];
  else fighter.statuses[event.status] = event.total;
}

/** One blow on several units. */
function landTogether(event: FightEvent, next: FightEvent | undefined): boolean {
  return event.kind === "hit" && next?.kind === "hit" && next.uid !== event.uid;
}

/** A long round, such as fifteen minions that each hit four foes, is hurried to about this many seconds. */
const LONGEST_SECONDS = 4;

export class Replay {
  private next = 0;
  private rest = 0;
  private readonly pace: number;

  /** `show` hears each event just before it changes the board. */
  constructor(
    private readonly board: FightView,
    private readonly goal: FightView,
    private readonly events: readonly FightEvent[],
    private readonly show: (event: FightEvent) => void,
  ) {
    const seconds = events.reduce((sum, event) => sum + pauseAfter(event), 0);
    this.pace = Math.max(1, seconds / LONGEST_SECONDS);
  }

  /** True if the board changed. */
  update(delta: number): boolean {
    const first = this.next;
    this.rest -= delta * this.pace;
    while (this.rest <= 0 && this.next < this.events.length) {
      const event = this.events[this.next];
      this.next += 1;
      this.show(event);
      advanceCards(this.board, event, this.goal);
      advanceUnits(this.board, event, this.goal);
      advanceNumbers(this.board, event);
      if (!landTogether(event, this.events[this.next])) this.rest += pauseAfter(event);
    }
    return this.next > first;
  }

  isOver(): boolean {
    return this.next >= this.events.length;
  }

  /** From the end of the hero's turn until the next hand is drawn. */
  isBetweenTurns(): boolean {
    return this.events[0]?.kind === "turnEnded";
  }
}
