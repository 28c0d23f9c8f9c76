// What the player is pointing at, and what its tooltip says.
import { potionText } from "../../combat/names";
import { previewMove } from "../../combat/preview";
import type { FightView } from "../../combat/types";
import { POTIONS } from "../../content/combat/potions";
import { PALETTE } from "../../content/palette";
import { FIGHT_TEXT, GLOSSARY, REFUSAL_TEXT } from "../../content/text/fight";
import { cardGlossary, entry } from "../cards/glossary";
import { colored } from "../kit/colors";
import { currentLanguage, tr } from "../kit/preferences";
import { safeCorner } from "../kit/safe-area";
import type { Point } from "../kit/stage";
import type { Side } from "./board-view";
import { choiceRefusal } from "./chooser";
import { liftedCardPlace } from "./hand-view";
import { potionPlace } from "./hud";
import { liveNumbers, perilLines } from "./live-text";
import type { Choice } from "./move-queue";
import { middleOf, standOf } from "./places";
import { unitEntries } from "./unit-text";

export interface Pointed {
  kind: Choice["kind"] | Side | "corpses" | "slots";
  index: number;
}

export interface Tip {
  lines: string[];
  beside: Point;
  reach: number;
}

const NO_TIP: Tip = { lines: [], beside: { x: 0, y: 0 }, reach: 0 };

/** Why the choice cannot be used, or what speaks against it and, while it is aimed, what to do next. */
function advice(board: FightView, choice: Pick<Choice, "kind" | "index">, isAiming: boolean): string[] {
  const refusal = choiceRefusal(board, choice);
  if (refusal !== undefined) return [colored(tr(REFUSAL_TEXT[refusal]), PALETTE.blood)];
  const preview = previewMove(board, choice.kind, choice.index);
  const lines = preview.isIdle ? [colored(tr(FIGHT_TEXT.idle), PALETTE.gold)] : perilLines(preview);
  if (isAiming) lines.push(colored(tr(FIGHT_TEXT.chooseTarget), PALETTE.soul));
  return lines;
}

function cardTip(board: FightView, index: number, isAiming: boolean): Tip {
  if (index >= board.hand.length) return NO_TIP;
  const lines = [
    ...advice(board, { kind: "play", index }, isAiming),
    ...cardGlossary(board.hand[index], board),
  ];
  const { x, y } = liftedCardPlace(index, board.hand.length);
  return { lines, beside: { x, y: y + 170 }, reach: 132 };
}

function potionTip(board: FightView, index: number, isAiming: boolean): Tip {
  if (index >= board.potions.length) return NO_TIP;
  const id = board.potions[index];
  const lines = [
    entry(
      tr(POTIONS[id].name),
      potionText(id, currentLanguage(), liveNumbers(previewMove(board, "potion", index))),
    ),
    ...advice(board, { kind: "potion", index }, isAiming),
  ];
  const { x, y } = potionPlace(index);
  return { lines, beside: { x, y: y - 100 }, reach: 0 };
}

export function tipFor(board: FightView, pointed: Pointed | undefined, isAiming: boolean): Tip {
  if (pointed === undefined || board.phase !== "playing") return NO_TIP;
  const { kind, index } = pointed;
  if (kind === "play") return cardTip(board, index, isAiming);
  if (kind === "potion") return potionTip(board, index, isAiming);
  if (kind === "corpses" || kind === "slots") {
    return { lines: [tr(GLOSSARY[kind])], beside: { x: -440, y: -safeCorner().y - 160 }, reach: 0 };
  }
  const unit = kind === "hero" ? board.hero : (kind === "foe" ? board.foes : board.minions)[index];
  if (unit === undefined) return NO_TIP;
  const stand = standOf(board, unit.uid);
  return { lines: unitEntries(board, unit.uid), beside: middleOf(stand), reach: stand.size / 2 };
}
