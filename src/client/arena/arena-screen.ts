import { isOver } from "../../arena/stream/pilot";
import type { Pilot } from "../../arena/stream/pilot";
import { ART } from "../../content/art";
import { TITLE_TEXT } from "../../content/text/title";
import { isBattleAside } from "../kit/battle-aside";
import { isGameOpen, setGameOpen } from "../kit/director";
import type { Screen } from "../kit/director";
import { subscribe } from "../kit/inbox";
import { showNotice } from "../kit/notices";
import { tr } from "../kit/preferences";
import { setBackdrop } from "../kit/stage";
import { findWidget } from "../kit/widget";
import { chooseFromMenu, setMenuAction } from "../title/menu";
import type { ArenaFeed } from "./feed";
import { Match } from "./match";
import { ARENA_TOPIC } from "./report";
import type { ArenaReport } from "./report";
import { Result } from "./result";
import { WeaponChoice } from "./weapon-choice";

/** How long the end of an ambush stays on screen before the Adventure goes on. */
const OUTRO_SECONDS = 1.4;

interface Pages {
  weapons: WeaponChoice;
  match: Match;
  result: Result;
}

/** Leads from the weapon choice through a run to its result. */
export class ArenaScreen implements Screen {
  private readonly menus = findWidget("/ui/GravehandArenaMenus");
  /** Built on the first visit. */
  private pages?: Pages;
  private isChoosing = false;
  /** The run that is on screen. */
  private playing?: Pilot;
  /** The module was closed when a creator's script offered Survival, and closes again after it. */
  private closesAfter = false;

  constructor(private readonly feed: ArenaFeed) {
    setMenuAction("survival", () => {
      if (this.isAmbushAside()) showNotice(tr(TITLE_TEXT.otherRunFirst));
      else this.chooseWeapon();
    });
    subscribe<ArenaReport>(ARENA_TOPIC, (report) => {
      if (report !== undefined) this.receive(report);
    });
  }

  isWanted(): boolean {
    return !this.isAmbushAside() && (this.isChoosing || this.feed.pilot !== undefined);
  }

  show(): void {
    this.pages ??= this.buildPages();
    this.menus.show(true);
  }

  hide(): void {
    this.watch(undefined);
    this.pages?.weapons.hide();
    this.menus.show(false);
  }

  update(delta: number): void {
    const { pilot, report, weapon } = this.feed;
    const { weapons, match, result } = this.pages!;
    if (pilot !== this.playing) this.watch(pilot);
    if (pilot === undefined) {
      setBackdrop(ART.act1);
      weapons.draw(weapon);
      return;
    }
    const hasEnded = isOver(pilot) || (report.outcome !== undefined && pilot.arena.outcome === undefined);
    match.update(delta, hasEnded);
    if (!hasEnded) return;
    if (pilot.arena.setup.mode === "survival") result.draw(report, report.outcome ?? pilot.arena.outcome!);
    else if (this.isAmbushSettled(pilot)) this.feed.pilot = undefined;
  }

  onKeyDown(key: KeyboardKey): void {
    if (this.playing !== undefined) this.pages?.match.onKeyDown(key);
    else if (key === KeyboardKey.Escape) this.leave();
    else this.pages?.weapons.onKeyDown(key);
  }

  onKeyUp(key: KeyboardKey): void {
    if (this.playing !== undefined) this.pages?.match.onKeyUp(key);
  }

  private buildPages(): Pages {
    const { menus, feed } = this;
    return {
      weapons: new WeaponChoice(menus.child("Weapons"), {
        choose: (weapon) => feed.requestSurvival(weapon),
        back: () => this.leave(),
      }),
      match: new Match(findWidget("/ui/GravehandArena"), menus),
      result: new Result(menus.child("Result"), {
        restart: () => this.chooseWeapon(),
        metaShop: () => {
          feed.pilot = undefined;
          chooseFromMenu("metaShop");
        },
        title: () => this.leave(),
      }),
    };
  }

  private isAmbushAside(): boolean {
    return isBattleAside() && this.feed.pilot?.arena.setup.mode === "ambush";
  }

  /** An ambush that was neither won nor lost stays on screen until the server has started it again. */
  private isAmbushSettled(pilot: Pilot): boolean {
    const ending = this.feed.report.outcome?.ending;
    if (ending !== "won" && ending !== "died") return false;
    return pilot.arena.outcome === undefined || pilot.sinceEnd >= OUTRO_SECONDS;
  }

  private watch(pilot: Pilot | undefined): void {
    const { weapons, match, result } = this.pages!;
    if (this.playing !== undefined) match.close();
    this.playing = pilot;
    this.feed.isWatched = pilot !== undefined;
    result.hide();
    if (pilot === undefined) return;
    weapons.hide();
    setBackdrop(undefined);
    match.open(pilot, this.feed.report.fault !== undefined);
  }

  private receive(report: ArenaReport): void {
    const last = this.feed.pilot;
    this.feed.receive(report);
    if (this.feed.pilot !== undefined && this.feed.pilot !== last) this.isChoosing = false;
    if (report.invites !== true) return;
    this.isChoosing = true;
    if (isGameOpen()) return;
    this.closesAfter = true;
    setGameOpen(true);
  }

  private chooseWeapon(): void {
    if (this.feed.report.outcome !== undefined) this.feed.pilot = undefined;
    this.isChoosing = this.feed.pilot === undefined;
  }

  private leave(): void {
    if (this.feed.weapon !== undefined) return;
    this.feed.pilot = undefined;
    this.isChoosing = false;
    if (this.closesAfter) setGameOpen(false);
    this.closesAfter = false;
  }
}
