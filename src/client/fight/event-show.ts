// How each event of a fight looks.
import { cardOf } from "../../cards/cards";
import type { FightEvent, FightView } from "../../combat/types";
import { ART } from "../../content/art";
import { MINION_NAMES } from "../../content/bestiary";
import { FOES } from "../../content/combat/foes";
import { STATUSES } from "../../content/combat/statuses";
import { PALETTE } from "../../content/palette";
import { FIGHT_TEXT } from "../../content/text/fight";
import type { EffectLook } from "../kit/particles";
import { currentSettings, tr } from "../kit/preferences";
import { SPECTACLES } from "../kit/spectacles";
import { statusIcon } from "../kit/status-icon";
import type { BoardView } from "./board-view";
import type { Flourishes } from "./flourishes";
import type { Jolts } from "./jolts";
import { foeStand, middleOf, minionStand, standOf } from "./places";
import type { Stand } from "./places";
import { CONTACT_SECONDS } from "./puppet";
import { pauseAfter } from "./replay";
import { statusColor } from "./unit-text";

type EventOf<Kind extends FightEvent["kind"]> = Extract<FightEvent, { kind: Kind }>;

/** The damage, and the corpses of an explosion, that jolt the table hardest. */
const HEAVIEST = { damage: 30, corpses: 6 };

function isAttack(board: FightView, event: EventOf<"acted" | "played">): boolean {
  if (event.kind === "played") return cardOf(event.card).type === "attack";
  const foe = board.foes.find(({ uid }) => uid === event.uid);
  if (foe === undefined || event.move === undefined) return true;
  const effects = FOES[foe.id].moves[event.move]?.effects ?? [];
  return effects.some(({ kind }) => kind === "damage" || kind === "smite");
}

/** It hears each event just before the event changes the board. */
export class EventShow {
  private board!: FightView;
  /** From the start of a Refine until its result is raised. */
  private brew?: { uids: number[]; stand: Stand };

  constructor(
    private readonly units: BoardView,
    private readonly flourishes: Flourishes,
    private readonly jolts: Jolts,
  ) {}

  show(board: FightView, event: FightEvent): void {
    this.board = board;
    if (event.kind === "hit") this.showHit(event);
    else if (event.kind === "acted" || event.kind === "played") this.showDeed(event);
    else if (event.kind === "exploded") this.showExplosion(event.corpses);
    else if (event.kind === "refining") this.showBrew(event.uids);
    else if (event.kind === "raised") this.showRaised(event);
    else if (event.kind === "died") this.showDeath(event.uid);
    else if (event.kind === "status" && event.amount > 0) this.showStatus(event);
    else this.showGain(event);
  }

  private popup(uid: number, words: string, color: string, fontSize?: number): void {
    this.flourishes.popup(words, middleOf(standOf(this.board, uid)), color, fontSize);
  }

  private burst(looks: readonly EffectLook[], stand: Stand): void {
    this.flourishes.burst(looks, middleOf(stand), stand.size);
  }

  /** Timed so that the blow lands as the next event comes. */
  private showDeed(event: EventOf<"acted" | "played">): void {
    this.brew = undefined;
    const uid = event.kind === "acted" ? event.uid : this.board.hero.uid;
    this.units.play(
      uid,
      isAttack(this.board, event) ? "strike" : "cast",
      CONTACT_SECONDS / pauseAfter(event),
    );
  }

  private showHit({ uid, lost, blocked }: EventOf<"hit">): void {
    const { board } = this;
    const color = board.foes.some((foe) => foe.uid === uid) ? PALETTE.gold : PALETTE.blood;
    this.units.play(uid, lost > 0 ? "flinch" : "brace");
    this.burst(lost > 0 ? SPECTACLES.wound : SPECTACLES.parry, standOf(board, uid));
    if (lost === 0) return this.popup(uid, blocked > 0 ? tr(FIGHT_TEXT.blocked) : "0", PALETTE.frost);
    if (currentSettings().damageNumbers) this.popup(uid, `-${lost}`, color, Math.min(96, 56 + lost));
    this.jolts.strike(lost / HEAVIEST.damage);
    if (uid === board.hero.uid) this.jolts.flash(PALETTE.blood);
  }

  private showExplosion(corpses: number): void {
    const { board } = this;
    const width = Math.min(720, 380 + corpses * 40);
    board.foes.forEach((foe, index) => {
      if (foe.hp > 0) this.flourishes.burst(SPECTACLES.exploding, middleOf(foeStand(board, index)), width);
    });
    this.jolts.strike(0.4 + corpses / HEAVIEST.corpses);
    this.jolts.flash(PALETTE.soul);
  }

  private showBrew(uids: number[]): void {
    this.brew = { uids, stand: minionStand(this.board.minions.length - uids.length) };
    this.burst(SPECTACLES.brewing, this.brew.stand);
  }

  private showRaised({ minion }: EventOf<"raised">): void {
    const stand = minionStand(this.board.minions.length);
    this.burst(this.brew === undefined ? SPECTACLES.raising : SPECTACLES.refining, stand);
    if (this.brew === undefined) return;
    this.brew = undefined;
    this.flourishes.popup(tr(MINION_NAMES[minion]), { x: stand.x, y: stand.y + 190 }, PALETTE.violet, 52);
    this.jolts.strike(0.5);
    this.jolts.flash(PALETTE.violet);
  }

  /** A fighter falls when its HP is gone, which the board sees for itself. */
  private showDeath(uid: number): void {
    const minion = this.board.minions.find((one) => one.uid === uid);
    if (minion === undefined) return this.jolts.strike(0.6);
    const meltsAt = this.brew?.uids.includes(uid) === true ? this.brew.stand : undefined;
    this.units.dismiss(minion, meltsAt);
    if (meltsAt === undefined) this.burst(SPECTACLES.crumble, standOf(this.board, uid));
  }

  private showStatus({ uid, status, amount }: EventOf<"status">): void {
    const sign = { art: ART[statusIcon(status)], color: PALETTE.white, seconds: 0.6, from: 0.2, to: 0.6 };
    this.burst([sign], standOf(this.board, uid));
    this.popup(uid, `${tr(STATUSES[status].name)} +${amount}`, statusColor(status));
  }

  private showGain(event: FightEvent): void {
    const { board } = this;
    if (event.kind === "healed") {
      this.burst(SPECTACLES.mend, standOf(board, event.uid));
      this.popup(event.uid, `+${event.amount}`, PALETTE.soul);
    } else if (event.kind === "blocked" && event.amount > 0) {
      this.burst(SPECTACLES.parry, standOf(board, event.uid));
      this.popup(event.uid, tr(FIGHT_TEXT.blockGained, { n: event.amount }), PALETTE.frost);
    } else if (event.kind === "empowered") {
      this.popup(event.uid, tr(FIGHT_TEXT.empowered, { n: event.amount }), PALETTE.gold);
    } else if (event.kind === "grew") {
      const words = tr(FIGHT_TEXT.grew, { name: tr(cardOf(event.card).name), n: event.amount });
      this.flourishes.popup(words, { x: 0, y: 300 }, PALETTE.gold);
    } else if (event.kind === "undying") {
      this.popup(board.hero.uid, tr(STATUSES.undying.name), PALETTE.gold, 72);
    } else if (event.kind === "corpses" && event.amount > 0) {
      this.popup(board.hero.uid, tr(FIGHT_TEXT.corpsesGained, { n: event.amount }), PALETTE.violet);
    }
  }
}
