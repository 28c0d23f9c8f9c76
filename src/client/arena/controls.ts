import { headingOf } from "../../arena/world/heading";
import { moveOf, STANDING } from "../../arena/stream/input";
import type { Order } from "../../arena/stream/input";
import { giveOrder, holdControls } from "../../arena/stream/pilot";
import type { Controls as Held, Pilot } from "../../arena/stream/pilot";
import type { MinionId } from "../../content/bestiary";
import { placeOfKey } from "../kit/number-keys";
import { isPhone } from "../kit/engine-versions";
import { pointerAt } from "../kit/widget";
import type { Ui } from "../kit/ui";
import { RefineMenu } from "./refine-menu";
import { Stick } from "./stick";
import { Wheel } from "./wheel";

/** A summon press that lasts this long opens the wheel. */
const HOLD_SECONDS = 0.25;
/** Lower pointer ids are the middle and right mouse buttons. */
const LEFT_BUTTON = -1;

function isDown(key: KeyboardKey, otherKey: KeyboardKey): number {
  return _InputService.IsKeyPressed(key) || _InputService.IsKeyPressed(otherKey) ? 1 : 0;
}

function moveOfKeys(): number {
  const { W, A, S, D, UpArrow, LeftArrow, DownArrow, RightArrow } = KeyboardKey;
  return moveOf(isDown(D, RightArrow) - isDown(A, LeftArrow), isDown(W, UpArrow) - isDown(S, DownArrow));
}

/** Turns keys, the mouse, the stick and the HUD's buttons into the pilot's input. */
export class Controls {
  private readonly isTouch = isPhone();
  private readonly stick: Stick;
  private readonly wheel: Wheel;
  private readonly refineMenu: RefineMenu;
  private readonly held: Held = { move: STANDING, aim: 0, autoAim: false, attack: false, explode: false };
  private pilot!: Pilot;
  private isExplodePressed = false;
  /** With the mouse, letting go summons what it points at; from the HUD's button, the wheel stays open for a tap. */
  private summonPress?: { isMouse: boolean; seconds: number };

  constructor(hud: Ui["Arena"]["Hud"]) {
    this.stick = new Stick(hud.Pad.show(this.isTouch));
    this.wheel = new Wheel(hud.Wheel, (id) => this.choose("summon", id));
    this.refineMenu = new RefineMenu(hud.Recipes, (id) => this.choose("refine", id));
    hud.Formation.onClick(() => this.onKeyDown(KeyboardKey.Q));
    hud.Refine.onClick(() => this.onKeyDown(KeyboardKey.Space));
    hud.Summon.onPress(({ id }) => id >= LEFT_BUTTON && this.pressSummon(false)).onRelease(
      ({ id }) => id >= LEFT_BUTTON && this.releaseSummon(),
    );
    hud.Explode.onPress(({ id }) => id >= LEFT_BUTTON && this.pressExplode(true)).onRelease(
      ({ id }) => id >= LEFT_BUTTON && this.pressExplode(false),
    );
  }

  open(pilot: Pilot): void {
    this.pilot = pilot;
  }

  /** Forgets every press, since its end may never be heard. */
  release(): void {
    this.held.move = STANDING;
    this.stick.release();
    this.isExplodePressed = false;
    this.held.attack = false;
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

  update(delta: number, isLive: boolean): void {
    const { held, pilot, wheel, summonPress } = this;
    if (this.isTouch) {
      held.move = this.stick.move;
      held.autoAim = true;
      held.attack = true;
    } else {
      // The hero is at the centre of the screen, and so of the canvas.
      const cursor = pointerAt(0, _InputService.GetCursorPosition());
      held.move = moveOfKeys();
      held.aim = headingOf(cursor.x, cursor.y);
      held.attack &&= _InputService.IsKeyPressed(KeyboardKey.Mouse0);
      if (wheel.isOpen()) wheel.pointAt(cursor);
    }
    held.explode = this.isExplodePressed || _InputService.IsKeyPressed(KeyboardKey.E);
    holdControls(pilot, held);
    if (!isLive) {
      this.closeMenus();
      return;
    }
    if (summonPress !== undefined) {
      summonPress.seconds += delta;
      if (summonPress.seconds >= HOLD_SECONDS && !wheel.isOpen()) this.openWheel();
    }
    wheel.update(pilot.arena, delta);
    this.refineMenu.update(pilot.arena);
  }

  onKeyDown(key: KeyboardKey): void {
    const { pilot, held, refineMenu } = this;
    if (key === KeyboardKey.Q) giveOrder(pilot, "formation", 0);
    else if (key === KeyboardKey.E) holdControls(pilot, { ...held, explode: true });
    else if (key === KeyboardKey.Space) this.toggleRefineMenu();
    else if (key === KeyboardKey.Mouse0 && !this.isTouch) this.pressAttack();
    else if (key === KeyboardKey.Mouse1 && !this.isTouch) this.pressSummon(true);
    else if (refineMenu.isOpen()) refineMenu.choose(placeOfKey(key));
  }

  onKeyUp(key: KeyboardKey): void {
    if (key === KeyboardKey.Mouse1 && !this.isTouch) this.releaseSummon();
  }

  private pressAttack(): void {
    if (_InputService.IsPointerOverUI()) return;
    this.held.attack = true;
    holdControls(this.pilot, this.held);
  }

  private pressExplode(isPressed: boolean): void {
    this.isExplodePressed = isPressed;
    if (isPressed) holdControls(this.pilot, { ...this.held, explode: true });
  }

  private pressSummon(isMouse: boolean): void {
    if (this.wheel.isOpen()) this.closeMenus();
    else this.summonPress = { isMouse, seconds: 0 };
  }

  private releaseSummon(): void {
    const { summonPress, wheel } = this;
    this.summonPress = undefined;
    if (summonPress === undefined) return;
    if (!wheel.isOpen()) giveOrder(this.pilot, "repeat", 0);
    else if (summonPress.isMouse) this.choose("summon", wheel.pointed());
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
