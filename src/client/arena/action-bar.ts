import { chargedCorpses, isCharging } from "../../arena/hero/explode";
import type { Arena } from "../../arena/state";
import { summonCost, summonRefusal } from "../../arena/legion/summon";
import { secondsUntil } from "../../arena/time";
import { FORMATIONS } from "../../content/arena/formations";
import { FORMATION_ICONS } from "../../content/arena/looks";
import { EXPLODE, LEGION } from "../../content/arena/rules";
import { ART } from "../../content/art";
import { PALETTE } from "../../content/palette";
import { ARENA_TEXT } from "../../content/text/arena";
import { isPhone } from "../kit/engine-versions";
import { tr } from "../kit/preferences";
import type { Widget } from "../kit/widget";
import { canRefine } from "./refine-menu";

/** Refine's button looks through every recipe, so it does that only this often. */
const REFINE_CHECK_TICKS = 6;

function inSeconds(seconds: number): string {
  return seconds > 0 ? tr(ARENA_TEXT.seconds, { seconds: Math.ceil(seconds) }) : "";
}

function drawAction(tile: Widget, isReady: boolean, secondsLeft: number, cooldown: number): void {
  tile.tint(isReady ? PALETTE.soul : PALETTE.line);
  tile.child("Icon").tint(PALETTE.white, isReady ? 1 : 0.45);
  tile.child("Shade").fill(Math.min(1, secondsLeft / cooldown));
  tile.child("Timer").text(inSeconds(secondsLeft));
}

/** The bottom of the screen: each action's button, with its cooldown, and the count of minions. */
export class ActionBar {
  constructor(private readonly hud: Widget) {}

  open(arena: Arena): void {
    this.name("Summon", tr(ARENA_TEXT.summon), tr(ARENA_TEXT.rightClick));
    this.name("Refine", tr(ARENA_TEXT.refine), "Space");
    this.name("Explode", tr(ARENA_TEXT.explode), "E");
    this.hud.child("Formation/Key").text(`${isPhone() ? "" : "[Q] "}${tr(ARENA_TEXT.change)}`);
    this.draw(arena);
    this.drawRefine(arena);
  }

  draw(arena: Arena): void {
    const { legion, stats, tick } = arena;
    this.hud
      .child("Minions/Count/Value")
      .text(tr(ARENA_TEXT.minions, { count: legion.slotsUsed, most: stats.summonSlots }));
    this.drawFormation(arena);
    this.drawSummon(arena);
    this.drawExplode(arena);
    if (arena.refining !== undefined || tick % REFINE_CHECK_TICKS < 2) this.drawRefine(arena);
  }

  private name(action: string, name: string, key: string): void {
    const tile = this.hud.child(action);
    tile.child("Name").text(name);
    tile.child("Key").show(!isPhone()).text(key);
  }

  private drawFormation({ legion, tick }: Arena): void {
    const tile = this.hud.child("Formation");
    const secondsLeft = secondsUntil(legion.formationReadyAt, tick);
    tile.child("Icon").image(ART[FORMATION_ICONS[legion.formation]]);
    tile.child("Name").text(tr(FORMATIONS[legion.formation].name));
    this.hud
      .child("FormationEffect")
      .show(secondsLeft > 0)
      .text(tr(FORMATIONS[legion.formation].text));
    drawAction(tile, secondsLeft === 0, secondsLeft, LEGION.formationCooldown);
  }

  private drawSummon(arena: Arena): void {
    const tile = this.hud.child("Summon");
    const { lastSummoned: id, summonReadyAt } = arena.legion;
    const isReady = id !== undefined && summonRefusal(arena, id) === undefined;
    tile.child("Icon").image(id === undefined ? ART.lock : ART[id]);
    tile.child("Count").text(id === undefined ? "" : `${summonCost(arena, id)}`);
    drawAction(tile, isReady, secondsUntil(summonReadyAt, arena.tick), arena.stats.summonCooldown);
  }

  private drawRefine(arena: Arena): void {
    const { refining, tick } = arena;
    const left = refining === undefined ? 0 : secondsUntil(refining.endsAt, tick);
    const whole = refining === undefined ? 1 : secondsUntil(refining.endsAt, refining.beganAt);
    drawAction(this.hud.child("Refine"), canRefine(arena), left, whole);
  }

  private drawExplode(arena: Arena): void {
    const tile = this.hud.child("Explode");
    const secondsLeft = secondsUntil(arena.explodeReadyAt, arena.tick);
    const isReady = secondsLeft === 0 && arena.corpses > 0;
    drawAction(tile, isReady, secondsLeft, EXPLODE.cooldown * (1 - arena.perks.explodeHaste));
    tile.child("Count").text(isReady ? `${chargedCorpses(arena)}` : "");
    tile
      .child("Glow")
      .show(isReady)
      .tint(isCharging(arena) ? PALETTE.gold : PALETTE.soul, 0.75 + 0.25 * Math.sin(arena.tick / 5));
  }
}
