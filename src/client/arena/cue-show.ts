import type { Cue } from "../../arena/cues";
import type { Arena } from "../../arena/state";
import { cardOf } from "../../cards/cards";
import { FOES } from "../../content/arena/foes";
import type { ArenaFoeId } from "../../content/arena/foes";
import { ENDINGS, REFUSALS } from "../../content/arena/messages";
import type { Refusal } from "../../content/arena/messages";
import { OMENS } from "../../content/arena/omens";
import { ART } from "../../content/art";
import { FOE_NAMES, MINION_NAMES } from "../../content/bestiary";
import type { MinionId } from "../../content/bestiary";
import { MINIONS } from "../../content/minions";
import { PALETTE } from "../../content/palette";
import { ARENA_TEXT } from "../../content/text/arena";
import { OPPONENT_TEXT } from "../../content/text/opponents";
import { foeArt, foeTint } from "../kit/foe-look";
import type { EffectLook } from "../kit/particles";
import { currentSettings, tr } from "../kit/preferences";
import { SPECTACLES } from "../kit/spectacles";
import { EFFECTS, POPUPS } from "./cue-looks";
import type { HitStop, JoltId } from "./hit-stop";
import type { Hud } from "./hud";
import { rankAt } from "./outlook";
import type { PopupLook, Popups } from "./popups";
import { prizeText } from "./signs";
import type { Scene } from "./world/scene";

const FULL_CIRCLE = 360;
const CREATURE_SIZE = 1.8;

/** Turns the simulation's cues into numbers, sparks and headlines. */
export class CueShow {
  private tick = 0;

  constructor(
    private readonly scene: Scene,
    private readonly popups: Popups,
    private readonly hud: Hud,
    private readonly stop: HitStop,
  ) {}

  show(arena: Arena): void {
    const { items, count } = arena.cues;
    this.tick = arena.tick;
    for (let i = 0; i < count; i++) {
      const cue = items[i];
      if (
        !this.showBlow(cue) &&
        !this.showLegion(cue, arena) &&
        !this.showHero(cue) &&
        !this.showOpponents(cue)
      )
        this.showTide(cue, arena);
    }
  }

  private effect(look: EffectLook, { x, y }: Cue, size: number): void {
    this.scene.effects.add(look, x, y, size, 0);
  }

  private burst(looks: readonly EffectLook[], { x, y }: Cue, size: number): void {
    this.scene.effects.burst(looks, x, y, size);
  }

  private number(words: string, cue: Cue, look: PopupLook): void {
    if (currentSettings().damageNumbers) this.popups.add(words, cue, look);
  }

  private showBlow(cue: Cue): boolean {
    const { kind, amount } = cue;
    if (kind === "foeHit" || kind === "foeCrit") {
      this.number(`${amount}`, cue, kind === "foeHit" ? POPUPS.hit : POPUPS.critical);
      this.effect(EFFECTS.spark, cue, kind === "foeHit" ? 0.9 : 1.5);
    } else if (kind === "foeImmune") {
      this.popups.add(tr(ARENA_TEXT.immune), cue, POPUPS.immune);
    } else if (kind === "foeDied") {
      const id = cue.subject as ArenaFoeId;
      const { radius, rank } = FOES[id];
      if (!this.scene.falls.add(foeArt(id), foeTint(id), cue, radius, rank === "boss"))
        this.effect(EFFECTS.puff, cue, 5 * radius);
      if (rank === "boss") this.blast(cue, 4, "bossFalls");
      else if (rank === "elite") this.stop.jolt("blow");
    } else if (kind === "explosion") {
      this.blast(cue, amount, "blast");
    } else if (kind === "burst") {
      this.effect(EFFECTS.blast, cue, 2 * amount);
    } else return false;
    return true;
  }

  private blast(cue: Cue, radius: number, jolt: JoltId): void {
    this.burst(SPECTACLES.exploding, cue, 2 * radius);
    this.hud.flash(PALETTE.soul);
    this.stop.jolt(jolt);
  }

  private showRefined(cue: Cue): void {
    this.burst(SPECTACLES.refining, cue, CREATURE_SIZE);
    this.popups.add(tr(MINION_NAMES[cue.subject as MinionId]), cue, POPUPS.refined);
    this.hud.flash(PALETTE.violet);
    this.stop.jolt("blow");
  }

  private showLegion(cue: Cue, arena: Arena): boolean {
    const { kind } = cue;
    const id = cue.subject as MinionId;
    if (kind === "summoned" || kind === "risen" || kind === "refined") {
      if (kind === "refined") this.showRefined(cue);
      else this.burst(SPECTACLES.raising, cue, CREATURE_SIZE);
    } else if (kind === "minionDied" || kind === "crumbled") {
      this.scene.falls.add(ART[id], PALETTE.white, cue, MINIONS[id].radius, false);
      this.effect(EFFECTS.bones, cue, 1);
    } else if (kind === "meal") this.effect(EFFECTS.soulGlow, cue, 1.5);
    else if (kind === "shockwave") this.effect(EFFECTS.slam, cue, 2 * cue.amount);
    else if (kind === "minionSweep") this.showSweep(cue, arena);
    else if (kind === "refineBegan") this.burst(SPECTACLES.brewing, cue, CREATURE_SIZE);
    else if (kind === "refineCancelled") this.popups.add(tr(ARENA_TEXT.refineCancelled), cue, POPUPS.warning);
    else if (kind === "formation") this.effect(EFFECTS.soulRing, cue, 6);
    else if (kind === "unlocked")
      this.hud.announce(tr(ARENA_TEXT.unlocked, { name: tr(MINION_NAMES[id]) }), PALETTE.soul);
    else return false;
    return true;
  }

  private showSweep(cue: Cue, { minions }: Arena): void {
    const { x, amount: range } = cue;
    const { strike } = MINIONS[cue.subject as MinionId];
    if (strike.kind === "sweep" && strike.degrees >= FULL_CIRCLE)
      return this.effect(EFFECTS.slam, cue, 2 * range);
    const striker = minions.items.find(
      (minion) => minion.struckAt === this.tick && minion.id === cue.subject && Math.abs(minion.x - x) < 1,
    );
    if (striker !== undefined && strike.kind === "sweep")
      this.scene.effects.addSweep(cue, striker, range, strike.degrees);
  }

  private showHero(cue: Cue): boolean {
    const { kind, amount } = cue;
    if (kind === "heroHit") {
      this.number(`-${amount}`, cue, POPUPS.wound);
      this.hud.flash(PALETTE.blood);
      this.stop.jolt("blow");
    } else if (kind === "corpse") {
      this.hud.popCorpses(amount);
    } else if (kind === "heart") this.popups.add(`+${Math.ceil(amount)} HP`, cue, POPUPS.gain);
    else if (kind === "refused") this.popups.add(tr(REFUSALS[cue.subject as Refusal]), cue, POPUPS.warning);
    else if (kind === "undying") this.hud.announce(tr(ARENA_TEXT.undying), PALETTE.gold);
    else return false;
    return true;
  }

  private showOpponents(cue: Cue): boolean {
    const { hud, popups } = this;
    const { kind, amount: count, subject } = cue;
    if (kind === "foeLeft") this.effect(EFFECTS.puff, cue, 2);
    else if (kind === "foeRose") this.effect(EFFECTS.roar, cue, 3);
    else if (kind === "aided") this.effect(EFFECTS.slam, cue, 2 * count);
    else if (kind === "robbed") popups.add(tr(OPPONENT_TEXT.robbed, { count }), cue, POPUPS.warning);
    else if (kind === "blockBroke") popups.add(tr(OPPONENT_TEXT.returned, { count }), cue, POPUPS.gain);
    else if (kind === "captains") hud.announce(tr(OPPONENT_TEXT.captainsCome, { count }), PALETTE.blood);
    else if (kind === "restless")
      hud.announce(tr(OPPONENT_TEXT.restlessComes, { rank: rankAt(count) }), PALETTE.blood);
    else if (kind === "restlessPlayed") popups.add(tr(cardOf(subject).name), cue, POPUPS.sealed);
    else if (kind === "omen") hud.announce(tr(OMENS[subject].name), PALETTE.violet);
    else if (kind === "prize") hud.announce(prizeText(subject), PALETTE.gold);
    else if (kind === "omenPicked" || kind === "remainsSpent" || kind === "offered") {
      this.effect(EFFECTS.soulRing, cue, 4);
    } else return false;
    return true;
  }

  /** Waves, bosses and the end. */
  private showTide(cue: Cue, arena: Arena): void {
    const { hud } = this;
    const { kind, amount, subject } = cue;
    if (kind === "wave") hud.announce(tr(ARENA_TEXT.wave, { wave: amount }), PALETTE.bone);
    else if (kind === "enraged") hud.announce(tr(ARENA_TEXT.enraged), PALETTE.blood);
    else if (kind === "rest") {
      hud.announce(tr(ARENA_TEXT.waveCleared, { wave: amount }), PALETTE.soul);
    } else if (kind === "boss") {
      hud.announce(tr(ARENA_TEXT.bossComes, { name: tr(FOE_NAMES[subject as ArenaFoeId]) }), PALETTE.blood);
    } else if (kind === "phase") {
      hud.announce(tr(FOES[subject as ArenaFoeId].phases![amount].name), PALETTE.gold);
      this.effect(EFFECTS.roar, cue, 12);
      this.stop.jolt("roar");
    } else if (kind === "ended" && subject !== "quit") {
      if (subject === "won" && arena.setup.mode === "ambush") hud.announce(tr(ENDINGS.won), PALETTE.gold);
    }
  }
}
