import { moveOf, STANDING } from "../../arena/stream/input";
import type { Order } from "../../arena/stream/input";
import { giveOrder, holdControls, resumePlay } from "../../arena/stream/pilot";
import type { Controls as Held, Pilot } from "../../arena/stream/pilot";
import { headingOf } from "../../arena/world/heading";
import type { MinionId } from "../../content/bestiary";
import { isHeld } from "../input/bindings";
import type { KeyAction } from "../input/bindings";
import type { KeyHandlers } from "../input/layers";
import { cursor } from "../input/pointer";
import { addButton, addHeldButton } from "../input/targets";
import { isPhone } from "../kit/engine-versions";
import type { Point } from "../kit/stage";
import type { Ui } from "../kit/ui";
import { RefineMenu } from "./refine-menu";
import { Stick } from "./stick";
import { Wheel } from "./wheel";

/** A summon press that lasts this long opens the wheel. */
const HOLD_SECONDS = 0.25;

function axis(plus: KeyAction, minus: KeyAction): number {
  return (isHeld(plus) ? 1 : 0) - (isHeld(minus) ? 1 : 0);
}

/** Turns keys, the mouse, the stick and the HUD's buttons into the pilot's input. */
export class Controls {
  readonly keys: KeyHandlers;
  readonly keysUp: KeyHandlers;
  private readonly isTouch = isPhone();
  private readonly stick: Stick;
  private readonly wheel: Wheel;
  private readonly refineMenu: RefineMenu;
  private readonly held: Held = { move: STANDING, aim: 0, autoAim: false, attack: false, explode: false };
  private pilot!: Pilot;
  private isAttackingAtCursor = false;
  private isExplodePressed = false;
  private isExplodeKeyDown = false;
  private wasLive = true;
  /** The mouse summons what it points at. A key or the HUD's button leaves the wheel open, unless it slid to a seat. */
  private summonPress?: { isMouse: boolean; seconds: number };

  /** `mayAct` is asked before each action, and says whether the run is live. */
  constructor(hud: Ui["Arena"]["Hud"], mayAct: () => boolean) {
    const live = (action: () => void) => () => {
      if (mayAct()) action();
    };
    const formation = live(() => giveOrder(this.pilot, "formation", 0));
    const refine = live(() => this.toggleRefineMenu());
    const summon = live(() => this.pressSummon(false));
    const explode = live(() => holdControls(this.pilot, { ...this.held, explode: true }));
    const attackNearest = live(() => holdControls(this.pilot, { ...this.held, autoAim: true, attack: true }));
    this.stick = new Stick(hud.Pad.show(this.isTouch));
    this.wheel = new Wheel(hud.Wheel, (id) => this.choose("summon", id));
    this.refineMenu = new RefineMenu(hud.Recipes, (id) => this.choose("refine", id));
    const explodeByKey = (): void => {
      this.isExplodeKeyDown = true;
      explode();
    };
    this.keys = { formation, refine, summon, explode: explodeByKey, attackNearest };
    this.keysUp = { summon: () => this.releaseSummon() };
    if (!this.isTouch) {
      this.keys.attackAtCursor = () => this.pressAttack();
      this.keys.summonAtCursor = live(() => this.pressSummon(true));
      this.keysUp.summonAtCursor = () => this.releaseSummon();
    }
    addButton(hud.Formation, undefined, formation);
    addButton(hud.Refine, undefined, refine);
    addHeldButton(hud.Summon, {
      down: summon,
      drag: (to) => this.slideSummon(to),
      up: () => this.releaseSummon(),
    });
    addHeldButton(hud.Explode, {
      down: () => {
        this.isExplodePressed = true;
        explode();
      },
      up: () => (this.isExplodePressed = false),
    });
  }

  open(pilot: Pilot): void {
    this.pilot = pilot;
  }

  /** Forgets every press, since its end may never be heard. */
  release(): void {
    this.held.move = STANDING;
    this.stick.release();
    this.isExplodePressed = false;
    this.isAttackingAtCursor = false;
    this.closeMenus();
  }

  isMoving(): boolean {
    return this.held.move !== STANDING;
  }

  hasMenuOpen(): boolean {
    return this.wheel.isOpen() || this.refineMenu.isOpen();
  }

  closeMenus(): void {
    this.summonPress = undefined;
    this.wheel.close();
    this.refineMenu.close();
  }

  /** A number key. */
  chooseFromMenu(place: number): void {
    if (this.refineMenu.isOpen()) this.refineMenu.choose(place);
    else if (this.wheel.isOpen()) this.wheel.choose(place);
  }

  update(delta: number, isLive: boolean): void {
    const { pilot, wheel, summonPress } = this;
    if (!isLive) this.isExplodeKeyDown = this.isExplodePressed = false;
    else if (!this.wasLive) resumePlay(pilot);
    this.wasLive = isLive;
    this.readHeld();
    if (!isLive) return this.closeMenus();
    if (summonPress !== undefined) {
      summonPress.seconds += delta;
      if (summonPress.seconds >= HOLD_SECONDS && !wheel.isOpen()) this.openWheel();
      if (summonPress.isMouse && wheel.isOpen()) wheel.pointTowards(cursor());
    }
    wheel.update(pilot.arena, delta);
    this.refineMenu.update(pilot.arena);
  }

  private readHeld(): void {
    const { held } = this;
    if (this.isTouch) {
      held.move = this.stick.move;
      held.autoAim = true;
    } else {
      // The hero is at the centre of the screen, and so of the canvas.
      const { x, y } = cursor();
      this.isAttackingAtCursor &&= isHeld("attackAtCursor");
      held.move = moveOf(axis("moveRight", "moveLeft"), axis("moveUp", "moveDown"));
      held.aim = headingOf(x, y);
      // A tap of the key may be over before the tick that it belongs to.
      held.autoAim = isHeld("attackNearest") || (this.pilot.input.attack && this.pilot.input.autoAim);
    }
    held.attack = this.isTouch || this.isAttackingAtCursor || isHeld("attackNearest");
    this.isExplodeKeyDown &&= isHeld("explode");
    held.explode = this.isExplodePressed || this.isExplodeKeyDown;
    holdControls(this.pilot, held);
  }

  private pressAttack(): void {
    if (_InputService.IsPointerOverUI()) return;
    this.isAttackingAtCursor = true;
    holdControls(this.pilot, { ...this.held, autoAim: false, attack: true });
  }

  private pressSummon(isMouse: boolean): void {
    if (this.wheel.isOpen()) this.closeMenus();
    else this.summonPress = { isMouse, seconds: 0 };
  }

  private slideSummon(to: Point): void {
    if (this.summonPress !== undefined && this.wheel.isOpen()) this.wheel.pointAt(to);
  }

  private releaseSummon(): void {
    const { summonPress, wheel } = this;
    this.summonPress = undefined;
    if (summonPress === undefined) return;
    if (!wheel.isOpen()) giveOrder(this.pilot, "repeat", 0);
    else if (summonPress.isMouse || wheel.pointed() !== undefined) this.choose("summon", wheel.pointed());
  }

  private openWheel(): void {
    this.refineMenu.close();
    this.wheel.open(this.pilot.arena);
  }

  private toggleRefineMenu(): void {
    const wasOpen = this.refineMenu.isOpen();
    this.closeMenus();
    if (!wasOpen) this.refineMenu.open(this.pilot.arena);
  }

  private choose(order: Order, id: MinionId | undefined): void {
    const { pilot } = this;
    if (id !== undefined) giveOrder(pilot, order, pilot.arena.legion.roster.indexOf(id));
    this.closeMenus();
  }
}
