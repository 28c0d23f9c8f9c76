import type { Foe } from "../../../arena/actors";
import { ATTACKS } from "../../../content/arena/attacks";
import { ART } from "../../../content/art";
import type { ArtId } from "../../../content/art";
import { MINION_NAMES } from "../../../content/bestiary";
import { FOE_LOOKS } from "../../../content/foe-looks";
import { PALETTE } from "../../../content/palette";
import { isIdIn } from "../../../core/records";
import { SpriteLayer } from "../../kit/sprite-layer";
import { LIFT, SIZE_PER_RADIUS } from "./figures";
import { drawRound } from "./shapes";
import type { Ink } from "./shapes";
import { ORDER, shownX, shownY } from "./view";
import type { View } from "./view";

const SIZE = 0.75;

/** What an attack that marks no harmful ground is about to do, or whom it is meant for. */
function signalOf(foe: Foe): ArtId | undefined {
  const attack = ATTACKS[foe.extra.using];
  if (attack.kind === "aid") return attack.heals > 0 ? "heal" : "buff";
  if (attack.kind === "rob") return attack.returns > 0 ? "bag" : "fire";
  if (attack.kind === "call") return "legion";
  return attack.kind === "swing" && attack.againstMinions !== undefined ? "bone" : undefined;
}

/** It wears a minion's picture, and so differs from the hero's own by a tint. */
function looksFriendly({ id }: Foe): boolean {
  const look = FOE_LOOKS[id];
  return look !== undefined && isIdIn(MINION_NAMES, look.art);
}

/** False for most of a crowd, at little cost. */
export function mayHaveBadge(foe: Foe, tick: number): boolean {
  return (
    foe.act === "windUp" ||
    foe.extra.captain ||
    foe.extra.hoard > 0 ||
    tick < foe.extra.guardUntil ||
    looksFriendly(foe)
  );
}

/** Pictures over an enemy's head, so that none of this is told by colour. */
export class FoeBadges {
  private readonly badges = new SpriteLayer(ORDER.gauges, 16);
  private readonly rims: Ink = { layer: new SpriteLayer(ORDER.marks, 6), color: PALETTE.bone, alpha: 0.35 };
  private stacked = 0;

  begin(): void {
    this.badges.begin();
    this.rims.layer.begin();
  }

  over(foe: Foe, view: View): void {
    this.stacked = 0;
    if (foe.extra.captain) this.add("crown", foe, view);
    if (looksFriendly(foe)) this.add("sword", foe, view);
    if (foe.extra.hoard > 0) this.add("corpse", foe, view);
    if (view.now < foe.extra.guardUntil && foe.stats.rank !== "boss") this.add("shield", foe, view);
    if (foe.act !== "windUp") return;
    const attack = ATTACKS[foe.extra.using];
    const signal = signalOf(foe);
    if (signal !== undefined) this.add(signal, foe, view);
    if (attack.kind === "aid" || attack.kind === "rob")
      drawRound(this.rims, ART.ring, shownX(foe, view), shownY(foe, view), attack.radius);
  }

  end(): void {
    this.badges.end();
    this.rims.layer.end();
  }

  private add(art: ArtId, foe: Foe, view: View): void {
    this.stacked += 1;
    const top = shownY(foe, view) + foe.radius * SIZE_PER_RADIUS * (0.5 + LIFT);
    this.badges.next().draw(ART[art], shownX(foe, view), top + SIZE * this.stacked, SIZE, SIZE);
  }
}
