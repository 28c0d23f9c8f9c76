import { formationFigures } from "../../arena/legion/formations";
import { chargedCorpses, isCharging } from "../../arena/hero/explode";
import type { Arena } from "../../arena/state";
import { summonCost, summonRefusal } from "../../arena/legion/summon";
import { secondsUntil } from "../../arena/time";
import { FORMATIONS } from "../../content/arena/formations";
import { FORMATION_ICONS } from "../../content/arena/looks";
import { EXPLODE, LEGION } from "../../content/arena/rules";
import { ART } from "../../content/art";
import { PALETTE } from "../../content/palette";
import { keyName } from "../input/bindings";
import { legionSize } from "./legion-list";
import { ARENA_TEXT } from "../../content/text/arena";
import { isPhone } from "../kit/engine-versions";
import { tr } from "../kit/preferences";
import type { Ui } from "../kit/ui";
import { canRefine } from "./refine-menu";

type HudUi = Ui["Arena"]["Hud"];

/** Refine's button looks through every recipe, so it does that only this often. */
const REFINE_CHECK_TICKS = 6;

function inSeconds(seconds: number): string {
  return seconds > 0 ? tr(ARENA_TEXT.seconds, { seconds: Math.ceil(seconds) }) : "";
}

function drawAction(
  tile: HudUi["Summon" | "Formation"],
  isReady: boolean,
  secondsLeft: number,
  cooldown: number,
): void {
  tile.tint(isReady ? PALETTE.soul : PALETTE.line);
  tile.Icon.tint(PALETTE.white, isReady ? 1 : 0.45);
  tile.Shade.fill(Math.min(1, secondsLeft / cooldown));
  tile.Timer.text(inSeconds(secondsLeft));
}

/** The bottom of the screen: each action's button, with its cooldown, and the count of minions. */
export class ActionBar {
  constructor(private readonly hud: HudUi) {}

  open(arena: Arena): void {
    this.name("Summon", tr(ARENA_TEXT.summon), `${tr(ARENA_TEXT.rightClick)} · ${keyName("summon")}`);
    this.name("Refine", tr(ARENA_TEXT.refine), keyName("refine"));
    this.name("Explode", tr(ARENA_TEXT.explode), keyName("explode"));
    this.hud.Formation.Key.text(`${isPhone() ? "" : `[${keyName("formation")}] `}${tr(ARENA_TEXT.change)}`);
    this.draw(arena);
    this.drawRefine(arena);
  }

  draw(arena: Arena): void {
    this.hud.Minions.Count.Value.text(legionSize(arena));
    this.drawFormation(arena);
    this.drawSummon(arena);
    this.drawExplode(arena);
    if (arena.refining !== undefined || arena.tick % REFINE_CHECK_TICKS < 2) this.drawRefine(arena);
  }

  private name(action: "Summon" | "Refine" | "Explode", name: string, key: string): void {
    const tile = this.hud[action];
    tile.Name.text(name);
    tile.Key.show(!isPhone()).text(key);
  }

  private drawFormation({ legion, tick }: Arena): void {
    const tile = this.hud.Formation;
    const secondsLeft = secondsUntil(legion.formationReadyAt, tick);
    tile.Icon.image(ART[FORMATION_ICONS[legion.formation]]);
    tile.Name.text(tr(FORMATIONS[legion.formation].name));
    this.hud.FormationEffect.show(secondsLeft > 0).text(
      tr(FORMATIONS[legion.formation].text, formationFigures(legion.formation)),
    );
    drawAction(tile, secondsLeft === 0, secondsLeft, LEGION.formationCooldown);
  }

  private drawSummon(arena: Arena): void {
    const tile = this.hud.Summon;
    const { lastSummoned: id, summonReadyAt } = arena.legion;
    const isReady = id !== undefined && summonRefusal(arena, id) === undefined;
    tile.Icon.image(id === undefined ? ART.lock : ART[id]);
    tile.Count.text(id === undefined ? "" : `${summonCost(arena, id)}`);
    drawAction(tile, isReady, secondsUntil(summonReadyAt, arena.tick), arena.stats.summonCooldown);
  }

  private drawRefine(arena: Arena): void {
    const { refining, tick } = arena;
    const left = refining === undefined ? 0 : secondsUntil(refining.endsAt, tick);
    const whole = refining === undefined ? 1 : secondsUntil(refining.endsAt, refining.beganAt);
    drawAction(this.hud.Refine, canRefine(arena), left, whole);
  }

  private drawExplode(arena: Arena): void {
    const tile = this.hud.Explode;
    const secondsLeft = secondsUntil(arena.explodeReadyAt, arena.tick);
    const isReady = secondsLeft === 0 && arena.corpses > 0;
    drawAction(tile, isReady, secondsLeft, EXPLODE.cooldown * (1 - arena.perks.explodeHaste));
    tile.Count.text(isReady ? `${chargedCorpses(arena)}` : "");
    tile.Glow.show(isReady);
    if (isReady)
      tile.Glow.tint(isCharging(arena) ? PALETTE.gold : PALETTE.soul, 0.75 + 0.25 * Math.sin(arena.tick / 5));
  }
}
