import { ART } from "../../content/art";
import type { Art, ArtId } from "../../content/art";
import type { FoeId } from "../../content/bestiary";
import { FOE_LOOKS } from "../../content/foe-looks";
import { PALETTE } from "../../content/palette";

export function foeArt(id: FoeId): Art {
  return ART[FOE_LOOKS[id]?.art ?? (id as ArtId)];
}

export function foeTint(id: FoeId): string {
  return FOE_LOOKS[id]?.tint ?? PALETTE.white;
}
