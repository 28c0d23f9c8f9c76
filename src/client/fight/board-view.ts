// The hero, the minions and the foes.
import { intendedMove } from "../../combat/foes";
import { freeSlots } from "../../combat/legion";
import { forecastOf, type IntentPreview } from "../../combat/preview";
import type { Fighter, FightView, Foe, Minion, Unit } from "../../combat/types";
import type { Art } from "../../content/art";
import { FOE_NAMES } from "../../content/bestiary";
import { foeArt, foeTint } from "../kit/foe-look";
import { legionTint } from "../kit/legion-tint";
import { FIGHT_LAYOUT } from "../../content/combat/layout";
import { MINIONS } from "../../content/minions";
import { PALETTE } from "../../content/palette";
import { FIGHT_TEXT } from "../../content/text/fight";
import { fittingSize } from "../cards/text-fit";
import { Rows, setBar } from "../kit/controls";
import { approach } from "../kit/motion";
import { tr } from "../kit/preferences";
import type { Point } from "../kit/stage";
import type { Ui } from "../kit/ui";
import type { Widget } from "../kit/widget";
import { forecastText } from "./live-text";
import { foeStand, HERO_STAND, minionStand, spacingOfFoes } from "./places";
import type { Stand } from "./places";
import { Puppet } from "./puppet";
import type { ActId, Figure } from "./puppet";
import { drawStatuses } from "./status-row";
import { TableAvatar } from "./table-avatar";
import { intentSign, minionArt, minionPower } from "./unit-text";

type Board = Ui["Fight"]["Board"];
type HeroUi = Board["Hero"];
type FoeUi = Board["Foes"]["Foe"];
type MinionUi = Board["Minions"]["Minion"];

/** A unit on the board. Its place and its health ease to where the board says they should be. */
interface Actor extends Point {
  puppet: Puppet;
  health: number;
  isDown: boolean;
}

/** A minion that has left the line, and is still to be seen falling or melting. */
interface Fallen extends Point {
  puppet: Puppet;
  figure: Figure;
  goal: Point;
}

export type Side = "hero" | "minion" | "foe";

/** What the player is pointing at, and whether the foes' intents are still to come. */
export interface BoardLook {
  aimedAt?: number;
  isAiming: boolean;
  showsIntents: boolean;
}

const { footing, headroom, plateWidth } = FIGHT_LAYOUT;
const MINION_FOOTING = 30;
const FEET = { fighter: { x: 0, y: footing }, minion: { x: 0, y: MINION_FOOTING } };
/** How much is seen of a dead foe that is going to return. */
const GHOST = 0.55;
const LONG_AGO_SECONDS = 10;
const GROWTH_PER_TIER = 0.16;

function foeFigure({ id }: Foe, { size }: Stand): Figure {
  return { art: foeArt(id), tint: foeTint(id), height: size, facing: -1 };
}

function minionFigure(minion: Minion): Figure {
  return {
    art: minionArt(minion),
    tint: minion.turned === undefined ? legionTint() : PALETTE.soul,
    height: FIGHT_LAYOUT.minions.size * (1 + GROWTH_PER_TIER * (MINIONS[minion.id].tier - 1)),
    facing: 1,
  };
}

function drawFighter(
  unit: HeroUi | FoeUi,
  fighter: Fighter,
  name: string,
  stand: Stand,
  spacing: number,
): void {
  unit.resize(plateWidth, footing + stand.size + headroom);
  unit.Name.text(name).fontSize(fittingSize(name, plateWidth - 8, 30, 21));
  unit.Health.Value.text(`${fighter.hp}/${fighter.maxHp}`);
  unit.Block.show(fighter.block > 0);
  unit.BlockValue.text(fighter.block > 0 ? `${fighter.block}` : "");
  const { width, height } = drawStatuses(unit.Statuses, fighter, spacing - 18);
  unit.Plate.resize(Math.max(plateWidth, width + 8), 66 + height);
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
  unit.Plate.Attack.text(`${minionPower(board, minion)}`);
  unit.Plate.Hp.text(`${minion.hp}`).textColor(minion.hp < minion.maxHp ? PALETTE.gold : PALETTE.bone);
}

export class BoardView {
  private readonly hero: HeroUi;
  private readonly foes: Rows<FoeUi>;
  private readonly minions: Rows<MinionUi>;
  private readonly slots: Rows;
  private readonly bodies: Rows;
  private readonly avatar: TableAvatar;
  private readonly actors = new Map<number, Actor>();
  private fallen: Fallen[] = [];
  private heroFigure!: Figure;
  private readonly minionUnits: { unit: Widget; y: number }[] = [];

  /** `listen` runs once for each unit's widget. */
  constructor(root: Board, listen: (unit: Widget, side: Side, index: number) => void) {
    this.hero = root.Hero;
    this.foes = new Rows(root.Foes.Foe, (unit, index) => listen(unit, "foe", index));
    this.minions = new Rows(root.Minions.Minion, (unit, index) => {
      listen(unit, "minion", index);
      this.stackMinions(unit, index);
    });
    this.slots = new Rows(root.Slots.Slot);
    this.bodies = new Rows(root.Fallen.Body);
    this.avatar = new TableAvatar(root.Avatar);
    listen(this.hero, "hero", 0);
  }

  reset(heroArt: Art): void {
    this.heroFigure = { art: heroArt, tint: PALETTE.white, height: HERO_STAND.size, facing: 1 };
    this.actors.clear();
    this.fallen = [];
  }

  play(uid: number, act: ActId, pace?: number): void {
    this.actors.get(uid)?.puppet.play(act, pace);
  }

  /** For a minion that is about to leave the line. With `meltsAt` it is drawn there, and else it falls. */
  dismiss(minion: Minion, meltsAt?: Point): void {
    const actor = this.actors.get(minion.uid);
    if (actor === undefined) return;
    const { x, y, puppet } = actor;
    this.actors.delete(minion.uid);
    puppet.play(meltsAt === undefined ? "fall" : "melt");
    this.fallen.push({ x, y, puppet, figure: minionFigure(minion), goal: meltsAt ?? { x, y } });
  }

  draw(board: FightView, look: BoardLook): void {
    const forecast = look.showsIntents ? forecastOf(board) : undefined;
    const incoming = forecast === undefined ? "" : forecastText(forecast);
    drawFighter(this.hero, board.hero, tr(FIGHT_TEXT.hero), HERO_STAND, FIGHT_LAYOUT.foeSpacing.few);
    this.hero.Forecast.show(incoming !== "").tint(forecast?.peril === "none" ? PALETTE.line : PALETTE.blood);
    this.hero.Forecast.Value.text(incoming);
    this.foes.draw(board.foes, (unit, foe, index) => {
      const name = tr(FOE_NAMES[foe.id]);
      drawFighter(
        unit,
        foe,
        look.isAiming ? `${index + 1}. ${name}` : name,
        foeStand(board, index),
        spacingOfFoes(board),
      );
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
    const hero = this.moveFighter(this.hero, board.hero, HERO_STAND, delta);
    const isAvatar = this.avatar.draw(hero, HERO_STAND);
    this.hero.Body.show(!isAvatar);
    if (!isAvatar) hero.draw(this.hero.Body, this.heroFigure, FEET.fighter);
    board.foes.forEach((foe, index) => {
      const [unit, stand] = [this.foes.at(index), foeStand(board, index)];
      this.moveFighter(unit, foe, stand, delta).draw(unit.Body, foeFigure(foe, stand), FEET.fighter);
    });
    board.minions.forEach((minion, place) => {
      const unit = this.minions.at(place);
      const { x, y, puppet } = this.ease(minion, minionStand(place), "rise", delta);
      unit.move(x, y - MINION_FOOTING);
      puppet.draw(unit.Body, minionFigure(minion), FEET.minion);
    });
    this.moveFallen(delta);
  }

  /** A higher row is drawn over a lower one, so that no tall minion hides the numbers above it. */
  private stackMinions(unit: Widget, place: number): void {
    const { y } = minionStand(place);
    for (const other of this.minionUnits) if (other.y > y) other.unit.toFront();
    this.minionUnits.push({ unit, y });
  }

  private moveFallen(delta: number): void {
    for (const { puppet } of this.fallen) puppet.update(delta);
    this.fallen = this.fallen.filter(({ puppet }) => !puppet.isGone());
    this.bodies.draw(this.fallen, (body, fallen) => {
      fallen.x = approach(fallen.x, fallen.goal.x, 6, delta);
      fallen.y = approach(fallen.y, fallen.goal.y, 6, delta);
      fallen.puppet.draw(body.opacity(fallen.puppet.alpha()), fallen.figure, fallen);
    });
  }

  private moveFighter(unit: HeroUi | FoeUi, fighter: Fighter, stand: Stand, delta: number): Puppet {
    const { x, y, puppet, health } = this.ease(fighter, stand, "enter", delta);
    const least = fighter.statuses.returning === undefined ? 0 : GHOST;
    unit.move(x, y - footing).opacity(Math.max(least, puppet.alpha()));
    setBar(unit.Health, health);
    return puppet;
  }

  private ease({ uid, hp, maxHp }: Unit, stand: Stand, entrance: ActId, delta: number): Actor {
    const isDown = hp <= 0;
    let actor = this.actors.get(uid);
    if (actor === undefined) {
      actor = { x: stand.x, y: stand.y, puppet: new Puppet(uid), health: hp / maxHp, isDown };
      this.actors.set(uid, actor);
      // One that was dead when the player came is not seen to fall.
      actor.puppet.play(isDown ? "fall" : entrance);
      if (isDown) actor.puppet.update(LONG_AGO_SECONDS);
    }
    if (isDown !== actor.isDown) actor.puppet.play(isDown ? "fall" : "rise");
    actor.isDown = isDown;
    actor.puppet.update(delta);
    actor.x = approach(actor.x, stand.x, 10, delta);
    actor.y = approach(actor.y, stand.y, 10, delta);
    actor.health = approach(actor.health, hp / maxHp, 12, delta);
    return actor;
  }
}
