import { isBackedUp } from "../../arena/stream/outbox";
import { beginFrame, giveOrder, playStep } from "../../arena/stream/pilot";
import type { Pilot } from "../../arena/stream/pilot";
import { isAsking } from "../../arena/step";
import { HERO } from "../../content/arena/rules";
import { addLayer } from "../input/layers";
import { canvasPoint } from "../input/pointer";
import { addButton } from "../input/targets";
import { dismissNotice } from "../kit/notices";
import { playSound } from "../sound/sounds";
import type { Ui } from "../kit/ui";
import { ActionBar } from "./action-bar";
import { Briefing } from "./briefing";
import { CarriedBar } from "./carried-bar";
import { Controls } from "./controls";
import { CueShow } from "./cue-show";
import { playCues } from "./cue-sounds";
import { Hints } from "./hints";
import { HitStop } from "./hit-stop";
import { Hud } from "./hud";
import { LegionList } from "./legion-list";
import { LevelCards } from "./level-cards";
import { PauseMenu } from "./pause-menu";
import { Popups } from "./popups";
import { Signs } from "./signs";
import { VictoryMenu } from "./victory-menu";
import { Scene } from "./world/scene";

/** A frame this late means that the app was in the background. */
const AWAY_SECONDS = 1.5;

/** One run on screen: each frame it takes the player's input, plays the ticks that are due and draws. */
export class Match {
  private readonly scene = new Scene();
  private readonly stop = new HitStop();
  private readonly hints = new Hints();
  private readonly hud: Hud;
  private readonly actions: ActionBar;
  private readonly carried: CarriedBar;
  private readonly popups: Popups;
  private readonly signs: Signs;
  private readonly cues: CueShow;
  private readonly controls: Controls;
  private readonly briefing: Briefing;
  private readonly cards: LevelCards;
  private readonly victory: VictoryMenu;
  private readonly pause: PauseMenu;
  private readonly legionList: LegionList;
  private pilot!: Pilot;
  private hasEnded = false;

  constructor(
    private readonly root: Ui["Arena"],
    menus: Ui["ArenaMenus"],
  ) {
    this.hud = new Hud(root);
    this.actions = new ActionBar(root.Hud);
    this.popups = new Popups(root.Popups.Popup);
    this.signs = new Signs(root.Signs.Sign);
    this.cues = new CueShow(this.scene, this.popups, this.hud, this.stop);
    this.carried = new CarriedBar(root.Hud, this.scene.effects, this.popups);
    this.controls = new Controls(root.Hud, () => this.wake());
    this.addLayers(menus);
    this.briefing = new Briefing(root.Hud.Briefing);
    this.cards = new LevelCards(menus.LevelUp, (order, place) => giveOrder(this.pilot, order, place));
    this.victory = new VictoryMenu(menus.Victory, (order) => giveOrder(this.pilot, order, 0));
    this.legionList = new LegionList(menus.Legion, (slot) => giveOrder(this.pilot, "dismiss", slot));
    this.pause = new PauseMenu(
      menus.Pause,
      () => giveOrder(this.pilot, "quit", 0),
      (choice) => giveOrder(this.pilot, "seal", choice),
    );
  }

  /** An ambush, a first run, and a run that was out of sight wait for the player. */
  open(pilot: Pilot, wasFaulty: boolean): void {
    const { arena } = pilot;
    this.pilot = pilot;
    this.hasEnded = false;
    this.root.show(true);
    this.hud.open(arena);
    this.actions.open(arena);
    this.carried.open(arena);
    this.controls.open(pilot);
    if (arena.outcome !== undefined) return;
    if (arena.setup.mode === "ambush" || pilot.paused) this.pause.open(arena, wasFaulty);
    else this.briefing.offer(arena);
    if (arena.tick === 0) playSound("start");
  }

  close(): void {
    this.closeMenus();
    this.scene.clear();
    this.popups.clear();
    this.signs.clear();
    this.root.show(false);
  }

  /** `hasEnded` stops the run where it is, also when it was the server that ended it. */
  update(delta: number, hasEnded: boolean): void {
    const { pilot, controls, hud } = this;
    const { arena } = pilot;
    if (hasEnded && !this.hasEnded) this.closeMenus();
    this.hasEnded = hasEnded;
    if (delta > AWAY_SECONDS && arena.tick > 0 && this.isLive()) this.pause.open(arena, false);
    if (this.briefing.isOpen() && controls.isMoving()) this.briefing.close();
    pilot.paused = this.isHeld();
    controls.update(delta, this.isLive());
    // The last blow has its slow motion, and no stop on top of it.
    const passed = this.stop.pass(delta);
    beginFrame(pilot, arena.outcome === undefined ? passed : delta);
    let hasStepped = false;
    while (playStep(pilot)) {
      this.cues.show(arena);
      playCues(arena.cues);
      this.carried.show(arena);
      hasStepped = true;
    }
    if (hasStepped) {
      hud.draw(arena);
      this.actions.draw(arena);
      this.legionList.refresh();
      this.pause.sealing.follow();
      if (this.isLive() && !controls.hasMenuOpen()) this.hints.update(arena);
    }
    this.carried.update(arena, delta);
    const gameDelta = delta * this.timeScale();
    this.scene.draw(pilot, gameDelta);
    this.centreOnCamera();
    this.signs.draw(arena, this.scene.view);
    this.popups.draw(this.scene.view, gameDelta);
    hud.update(delta, gameDelta === 0 || controls.hasMenuOpen(), !hasEnded && isBackedUp(pilot.outbox));
    if (hasEnded) return;
    this.cards.update(arena, delta);
    this.victory.update(arena);
  }

  /** The canvas is centred on a phone's safe area, and the world on the whole screen. */
  private centreOnCamera(): void {
    const { x, y } = canvasPoint(new Vector2(_UILogic.ScreenWidth / 2, _UILogic.ScreenHeight / 2));
    this.root.Signs.move(x, y);
    this.root.Popups.move(x, y);
  }

  private addLayers(menus: Ui["ArenaMenus"]): void {
    const { root, controls } = this;
    const overPlay = (open: () => void) => () => {
      this.briefing.close();
      if (!this.hasEnded && this.pilot.arena.outcome === undefined) open();
    };
    const pause = overPlay(() => this.pause.open(this.pilot.arena, false));
    const legion = overPlay(() => this.legionList.open(this.pilot.arena));
    const back = (): void => (controls.hasMenuOpen() ? controls.closeMenus() : pause());
    addLayer({
      root,
      kind: "arena",
      keys: { ...controls.keys, back, pause, legion, confirm: () => this.briefing.close() },
      keysUp: controls.keysUp,
      onChoice: (place) => controls.chooseFromMenu(place),
    });
    addLayer({ root: menus.LevelUp, kind: "menu", keys: { back: pause, legion } });
    addButton(root.Hud.PauseButton, undefined, pause);
    addButton(root.Hud.LegionButton, undefined, legion);
  }

  /** Any action ends the briefing. False while the run waits for something else. */
  private wake(): boolean {
    this.briefing.close();
    return this.isLive();
  }

  private isHeld(): boolean {
    return this.hasEnded || this.briefing.isOpen() || this.pause.isOpen() || this.legionList.isOpen();
  }

  private isLive(): boolean {
    const { arena } = this.pilot;
    return !this.isHeld() && arena.outcome === undefined && !isAsking(arena);
  }

  private timeScale(): number {
    const { outcome } = this.pilot.arena;
    if (this.hasEnded) return 1;
    if (outcome !== undefined) return HERO.death.timeScale;
    return this.isLive() ? 1 : 0;
  }

  private closeMenus(): void {
    this.controls.release();
    this.briefing.close();
    this.cards.close();
    this.victory.close();
    this.pause.close();
    this.legionList.close();
    dismissNotice();
  }
}
