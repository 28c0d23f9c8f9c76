import type { PotionDef } from "./types";

export const POTIONS: Record<string, PotionDef> = {
  redPotion: {
    name: { ko: "빨간 포션", en: "Red Potion" },
    rarity: "common",
    target: "none",
    effects: [{ kind: "heal", amount: 20 }],
  },
  bluePotion: {
    name: { ko: "파란 포션", en: "Blue Potion" },
    rarity: "common",
    target: "none",
    effects: [{ kind: "mana", amount: 2 }],
  },
  fireFlask: {
    name: { ko: "화염 플라스크", en: "Fire Flask" },
    rarity: "common",
    target: "enemy",
    effects: [{ kind: "damage", amount: 22 }],
  },
  boneMilk: {
    name: { ko: "뼈 우유", en: "Bone Milk" },
    rarity: "common",
    target: "none",
    effects: [{ kind: "block", amount: 15 }],
  },
  graveDirt: {
    name: { ko: "무덤 흙", en: "Grave Dirt" },
    rarity: "common",
    target: "none",
    effects: [{ kind: "corpses", amount: 5 }],
  },
  viperVial: {
    name: { ko: "독사의 병", en: "Viper Vial" },
    rarity: "common",
    target: "enemy",
    effects: [{ kind: "status", id: "poison", amount: 8 }],
  },
  owlBrew: {
    name: { ko: "올빼미 물약", en: "Owl Brew" },
    rarity: "uncommon",
    target: "none",
    effects: [
      { kind: "draw", amount: 3 },
      { kind: "energy", amount: 1 },
    ],
  },
  ogreBlood: {
    name: { ko: "오우거의 피", en: "Ogre Blood" },
    rarity: "uncommon",
    target: "none",
    effects: [{ kind: "status", id: "strength", amount: 3 }],
  },
  dreadMist: {
    name: { ko: "공포의 안개", en: "Dread Mist" },
    rarity: "uncommon",
    target: "none",
    effects: [
      { kind: "status", id: "weak", amount: 2, to: "all" },
      { kind: "status", id: "vulnerable", amount: 2, to: "all" },
    ],
  },
  bottledKnight: {
    name: { ko: "병 속의 기사", en: "Bottled Knight" },
    rarity: "uncommon",
    target: "none",
    effects: [{ kind: "raise", id: "graveKnight", amount: 1 }],
  },
  undyingElixir: {
    name: { ko: "불사의 영약", en: "Undying Elixir" },
    rarity: "rare",
    target: "none",
    effects: [{ kind: "status", id: "undying", amount: 1 }],
  },
  embalmingFluid: {
    name: { ko: "방부액", en: "Embalming Fluid" },
    rarity: "common",
    target: "none",
    effects: [{ kind: "fortify", amount: 8 }],
  },
  spiritInk: {
    name: { ko: "혼령 잉크", en: "Spirit Ink" },
    rarity: "common",
    target: "none",
    effects: [{ kind: "discover", id: "raising", amount: 3 }],
  },
  drummersRum: {
    name: { ko: "북재비의 럼", en: "Drummer's Rum" },
    rarity: "common",
    target: "none",
    effects: [
      { kind: "formation", amount: 1 },
      { kind: "command", amount: 1 },
    ],
  },
  unholyWater: {
    name: { ko: "부정한 물", en: "Unholy Water" },
    rarity: "common",
    target: "none",
    effects: [
      { kind: "cleanse", amount: 1 },
      { kind: "purge", amount: 1 },
      { kind: "draw", amount: 2 },
    ],
  },
  powderFlask: {
    name: { ko: "화약 병", en: "Powder Flask" },
    rarity: "uncommon",
    target: "none",
    effects: [{ kind: "explode", amount: 8 }],
  },
  ghoulBile: {
    name: { ko: "구울의 담즙", en: "Ghoul Bile" },
    rarity: "uncommon",
    target: "none",
    effects: [{ kind: "status", id: "poison", amount: 6, to: "all" }],
  },
  funeralWine: {
    name: { ko: "제삿술", en: "Funeral Wine" },
    rarity: "uncommon",
    target: "none",
    effects: [
      { kind: "recall", amount: 1 },
      { kind: "energy", amount: 2 },
    ],
  },
  marrowTonic: {
    name: { ko: "골수 강장제", en: "Marrow Tonic" },
    rarity: "uncommon",
    target: "none",
    effects: [
      { kind: "empower", amount: 5 },
      { kind: "shield", amount: 12 },
    ],
  },
  traitorsDram: {
    name: { ko: "배신자의 술", en: "Traitor's Dram" },
    rarity: "rare",
    target: "none",
    effects: [{ kind: "turncoat", amount: 60 }],
  },
  hemlock: {
    name: { ko: "독미나리즙", en: "Hemlock" },
    rarity: "rare",
    target: "enemy",
    effects: [{ kind: "execute", amount: 45 }],
  },
  mirrorBrine: {
    name: { ko: "거울 소금물", en: "Mirror Brine" },
    rarity: "rare",
    target: "none",
    effects: [{ kind: "twin", amount: 1 }],
  },
};
