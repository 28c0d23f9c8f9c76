// Energy, MP, corpses, potions, the piles and the end of the turn.
import { cardRefusal, manaRefusal } from "../../combat/legality";
import { freeSlots, slotLimit } from "../../combat/legion";
import { attackName, killerName } from "../../combat/names";
import type { FightView } from "../../combat/types";
import { POTIONS } from "../../content/combat/potions";
import { PALETTE } from "../../content/palette";
import { FIGHT_TEXT } from "../../content/text/fight";
import { SETTINGS_TEXT } from "../../content/text/settings";
import { potionArt } from "../cards/card-art";
import { CardBrowser } from "../cards/card-browser";
import { fittingSize } from "../cards/text-fit";
import { addButton } from "../input/targets";
import { Rows, setButton } from "../kit/controls";
import { tr } from "../kit/preferences";
import { safeCorner } from "../kit/safe-area";
import type { Point } from "../kit/stage";
import type { Ui } from "../kit/ui";
import type { Widget } from "../kit/widget";

const PILES = [
  { tile: "DrawPile", pile: "draw", key: "drawPile" },
  { tile: "DiscardPile", pile: "discard", key: "discardPile" },
  { tile: "ExhaustPile", pile: "exhausted", key: "exhaustPile" },
  { tile: "BuriedPile", pile: "buried", key: "buriedPile" },
] as const;

const POTION_ROW = { x: 200, fromTop: 56, spacing: 186 };

export function potionPlace(index: number): Point {
  return { x: POTION_ROW.x + index * POTION_ROW.spacing, y: -safeCorner().y - POTION_ROW.fromTop };
}

export class Hud {
  readonly browser: CardBrowser;
  private readonly potions: Rows<Ui["Fight"]["Potions"]["Potion"]>;
  private board?: FightView;

  /** `listen` runs once for each potion's widget. */
  constructor(
    private readonly root: Ui["Fight"],
    listen: (potion: Widget, index: number) => void,
  ) {
    this.browser = new CardBrowser(root.Piles);
    this.potions = new Rows(root.Potions.Potion, listen);
    for (const { tile, pile, key } of PILES) {
      addButton(root[tile], key, () =>
        this.browser.open(tr(FIGHT_TEXT[pile]), this.board?.[pile]?.slice() ?? []),
      );
    }
  }

  draw(board: FightView, isHerosTurn: boolean, chosenPotion: number | undefined): void {
    const { root } = this;
    const { hero } = board;
    const limit = slotLimit(board);
    const isSpent = board.hand.every((key) => cardRefusal(board, key) !== undefined);
    this.board = board;
    root.Turn.Label.text(tr(FIGHT_TEXT.turn, { n: board.turn }));
    root.Corpses.Count.Value.text(tr(FIGHT_TEXT.corpses, { n: board.corpses, max: hero.corpseCapacity }));
    root.Slots.Count.Value.text(tr(FIGHT_TEXT.slots, { n: limit - freeSlots(board), max: limit }));
    root.Energy.text(`${board.energy}`);
    root.EnergyLabel.text(tr(FIGHT_TEXT.energy));
    root.EnergyOrb.tint(board.energy > 0 ? PALETTE.gold : PALETTE.muted);
    setButton(
      root.Mana,
      tr(FIGHT_TEXT.mana, { mp: hero.mp, max: hero.maxMp }),
      manaRefusal(board) === undefined,
    );
    setButton(root.EndTurn, tr(isHerosTurn ? FIGHT_TEXT.endTurn : FIGHT_TEXT.foesTurn), isHerosTurn);
    root.EndTurn.tint(isHerosTurn && isSpent ? PALETTE.gold : PALETTE.soul).scale(
      isHerosTurn && isSpent ? 1.06 : 1,
    );
    for (const { tile, pile } of PILES) {
      root[tile].Count.text(`${board[pile]?.length ?? 0}`);
      root[tile].Label.text(tr(FIGHT_TEXT[pile]));
    }
    root.BuriedPile.show((board.buried?.length ?? 0) > 0);
    this.potions.draw(board.potions, (potion, id, index) => {
      const name = tr(POTIONS[id].name);
      potion.Icon.image(potionArt(id));
      potion.move(index * POTION_ROW.spacing, 0).tint(index === chosenPotion ? PALETTE.gold : PALETTE.line);
      potion.Label.text(name).fontSize(fittingSize(name, 112, 80, 21));
    });
  }

  /** The next step for what is picked up. */
  drawUse(step: "use" | "aim" | undefined): void {
    const button = this.root.Use.show(step !== undefined);
    if (step !== undefined) setButton(button, tr(FIGHT_TEXT[step]));
  }

  drawQuit(board: FightView, isExhibition: boolean): void {
    setButton(this.root.Settings.show(board.phase === "playing"), tr(SETTINGS_TEXT.heading));
    const quit = this.root.Quit.show(board.phase === "playing");
    setButton(quit, tr(isExhibition ? FIGHT_TEXT.quit : FIGHT_TEXT.toTitle));
  }

  /** For an exhibition; in a run, the run's own screens follow. */
  drawResult(board: FightView | undefined): void {
    const result = this.root.Result.show(board !== undefined);
    if (board === undefined) return;
    const { killer, turn, tally } = board;
    const won = killer === undefined;
    result.Verdict.text(tr(won ? FIGHT_TEXT.victory : FIGHT_TEXT.defeat)).textColor(
      won ? PALETTE.gold : PALETTE.blood,
    );
    result.Detail.text(
      won
        ? tr(FIGHT_TEXT.wonIn, { n: turn, hp: tally.hpLost })
        : tr(FIGHT_TEXT.killedBy, { foe: tr(killerName(killer)), attack: tr(attackName(killer)) }),
    );
    setButton(result.Leave, tr(FIGHT_TEXT.leave));
  }
}
