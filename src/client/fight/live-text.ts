// Previews, in words and colours.
import { cardText, type LiveNumbers } from "../../combat/card-text";
import { cardRefusal } from "../../combat/legality";
import { previewMove, rangeText, type Forecast, type MovePreview } from "../../combat/preview";
import type { FightView, Foe } from "../../combat/types";
import { PALETTE } from "../../content/palette";
import { FIGHT_TEXT, PERIL_TEXT } from "../../content/text/fight";
import type { CardLook } from "../cards/card-face";
import { colored } from "../kit/colors";
import { currentLanguage, tr } from "../kit/preferences";

export function liveNumbers({ amounts }: MovePreview): LiveNumbers {
  return { amounts, mark: (number, better) => colored(number, better ? PALETTE.soul : PALETTE.blood) };
}

export function perilLines({ peril }: MovePreview): string[] {
  return peril === "none" ? [] : [colored(tr(PERIL_TEXT[peril]), PALETTE.blood)];
}

export function liveCardLook(board: FightView, index: number, target: Foe | undefined): CardLook {
  const key = board.hand[index];
  const preview = previewMove(
    board,
    "play",
    index,
    target === undefined ? undefined : board.foes.indexOf(target),
  );
  return {
    text: [cardText(key, currentLanguage(), liveNumbers(preview)), ...perilLines(preview)].join("\n"),
    isDimmed: preview.isIdle || cardRefusal(board, key) !== undefined,
  };
}

/** Empty when ending the turn costs no HP. */
export function forecastText({ hpLoss, peril }: Forecast): string {
  if (peril !== "none") return tr(PERIL_TEXT[peril]);
  return hpLoss.most === 0 ? "" : tr(FIGHT_TEXT.incoming, { n: rangeText(hpLoss) });
}
