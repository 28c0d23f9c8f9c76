// How each event of a fight looks.
import { cardOf } from "../../cards/cards";
import type { FightEvent, FightView } from "../../combat/types";
import { STATUSES } from "../../content/combat/statuses";
import { PALETTE } from "../../content/palette";
import { FIGHT_TEXT } from "../../content/text/fight";
import { tr } from "../kit/preferences";
import { shakeCamera } from "../kit/stage";
import type { BoardView } from "./board-view";
import type { Flourishes } from "./flourishes";
import { foeStand, HERO_STAND, middleOf, standOf } from "./places";
import { statusColor } from "./unit-text";

export interface Theatre {
  board: FightView;
  units: BoardView;
  flourishes: Flourishes;
}

const LUNGE = 90;
const RECOIL = 34;

/** 1 for the hero's side, which faces right, and -1 for the foes. */
function facingOf(board: FightView, uid: number): number {
  return board.foes.some((foe) => foe.uid === uid) ? -1 : 1;
}

function showHit({ board, units, flourishes }: Theatre, uid: number, lost: number, blocked: number): void {
  const at = middleOf(standOf(board, uid));
  if (lost > 0)
    flourishes.popup(
      `-${lost}`,
      at,
      facingOf(board, uid) > 0 ? PALETTE.blood : PALETTE.white,
      Math.min(84, 46 + lost),
    );
  else flourishes.popup(blocked > 0 ? tr(FIGHT_TEXT.blocked) : "0", at, PALETTE.frost);
  units.kick(uid, -facingOf(board, uid) * (lost > 0 ? RECOIL : RECOIL / 3));
}

function showExplosion({ board, flourishes }: Theatre, corpses: number): void {
  board.foes.forEach((foe, index) => {
    if (foe.hp > 0) flourishes.blast(middleOf(foeStand(board, index)), Math.min(2, 0.8 + corpses * 0.12));
  });
  shakeCamera(Math.min(1, corpses * 0.1), 0.3);
}

export function showEvent(theatre: Theatre, event: FightEvent): void {
  const { board, units, flourishes } = theatre;
  const popup = (uid: number, words: string, color: string): void =>
    flourishes.popup(words, middleOf(standOf(board, uid)), color);
  if (event.kind === "hit") showHit(theatre, event.uid, event.lost, event.blocked);
  else if (event.kind === "exploded") showExplosion(theatre, event.corpses);
  else if (event.kind === "acted") units.kick(event.uid, facingOf(board, event.uid) * LUNGE);
  else if (event.kind === "played") units.kick(board.hero.uid, LUNGE / 2);
  else if (event.kind === "healed") popup(event.uid, `+${event.amount}`, PALETTE.soul);
  else if (event.kind === "empowered")
    popup(event.uid, tr(FIGHT_TEXT.empowered, { n: event.amount }), PALETTE.gold);
  else if (event.kind === "grew")
    flourishes.popup(
      tr(FIGHT_TEXT.grew, { name: tr(cardOf(event.card).name), n: event.amount }),
      { x: 0, y: 300 },
      PALETTE.gold,
    );
  else if (event.kind === "undying")
    flourishes.popup(tr(STATUSES.undying.name), middleOf(HERO_STAND), PALETTE.gold, 72);
  else if (event.kind === "blocked" && event.amount > 0)
    popup(event.uid, tr(FIGHT_TEXT.blockGained, { n: event.amount }), PALETTE.frost);
  else if (event.kind === "corpses" && event.amount > 0)
    popup(board.hero.uid, tr(FIGHT_TEXT.corpsesGained, { n: event.amount }), PALETTE.violet);
  else if (event.kind === "status" && event.amount > 0)
    popup(event.uid, `${tr(STATUSES[event.status].name)} +${event.amount}`, statusColor(event.status));
}
