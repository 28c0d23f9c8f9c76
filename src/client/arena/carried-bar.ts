import { SEAL_ACTIONS } from "../../arena/hero/seals";
import { shieldOf } from "../../arena/hero/shield";
import type { Cue } from "../../arena/cues";
import type { Arena } from "../../arena/state";
import { secondsUntil } from "../../arena/time";
import { cardName } from "../../combat/card-text";
import { cardOf } from "../../cards/cards";
import { SEALS, type SealAction } from "../../content/arena/seals";
import { GEAR_TRIGGERS } from "../../content/combat/gear-triggers";
import { GOODS } from "../../content/goods/index";
import { PALETTE } from "../../content/palette";
import { ARENA_TEXT } from "../../content/text/arena";
import { GOODS_TEXT } from "../../content/text/goods";
import { cardLook } from "../cards/card-art";
import { fittingSize } from "../cards/text-fit";
import { GoodsStrip } from "../goods/goods-strip";
import { currentLanguage, tr } from "../kit/preferences";
import type { Ui } from "../kit/ui";
import { EFFECTS, POPUPS } from "./cue-looks";
import type { Popups } from "./popups";
import type { Effects } from "./world/effects";

const CHIPS = { summon: "SummonSeal", explode: "ExplodeSeal", formation: "FormationSeal" } as const;
/** A card that has just been played stands out for this long. */
const PLAYED_SECONDS = 0.7;
const SHIELD_PULSE_TICKS = 4;

/** What the hero carries, in play: grave goods, sealed cards with their cooldowns, and what they do on the field. */
export class CarriedBar {
  private readonly goods: GoodsStrip;
  private held = 0;

  constructor(
    private readonly hud: Ui["Arena"]["Hud"],
    private readonly effects: Effects,
    private readonly popups: Popups,
  ) {
    this.goods = new GoodsStrip(hud.Goods, { length: 5, beyond: "wraps" });
  }

  open(arena: Arena): void {
    this.held = arena.passives.length;
    this.goods.draw(arena.passives);
    for (const action of SEAL_ACTIONS) this.drawCard(arena, action);
  }

  /** After each step. */
  show(arena: Arena): void {
    const { cues, hero, tick } = arena;
    if (tick === 0 || arena.passives.length !== this.held) this.open(arena);
    for (let i = 0; i < cues.count; i++) this.showCue(arena, cues.items[i]);
    if (shieldOf(arena) > 0 && tick % SHIELD_PULSE_TICKS === 0)
      this.effects.add(EFFECTS.shield, hero.x, hero.y, 2.2, 0);
  }

  update(arena: Arena, delta: number): void {
    this.goods.update(delta);
    for (const action of SEAL_ACTIONS) {
      const sealed = arena.carried.seals[action];
      if (sealed === undefined) continue;
      const chip = this.hud[CHIPS[action]];
      const left = secondsUntil(sealed.readyAt, arena.tick);
      const played = left === 0 ? 0 : Math.max(0, 1 - (SEALS.cooldown - left) / PLAYED_SECONDS);
      chip.tint(left === 0 || played > 0 ? PALETTE.gold : PALETTE.line).scale(1 + 0.35 * played);
      chip.Glow.tint(PALETTE.gold, played);
      chip.Shade.fill(played > 0 ? 0 : left / SEALS.cooldown);
      chip.Timer.text(left === 0 || played > 0 ? "" : tr(ARENA_TEXT.seconds, { seconds: Math.ceil(left) }));
    }
  }

  private drawCard({ carried }: Arena, action: SealAction): void {
    const card = carried.seals[action]?.card;
    const chip = this.hud[CHIPS[action]].show(card !== undefined);
    if (card === undefined) return;
    const name = cardName(card, currentLanguage());
    chip.Icon.look(cardLook(cardOf(card)));
    chip.Name.text(name).fontSize(fittingSize(name, 140, 32, 22));
  }

  private showCue({ carried, hero }: Arena, cue: Cue): void {
    const { kind, subject, x, y } = cue;
    if (kind === "stirred") {
      this.goods.flash(subject);
      const gear = GEAR_TRIGGERS[subject];
      if (gear !== undefined) this.popups.add(tr(gear.name), hero, POPUPS.gain);
    } else if (kind === "sealPlayed") {
      const { card } = carried.seals[subject as SealAction]!;
      this.popups.add(cardName(card, currentLanguage()), cue, POPUPS.sealed);
      this.effects.add(EFFECTS.roar, x, y, 2 * SEALS.radius, 0);
    } else if (kind === "cloud") this.effects.add(EFFECTS.cloud, x, y, 2.6 * cue.amount, 0);
    else if (kind === "shielded") this.popups.add(tr(GOODS_TEXT.shielded), cue, POPUPS.immune);
    else if (kind === "goodTaken") {
      this.goods.flash(subject);
      this.popups.add(tr(GOODS_TEXT.gained, { name: tr(GOODS[subject].name) }), cue, POPUPS.gain);
    }
  }
}
