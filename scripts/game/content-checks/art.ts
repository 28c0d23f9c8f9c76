import { ART } from "../../../src/content/art";
import { SOUNDS } from "../../../src/content/sounds";

const RUID = /^[0-9a-f]{32}$/;

export function problems(): string[] {
  const ruids = [
    ...Object.entries(ART).map(([id, art]) => [`ART.${id}`, art.ruid]),
    ...Object.entries(SOUNDS).map(([id, ruid]) => [`SOUNDS.${id}`, ruid]),
  ];
  return ruids
    .filter(([, ruid]) => !RUID.test(ruid))
    .map(([place, ruid]) => `${place}: "${ruid}" is not a RUID. Copy its 32 hex digits from Maker.`);
}
