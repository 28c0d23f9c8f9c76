// The hero, the minions and the foes.
import { intendedMove } from "../../combat/foes";
import { freeSlots } from "../../combat/legion";
import { forecastOf, type IntentPreview } from "../../combat/preview";
import type { Fighter, FightView, Foe, Minion } from "../../combat/types";
import { ART } from "../../content/art";
import type { Art } from "../../content/art";
import { FOE_NAMES } from "../../content/bestiary";
import { foeArt, foeTint } from "../kit/foe-look";
import { FIGHT_LAYOUT } from "../../content/combat/layout";
import { MINIONS } from "../../content/minions";
import { PALETTE } from "../../content/palette";
import { FIGHT_TEXT } from "../../content/text/fight";
import { fittingList, fittingSize, LINE_HEIGHT } from "../cards/text-fit";
import { Rows, setBar } from "../kit/controls";
import { approach } from "../kit/motion";
import { tr } from "../kit/preferences";
import type { Ui } from "../kit/ui";
import type { Widget } from "../kit/widget";
import { forecastText } from "./live-text";
import { foeStand, HERO_STAND, minionStand } from "./places";
import type { Stand } from "./places";
import { intentSign, minionArt, minionPower, statusChips } from "./unit-text";

type Board = Ui["Fight"]["Board"];
type HeroUi = Board["Hero"];
type FoeUi = Board["Foes"]["Foe"];
type MinionUi = Board["Minions"]["Minion"];

/** A unit's motion. Each value eases to where the board says it should be. */
interface Motion {
  x: number;
  y: number;
  /** A lunge or a recoil, in pixels to the right. */
  kick: number;
  presence: number;
  health: number;
}

export type Side = "hero" | "minion" | "foe";

/** What the player is pointing at, and whether the foes' intents are still to come. */
export interface BoardLook {
  aimedAt?: number;
  isAiming: boolean;
  showsIntents: boolean;
}

const { footing, headroom, plateWidth } = FIGHT_LAYOUT;
const STATUS_BOX = { width: plateWidth - 8, height: 84 };
const MINION_FOOTING = 30;
/** Every creature is drawn facing left. */
const FACE_RIGHT = -1;
/** How much is seen of a dead foe that is going to return. */
const GHOST = 0.55;
const BREATH = 0.014;
const GROWTH_PER_TIER = 0.16;

function drawBody(unit: HeroUi | FoeUi | MinionUi, art: Art, height: number): void {
  unit.Body.image(art).resize((height * art.width) / art.height, height);
}

function drawFighter(unit: HeroUi | FoeUi, fighter: Fighter, name: string, art: Art, stand: Stand): void {
  const { lines, fontSize } = fittingList(statusChips(fighter), STATUS_BOX.width, STATUS_BOX.height, 21);
  unit.resize(plateWidth, footing + stand.size + headroom);
  drawBody(unit, art, stand.size);
  unit.Name.text(name).fontSize(fittingSize(name, plateWidth - 8, 30, 21));
  unit.Health.Value.text(`${fighter.hp}/${fighter.maxHp}`);
  unit.Block.show(fighter.block > 0);
  unit.BlockValue.text(fighter.block > 0 ? `${fighter.block}` : "");
  unit.Statuses.text(lines.join("\n")).fontSize(fontSize);
  unit.Plate.resize(plateWidth, 66 + (lines.length === 0 ? 0 : 6 + lines.length * fontSize * LINE_HEIGHT));
}

function drawIntent(intent: FoeUi["Intent"], foe: Foe, preview: IntentPreview): void {
  const { icon, value, extra } = intentSign(foe, preview);
  const valueWidth = value === "" ? 0 : value.length > 2 ? 86 : 48;
  const left = -(46 + valueWidth + (extra === undefined ? 0 : 44)) / 2;
  const name = tr(intendedMove(foe).name);
  intent
    .tint(value === "" || !preview.comes ? PALETTE.line : PALETTE.blood)
    .opacity(preview.comes ? 1 : 0.45);
  intent.Icon.image(icon).move(left + 23, 13);
  intent.Value.text(value)
    .fontSize(fittingSize(value, 90, 46, 32))
    .move(left + 46 + valueWidth / 2, 13);
  intent.Extra.show(extra !== undefined)
    .image(extra ?? icon)
    .move(left + 46 + valueWidth + 24, 13);
  intent.Move.text(name).fontSize(fittingSize(name, 180, 26, 19));
}

function drawMinion(unit: MinionUi, board: FightView, minion: Minion): void {
  drawBody(
    unit,
    minionArt(minion),
    FIGHT_LAYOUT.minions.size * (1 + GROWTH_PER_TIER * (MINIONS[minion.id].tier - 1)),
  );
  unit.Body.tint(minion.turned === undefined ? PALETTE.white : PALETTE.soul);
  unit.Plate.Attack.text(`${minionPower(board, minion)}`);
  unit.Plate.Hp.text(`${minion.hp}`).textColor(minion.hp < minion.maxHp ? PALETTE.gold : PALETTE.bone);
}

export class BoardView {
  private readonly hero: HeroUi;
  private readonly foes: Rows<FoeUi>;
  private readonly minions: Rows<MinionUi>;
  private readonly slots: Rows;
  private readonly motions = new Map<number, Motion>();
  private readonly minionUnits: { unit: Widget; y: number }[] = [];
  private seconds = 0;

  /** `listen` runs once for each unit's widget. */
  constructor(root: Board, listen: (unit: Widget, side: Side, index: number) => void) {
    this.hero = root.Hero;
    this.foes = new Rows(root.Foes.Foe, (unit, index) => listen(unit, "foe", index));
    this.minions = new Rows(root.Minions.Minion, (unit, index) => {
      listen(unit, "minion", index);
      this.stackMinions(unit, index);
    });
    this.slots = new Rows(root.Slots.Slot);
    listen(this.hero, "hero", 0);
  }

  reset(): void {
    this.motions.clear();
  }

  kick(uid: number, pixels: number): void {
    const motion = this.motions.get(uid);
    if (motion !== undefined) motion.kick = pixels;
  }

  draw(board: FightView, look: BoardLook): void {
    const forecast = look.showsIntents ? forecastOf(board) : undefined;
    const incoming = forecast === undefined ? "" : forecastText(forecast);
    drawFighter(this.hero, board.hero, tr(FIGHT_TEXT.hero), ART.necromancer, HERO_STAND);
    this.hero.Forecast.show(incoming !== "").tint(forecast?.peril === "none" ? PALETTE.line : PALETTE.blood);
    this.hero.Forecast.Value.text(incoming);
    this.foes.draw(board.foes, (unit, foe, index) => {
      const name = tr(FOE_NAMES[foe.id]);
      drawFighter(
        unit,
        foe,
        look.isAiming ? `${index + 1}. ${name}` : name,
        foeArt(foe.id),
        foeStand(board, index),
      );
      unit.Body.tint(foeTint(foe.id));
      unit.Glow.show(index === look.aimedAt);
      const intent = unit.Intent.show(look.showsIntents && foe.hp > 0);
      if (forecast !== undefined) drawIntent(intent, foe, forecast.intents[index]);
    });
    this.minions.draw(board.minions, (unit, minion) => drawMinion(unit, board, minion));
    const vacant = new Array<number>(Math.max(0, freeSlots(board))).fill(0);
    this.slots.draw(vacant, (slot, _nothing, index) => {
      const { x, y } = minionStand(board.minions.length + index);
      slot.move(x, y + 8);
    });
  }

  update(delta: number, board: FightView): void {
    this.seconds += delta;
    this.moveFighter(this.hero, board.hero, HERO_STAND, delta);
    board.foes.forEach((foe, index) =>
      this.moveFighter(this.foes.at(index), foe, foeStand(board, index), delta),
    );
    board.minions.forEach((minion, place) => {
      const unit = this.minions.at(place);
      const motion = this.ease(minion.uid, minionStand(place), minion.hp / minion.maxHp, delta);
      unit.move(motion.x, motion.y - MINION_FOOTING);
      unit.Body.stand(motion.kick, MINION_FOOTING, FACE_RIGHT, motion.presence);
    });
  }

  /** A higher row is drawn over a lower one, so that no tall minion hides the numbers above it. */
  private stackMinions(unit: Widget, place: number): void {
    const { y } = minionStand(place);
    for (const other of this.minionUnits) if (other.y > y) other.unit.toFront();
    this.minionUnits.push({ unit, y });
  }

  private moveFighter(unit: HeroUi | FoeUi, fighter: Fighter, stand: Stand, delta: number): void {
    const motion = this.ease(fighter.uid, stand, fighter.hp / fighter.maxHp, delta);
    unit
      .move(motion.x, motion.y - footing)
      .opacity(fighter.statuses.returning === undefined ? motion.presence : Math.max(GHOST, motion.presence));
    const breath = 1 + BREATH * Math.sin(this.seconds * 2.2 + fighter.uid * 1.7);
    unit.Body.stand(motion.kick, footing, unit === this.hero ? FACE_RIGHT : 1, breath);
    setBar(unit.Health, motion.health);
  }

  private ease(uid: number, stand: Stand, health: number, delta: number): Motion {
    const motion = this.motions.get(uid) ?? { x: stand.x, y: stand.y, kick: 0, presence: 0, health };
    this.motions.set(uid, motion);
    motion.x = approach(motion.x, stand.x, 10, delta);
    motion.y = approach(motion.y, stand.y, 10, delta);
    motion.kick = approach(motion.kick, 0, 9, delta);
    motion.presence = approach(motion.presence, health > 0 ? 1 : 0, 9, delta);
    motion.health = approach(motion.health, health, 12, delta);
    return motion;
  }
}
