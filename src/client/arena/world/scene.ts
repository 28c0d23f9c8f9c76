import type { Foe, Pickup, Shot } from "../../../arena/actors";
import { blendOf } from "../../../arena/stream/pilot";
import type { Pilot } from "../../../arena/stream/pilot";
import type { Pool } from "../../../arena/world/pool";
import type { Arena } from "../../../arena/state";
import { HERO } from "../../../content/arena/rules";
import { ART } from "../../../content/art";
import { PALETTE } from "../../../content/palette";
import { canvasPoint } from "../../input/pointer";
import { easeOut } from "../../kit/motion";
import { isPhone } from "../../kit/engine-versions";
import { KeptSprites } from "../../kit/kept-sprites";
import { currentSettings } from "../../kit/preferences";
import { lookAt, screenToStage, setZoom } from "../../kit/stage";
import { BossMarks } from "./boss-marks";
import { Effects } from "./effects";
import { Falls } from "./falls";
import { drawFoe, SIZE_PER_RADIUS } from "./figures";
import { FoeBadges, mayHaveBadge } from "./foe-badges";
import { Gauges } from "./gauges";
import { Ground } from "./ground";
import { HeroBody } from "./hero-body";
import { LegionBodies } from "./legion-bodies";
import { Marks } from "./marks";
import { Places } from "./places";
import { Threats } from "./threats";
import { degreesOf, isInSight, ORDER, shownX, shownY } from "./view";
import type { View } from "./view";

/** At one zoom a phone shows three quarters of a PC's height, so both of these show 14.4 units. */
const ZOOM = { pc: 50, phone: 37.5 };
/** The camera closes in by this share while the hero falls. */
const DEATH_ZOOM = 0.3;
const PICKUP_SIZES = { corpse: 0.7, orb: 0.4, heart: 0.6 };
const BLINK_TICKS = 4;
const SHOT_SIZE = 0.55;
const SHOT_SIZE_PER_RADIUS = 2.2;

/** The arena on the stage, drawn afresh from the simulation each frame. What is out of sight gets no sprite. */
export class Scene {
  readonly view: View = {
    x: 0,
    y: 0,
    halfWidth: 0,
    halfHeight: 0,
    canvasPerUnit: 0,
    blend: 0,
    now: 0,
    flashes: true,
  };
  readonly effects = new Effects(this.view);
  readonly falls = new Falls(this.view);
  private readonly ground = new Ground();
  private readonly marks = new Marks();
  private readonly bossMarks = new BossMarks();
  private readonly places = new Places();
  private readonly badges = new FoeBadges();
  private readonly hero = new HeroBody();
  private readonly legion = new LegionBodies();
  private readonly gauges = new Gauges();
  private readonly threats = new Threats();
  private readonly foes = new KeptSprites<Foe>(ORDER.figures, 120);
  private readonly bosses = new KeptSprites<Foe>(ORDER.boss, 1);
  private readonly pickups = new KeptSprites<Pickup>(ORDER.pickups, 96);
  private readonly shots = new KeptSprites<Shot>(ORDER.shots, 48);
  private zoom = 0;

  /** `delta` is game time: none in a pause, and slowed in a death. */
  draw(pilot: Pilot, delta: number): void {
    const { arena } = pilot;
    const { view } = this;
    const fall = arena.outcome?.ending === "died" ? Math.min(1, pilot.sinceEnd / HERO.death.seconds) : 0;
    this.aimCamera(pilot, (isPhone() ? ZOOM.phone : ZOOM.pc) * (1 + DEATH_ZOOM * easeOut(fall)));
    this.ground.draw(arena.field, arena.ground?.look, view);
    this.places.draw(arena, view);
    this.marks.draw(arena, view);
    this.bossMarks.draw(arena, view);
    this.drawPickups(arena.pickups);
    this.hero.draw(arena, view, fall);
    this.legion.draw(arena.minions, view);
    this.gauges.begin();
    this.drawLegionGauges(arena);
    this.drawFoes(arena);
    this.gauges.end();
    this.drawShots(arena.shots);
    this.falls.draw(delta);
    this.effects.draw(delta);
  }

  clear(): void {
    this.zoom = 0;
    this.gauges.begin();
    this.gauges.end();
    this.effects.clear();
    this.falls.clear();
    this.ground.clear();
    this.places.clear();
    this.badges.begin();
    this.badges.end();
    this.marks.clear();
    this.bossMarks.clear();
    this.threats.clear();
    this.hero.clear();
    this.legion.clear();
    for (const layer of [this.foes, this.bosses, this.pickups, this.shots]) layer.clear();
  }

  private aimCamera(pilot: Pilot, zoom: number): void {
    const { view } = this;
    const { hero, tick } = pilot.arena;
    view.blend = blendOf(pilot);
    view.now = tick + view.blend;
    view.flashes = currentSettings().flashes;
    view.x = shownX(hero, view);
    view.y = shownY(hero, view);
    lookAt(view.x, view.y);
    if (zoom !== this.zoom) setZoom(zoom);
    this.zoom = zoom;
    const corner = new Vector2(_UILogic.ScreenWidth, _UILogic.ScreenHeight);
    const low = screenToStage(Vector2.zero);
    const high = screenToStage(corner);
    view.halfWidth = (high.x - low.x) / 2;
    view.halfHeight = (high.y - low.y) / 2;
    view.canvasPerUnit = (canvasPoint(corner).y - canvasPoint(Vector2.zero).y) / 2 / view.halfHeight;
  }

  private drawLegionGauges({ minions, refining, hero }: Arena): void {
    const { gauges, view } = this;
    for (let i = 0; i < minions.count; i++) {
      const minion = minions.items[i];
      if (minion.hp < minion.maxHp) gauges.over(minion, view, minion.hp / minion.maxHp, PALETTE.soul);
    }
    if (refining === undefined) return;
    const done = (view.now - refining.beganAt) / (refining.endsAt - refining.beganAt);
    gauges.over(hero, view, Math.min(1, done), PALETTE.violet);
  }

  private drawFoes({ foes, tick, bosses, remains }: Arena): void {
    const { view, threats, badges } = this;
    const layer = this.foes;
    const { items, count } = foes;
    threats.begin();
    badges.begin();
    this.bosses.begin();
    layer.begin();
    for (let i = 0; i < count; i++) {
      const foe = items[i];
      if (!isInSight(view, foe.x, foe.y, foe.radius * SIZE_PER_RADIUS)) {
        threats.consider(foe, view);
        continue;
      }
      drawFoe((foe.stats.rank === "boss" ? this.bosses : layer).of(foe), foe, view);
      if (mayHaveBadge(foe, tick)) badges.over(foe, view);
      const { rank } = foe.stats;
      if ((rank === "elite" && tick >= foe.fadedUntil) || (rank === "boss" && bosses.length > 1))
        this.gauges.over(foe, view, foe.hp / foe.maxHp, PALETTE.blood);
    }
    layer.end();
    this.bosses.end();
    for (const each of remains) threats.leadTo(each, view);
    threats.end();
    badges.end();
  }

  private drawPickups({ items, count }: Pool<Pickup>): void {
    const { view } = this;
    const layer = this.pickups;
    const isDim = !view.flashes || Math.floor(view.now / BLINK_TICKS) % 2 === 0;
    layer.begin();
    for (let i = 0; i < count; i++) {
      const pickup = items[i];
      const size = PICKUP_SIZES[pickup.kind];
      if (!isInSight(view, pickup.x, pickup.y, size)) continue;
      layer
        .of(pickup)
        .draw(ART[pickup.kind], shownX(pickup, view), shownY(pickup, view), size, size)
        .tint(PALETTE.white, isDim && view.now >= pickup.blinksAt ? 0.25 : 1);
    }
    layer.end();
  }

  private drawShots({ items, count }: Pool<Shot>): void {
    const { view } = this;
    const layer = this.shots;
    layer.begin();
    for (let i = 0; i < count; i++) {
      const shot = items[i];
      const size = SHOT_SIZE + SHOT_SIZE_PER_RADIUS * shot.radius;
      if (!isInSight(view, shot.x, shot.y, size)) continue;
      layer
        .of(shot)
        .turn(false, degreesOf(shot.dirX, shot.dirY))
        .draw(ART[shot.look], shownX(shot, view), shownY(shot, view), size, size);
    }
    layer.end();
  }
}
