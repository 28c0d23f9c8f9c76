import type { ArtId } from "../art";
import { PALETTE } from "../palette";
import type { NodeKind } from "./acts";
import type { WardId } from "./bag";
import type { Rarity, Slot } from "./gear";

export const ACT_BACKDROPS: readonly ArtId[] = ["act1", "act2", "act3"];

export const RARITY_COLORS: Record<Rarity, string> = {
  common: "#d5d0c4",
  uncommon: PALETTE.soul,
  rare: PALETTE.frost,
  epic: PALETTE.violet,
  legendary: "#ffab4a",
};

export const SLOT_ICONS: Record<Slot, ArtId> = {
  weapon: "staff",
  armor: "armor",
  helmet: "helmet",
  gloves: "gloves",
  boots: "boots",
  cape: "cape",
  ring: "signet",
};

export const WARD_ICONS: Record<WardId, ArtId> = { charm: "charm", soulWard: "soulFlame", undying: "raise" };

const LEGEND = [
  { kind: "town", icon: "town" },
  { kind: "fight", icon: "sword" },
  { kind: "elite", icon: "elite" },
  { kind: "ambush", icon: "ambush" },
  { kind: "quest", icon: "scroll" },
  { kind: "event", icon: "question" },
  { kind: "shop", icon: "shop" },
  { kind: "treasure", icon: "chest" },
  { kind: "rest", icon: "campfire" },
  { kind: "boss", icon: "crown" },
] as const;

interface NodeIcon {
  kind: NodeKind;
  icon: ArtId;
}

/** With a kind of node missing from the legend, no list has this type. */
type FullLegend = NodeKind extends (typeof LEGEND)[number]["kind"] ? readonly NodeIcon[] : never;

/** In the order of the map's legend. */
export const NODE_ICONS: FullLegend = LEGEND;
