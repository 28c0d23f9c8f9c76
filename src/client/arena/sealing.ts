import { handOf, SEAL_ACTIONS, sealChoice, sealedEffects } from "../../arena/hero/seals";
import type { Arena } from "../../arena/state";
import { cardName } from "../../combat/card-text";
import { cardOf } from "../../cards/cards";
import { arenaEffectLines } from "../../combat/goods-text";
import type { CardKey } from "../../cards/types";
import { SEALS, type SealAction } from "../../content/arena/seals";
import { ART, type ArtId } from "../../content/art";
import { PALETTE } from "../../content/palette";
import { CONTROLS } from "../../content/text/arena";
import { SEAL_NAMES, SEAL_TEXT } from "../../content/text/seals";
import { CardFace } from "../cards/card-face";
import { fittingSize } from "../cards/text-fit";
import { CHOICES } from "../input/bindings";
import { addButton } from "../input/targets";
import { colored } from "../kit/colors";
import { centredOffset, Rows } from "../kit/controls";
import { showNotice } from "../kit/notices";
import { currentLanguage, tr } from "../kit/preferences";
import { playSound } from "../sound/sounds";
import type { Ui } from "../kit/ui";
import { guidanceText } from "./hints";

type SealingUi = Ui["ArenaMenus"]["Pause"]["Sealing"];

const ICONS: Record<SealAction, ArtId> = { summon: "raise", explode: "explosion", formation: "phalanx" };
const SPACING = { cards: 310, seals: 520 };
const HAND_WIDTH = 1560;

/** What the card will do in the arena, and no more. */
function sealedWords(key: CardKey): string {
  const forms = sealedEffects(key);
  if (forms.length === 0) return colored(tr(SEAL_TEXT.cannot), PALETTE.muted);
  const { effects } = cardOf(key);
  const lines = arenaEffectLines(forms, currentLanguage()).map((line) => colored(line, PALETTE.soul));
  const isPartial = forms.length < effects.length || effects.some(({ per }) => per !== undefined);
  return [...lines, ...(isPartial ? [colored(tr(SEAL_TEXT.partly), PALETTE.muted)] : [])].join("\n");
}

/** An ambush's hand, and the three actions that its cards can be sealed to. A picked card goes to the marked one. */
export class Sealing {
  private readonly faces: CardFace[] = [];
  private readonly hand: Rows<SealingUi["Hand"]["Card"]>;
  private readonly seals: Rows<SealingUi["Seals"]["Seal"]>;
  private arena!: Arena;
  private marked: SealAction = "summon";

  constructor(
    private readonly root: SealingUi,
    private readonly seal: (choice: number) => void,
  ) {
    this.hand = new Rows(root.Hand.Card, (card, place) => {
      this.faces.push(new CardFace(card.Printed));
      addButton(card, CHOICES[place], () => this.pick(place));
    });
    this.seals = new Rows(root.Seals.Seal, (tile, place) =>
      addButton(tile, SEAL_ACTIONS[place], () => {
        this.marked = SEAL_ACTIONS[place];
        this.draw();
      }),
    );
  }

  open(arena: Arena): void {
    this.arena = arena;
    this.root.show(true).Caption.text(tr(SEAL_TEXT.caption, { seconds: SEALS.cooldown }));
    const controls = guidanceText(CONTROLS).split("\n").join(" · ");
    this.root.Controls.text(`${colored(tr(SEAL_TEXT.survivors), PALETTE.soul)}\n${controls}`);
    this.follow();
  }

  close(): void {
    this.root.show(false);
  }

  /** After a step: the mark moves on to the first empty seal that can play. */
  follow(): void {
    if (!this.root.isShown()) return;
    const { seals } = this.arena.carried;
    this.marked =
      SEAL_ACTIONS.find((action) => seals[action] === undefined && this.canPlay(action)) ?? this.marked;
    this.draw();
  }

  private canPlay(action: SealAction): boolean {
    return action !== "summon" || this.arena.legion.lastSummoned !== undefined;
  }

  private holderOf(place: number): SealAction | undefined {
    return SEAL_ACTIONS.find((action) => this.arena.carried.seals[action]?.place === place);
  }

  private pick(place: number): void {
    if (sealedEffects(handOf(this.arena)[place]).length === 0) return showNotice(tr(SEAL_TEXT.cannot));
    playSound("gain");
    this.seal(sealChoice(this.holderOf(place) ?? this.marked, place));
  }

  private draw(): void {
    const hand = handOf(this.arena);
    const scale = Math.min(1, HAND_WIDTH / (hand.length * SPACING.cards));
    this.hand.draw(hand, (card, key, place) => {
      const holder = this.holderOf(place);
      const words = sealedWords(key);
      card.move(centredOffset(place, hand.length, SPACING.cards * scale), 0).scale(scale);
      card
        .tint(holder === undefined ? PALETTE.line : PALETTE.gold)
        .opacity(sealedEffects(key).length > 0 ? 1 : 0.55);
      card.Words.text(words).fontSize(fittingSize(words, 280, 156, 26));
      card.Stamp.show(holder !== undefined).Name.text(holder === undefined ? "" : tr(SEAL_NAMES[holder]));
      this.faces[place].draw(key);
    });
    this.seals.draw(SEAL_ACTIONS, (tile, action, place) => {
      tile.move(centredOffset(place, SEAL_ACTIONS.length, SPACING.seals), 0);
      tile.tint(action === this.marked ? PALETTE.soul : PALETTE.line).Icon.image(ART[ICONS[action]]);
      tile.Name.text(tr(SEAL_NAMES[action]));
      tile.Card.text(this.contentsOf(action));
    });
  }

  private contentsOf(action: SealAction): string {
    const card = this.arena.carried.seals[action]?.card;
    const isMarked = action === this.marked;
    if (!this.canPlay(action)) return colored(tr(SEAL_TEXT.noSummons), PALETTE.blood);
    if (card === undefined) return isMarked ? colored(tr(SEAL_TEXT.next), PALETTE.soul) : tr(SEAL_TEXT.empty);
    const name = colored(cardName(card, currentLanguage()), PALETTE.gold);
    return isMarked ? `▶ ${name}` : name;
  }
}
