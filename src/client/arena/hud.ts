import { isImmune } from "../../arena/harm";
import { levelCost } from "../../arena/hero/levels";
import { shieldOf } from "../../arena/hero/shield";
import type { Arena } from "../../arena/state";
import { NEVER, secondsUntil, TICKS_PER_SECOND } from "../../arena/time";
import { HP_COLORS } from "../../content/arena/looks";
import { PALETTE } from "../../content/palette";
import { ARENA_TEXT } from "../../content/text/arena";
import { GOODS_TEXT } from "../../content/text/goods";
import { asClock } from "../../core/text";
import { keyName } from "../input/bindings";
import { setBar } from "../kit/controls";
import { isPhone } from "../kit/engine-versions";
import { currentSettings, tr } from "../kit/preferences";
import type { Ui } from "../kit/ui";
import { bossTitle, outlookOf, promptOf } from "./outlook";

const HEALTHY = 0.6;
const WOUNDED = 0.3;
const HEADLINE_SECONDS = 2.4;
const FADE_SECONDS = 0.4;
const FLASH_SECONDS = 0.5;
const POP_SECONDS = 0.7;
const POP_RISE = 22;

function healthColor(share: number): string {
  return share > HEALTHY ? HP_COLORS.healthy : share > WOUNDED ? HP_COLORS.wounded : HP_COLORS.dying;
}

function waveStatus({ wave, tick }: Arena): string {
  if (wave.endsAt === NEVER) return tr(ARENA_TEXT.slayBoss);
  const seconds = Math.ceil(secondsUntil(wave.endsAt - 1, tick));
  return tr(wave.resting ? ARENA_TEXT.restLeft : ARENA_TEXT.waveLeft, { seconds });
}

/** The top of the screen, the headline, and the red edge of a wound. */
export class Hud {
  private readonly hud: Ui["Arena"]["Hud"];
  private headlineLeft = 0;
  private flashLeft = 0;
  private flashColor = PALETTE.blood;
  private popLeft = 0;
  private popCount = 0;
  private isInDanger = false;

  constructor(private readonly root: Ui["Arena"]) {
    this.hud = root.Hud;
  }

  open(arena: Arena): void {
    const { hud } = this;
    this.headlineLeft = 0;
    this.flashLeft = 0;
    this.popLeft = 0;
    hud.Waiting.text(tr(ARENA_TEXT.waiting));
    hud.Xp.show(arena.setup.mode === "survival");
    hud.PauseButton.Key.show(!isPhone()).text(keyName("back"));
    hud.LegionButton.Key.show(!isPhone()).text(keyName("legion"));
    this.draw(arena);
  }

  announce(words: string, color: string): void {
    this.headlineLeft = HEADLINE_SECONDS;
    this.hud.Headline.text(words).textColor(color);
  }

  /** At the edges of the screen. */
  flash(color: string): void {
    if (!currentSettings().flashes) return;
    this.flashLeft = FLASH_SECONDS;
    this.flashColor = color;
  }

  /** Corpses that come in quick succession add up in one figure. */
  popCorpses(count: number): void {
    this.popCount = (this.popLeft > 0 ? this.popCount : 0) + count;
    this.popLeft = POP_SECONDS;
    this.hud.Corpses.Pop.text(`+${this.popCount}`);
  }

  /** After a tick. */
  draw(arena: Arena): void {
    const { hud } = this;
    const { hero, growth, corpses, stats } = arena;
    const share = hero.hp / hero.maxHp;
    this.isInDanger = share <= WOUNDED;
    hud.Hp.Fill.fill(share).tint(healthColor(share));
    const shield = shieldOf(arena) > 0 ? `  ${tr(GOODS_TEXT.shield, { n: shieldOf(arena) })}` : "";
    hud.Hp.Value.text(`HP ${Math.ceil(hero.hp)} / ${hero.maxHp}${shield}`);
    setBar(hud.Xp, growth.xp / levelCost(growth.level));
    hud.Xp.Level.text(tr(ARENA_TEXT.level, { level: growth.level }));
    hud.Corpses.Value.text(tr(ARENA_TEXT.corpses, { count: corpses, most: stats.corpseCapacity })).textColor(
      corpses < stats.corpseCapacity ? PALETTE.bone : PALETTE.gold,
    );
    hud.Wave.Number.text(tr(ARENA_TEXT.wave, { wave: arena.wave.number }));
    hud.Wave.Clock.text(asClock(arena.outcome?.seconds ?? arena.tick / TICKS_PER_SECOND));
    hud.Wave.Status.text(waveStatus(arena));
    hud.Outlook.text(outlookOf(arena));
    hud.Prompt.text(promptOf(arena));
    this.drawBoss(arena);
  }

  /** Every frame, in real time. A headline waits while a menu covers it. */
  update(delta: number, isCovered: boolean, isWaiting: boolean): void {
    const { hud } = this;
    if (!isCovered) this.headlineLeft = Math.max(0, this.headlineLeft - delta);
    this.flashLeft = Math.max(0, this.flashLeft - delta);
    this.popLeft = Math.max(0, this.popLeft - delta);
    const { headlineLeft, popLeft } = this;
    const glow = Math.max((0.8 * this.flashLeft) / FLASH_SECONDS, this.isInDanger ? 0.3 : 0);
    this.root.Hurt.show(glow > 0).tint(this.flashLeft > 0 ? this.flashColor : PALETTE.blood, glow);
    hud.Headline.show(headlineLeft > 0 && !isCovered).opacity(Math.min(1, headlineLeft / FADE_SECONDS));
    hud.Corpses.Pop.show(popLeft > 0)
      .opacity(Math.min(1, popLeft / FADE_SECONDS))
      .move(0, -POP_RISE * (popLeft / POP_SECONDS) ** 3);
    hud.Waiting.show(isWaiting);
  }

  private drawBoss(arena: Arena): void {
    const boss = arena.boss ?? arena.restless?.foe;
    const bar = this.hud.Boss.show(boss !== undefined);
    if (boss === undefined) return;
    bar.Name.text(bossTitle(arena, boss));
    bar.Fill.fill(boss.hp / boss.maxHp).tint(isImmune(arena, boss) ? PALETTE.frost : PALETTE.blood);
  }
}
