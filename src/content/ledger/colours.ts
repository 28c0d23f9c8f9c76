import type { Text } from "../../core/text";

export interface LegionColour {
  name: Text;
  tint: string;
  coins: number;
}

/** Bought with necro coins. They change only how the legion looks. */
export const LEGION_COLOURS: Record<string, LegionColour> = {
  ash: { name: { ko: "잿빛", en: "Ash" }, tint: "#b9bcc8", coins: 150 },
  frost: { name: { ko: "서릿빛", en: "Hoarfrost" }, tint: "#a5d8ff", coins: 300 },
  ember: { name: { ko: "잉걸빛", en: "Ember" }, tint: "#ffb483", coins: 450 },
  rose: { name: { ko: "시든 장밋빛", en: "Withered Rose" }, tint: "#ffb3d1", coins: 650 },
  dusk: { name: { ko: "땅거미빛", en: "Dusk" }, tint: "#cdb0ff", coins: 850 },
  gilt: { name: { ko: "금박", en: "Gilt" }, tint: "#ffe27a", coins: 1100 },
};
