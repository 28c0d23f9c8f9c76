// Moves made faster than the server answers wait their turn. Each keeps to the card that it was made with.
import { refusalOf } from "../../combat/legality";
import type { FightView, Move, MoveRefusal } from "../../combat/types";
import type { FightReport } from "../../protocol/fight-report";
import { request } from "../link/requests";

/** A card of the hand, or a potion. `id` finds it again once the ones before it have gone. */
export interface Choice {
  kind: "play" | "potion";
  index: number;
  id: string;
}

export type PlannedMove = (Choice & { target?: number }) | Exclude<Move, { kind: Choice["kind"] }>;

export function itemsOf(fight: FightView, kind: Choice["kind"]): readonly string[] {
  return kind === "play" ? fight.hand : fight.potions;
}

/** Where it is now, or -1. Things only move to the left, and twins are interchangeable. */
export function placeOf(
  fight: FightView,
  { kind, index, id }: Choice,
  taken: readonly number[] = [],
): number {
  const places = itemsOf(fight, kind).flatMap((item, place) =>
    item === id && !taken.includes(place) ? [place] : [],
  );
  return places.findLast((place) => place <= index) ?? places.at(0) ?? -1;
}

function moveOf(fight: FightView, planned: PlannedMove): Move {
  if (planned.kind === "mana" || planned.kind === "endTurn" || planned.kind === "choose") return planned;
  return { kind: planned.kind, index: placeOf(fight, planned), target: planned.target };
}

export class MoveQueue {
  private report?: FightReport;
  /** The first is with the server. */
  private moves: PlannedMove[] = [];

  constructor(private readonly refuse: (reason: MoveRefusal) => void) {}

  isEmpty(): boolean {
    return this.moves.length === 0;
  }

  endsTurn(): boolean {
    return this.moves.some(({ kind }) => kind === "endTurn");
  }

  /** The places of the cards, or potions, that are spoken for. */
  takenPlaces(fight: FightView, kind: Choice["kind"]): number[] {
    const taken: number[] = [];
    for (const move of this.moves) if (move.kind === kind) taken.push(placeOf(fight, move, taken));
    return taken;
  }

  add(move: PlannedMove): void {
    this.moves.push(move);
    if (this.moves.length === 1) this.sendFirst();
  }

  /** A report answers the first move. Nothing is carried into another turn or fight, or past a question. */
  receive(report: FightReport | undefined): void {
    const last = this.report;
    const view = report?.view;
    const goesOn =
      view?.phase === "playing" &&
      view.turn === last?.view.turn &&
      report?.isExhibition === last.isExhibition;
    this.report = report;
    if (goesOn && report?.step === last?.step) return;
    this.moves = goesOn && view.choice === undefined ? this.moves.slice(1) : [];
    this.sendFirst();
  }

  private sendFirst(): void {
    const { report } = this;
    const first = this.moves.at(0);
    if (report === undefined || first === undefined) return;
    const move = moveOf(report.view, first);
    const refusal = refusalOf(report.view, move);
    if (refusal === undefined) return request("move", { step: report.step, move }, () => this.skip(first));
    this.refuse(refusal);
    this.skip(first);
  }

  /** A move that was refused brings no report. */
  private skip(move: PlannedMove): void {
    if (this.moves.at(0) !== move) return;
    this.moves.shift();
    this.sendFirst();
  }
}
