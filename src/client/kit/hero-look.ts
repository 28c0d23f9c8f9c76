import { ART } from "../../content/art";
import type { Art } from "../../content/art";
import { LINEAGE_RULES, LINEAGES } from "../../content/lineages";

/** The usual lineage is the necromancer of the title. Every other wears its own picture. */
export function heroArt(lineage: string | undefined): Art {
  const icon = lineage === undefined || lineage === LINEAGE_RULES.usual ? undefined : LINEAGES[lineage]?.icon;
  return ART[icon ?? "necromancer"];
}
