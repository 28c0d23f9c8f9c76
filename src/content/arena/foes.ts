import type { Text } from "../../core/text";
import type { FoeId } from "../bestiary";
import type { AttackId } from "./attacks";

export type FoeRank = "common" | "elite" | "boss";

/** A boss's part of the fight. `speed`, `power` and `haste` are factors. */
export interface Phase {
  name: Text;
  /** The share of its HP at which the boss enters the phase. */
  from: number;
  /** The first one that is ready and near enough is used. */
  attacks: AttackId[];
  /** Minions within `radius` keep `attack` of their attack. */
  weakens?: { radius: number; attack: number };
  speed?: number;
  power?: number;
  haste?: number;
}

export interface FoeStats {
  rank: FoeRank;
  hp: number;
  attack: number;
  speed: number;
  radius: number;
  corpses: number;
  /** Only this share of them leave anything, and a kill pays this share of its coins. */
  lootChance?: number;
  /** A boss comes in this wave alone, the others from it on. */
  wave: number;
  /** How often it is drawn, against others of its rank. */
  weight: number;
  touch: AttackId;
  /** How far beyond its body its touch reaches. */
  reach?: number;
  attacks?: AttackId[];
  phases?: Phase[];
  /** Stays between these distances from the hero. */
  keeps?: { nearest: number; farthest: number };
  /** Takes `taken` of blows and shots from the `degrees` that it faces, and turns at `turnDegrees` a second. */
  shield?: { degrees: number; taken: number; turnDegrees: number };
  /** Goes round to the hero's back, past the legion. */
  flanks?: boolean;
  /** Its first hit, on the hero or a minion, is this many times as hard. */
  firstHit?: number;
}

const TABLE = {
  peasant: {
    rank: "common",
    hp: 5,
    attack: 2,
    speed: 1.2,
    radius: 0.3,
    corpses: 1,
    lootChance: 0.25,
    wave: 1,
    weight: 1,
    touch: "shove",
  },
  swarmer: {
    rank: "common",
    hp: 15,
    attack: 5,
    speed: 5,
    radius: 0.35,
    corpses: 1,
    wave: 1,
    weight: 10,
    touch: "stab",
  },
  halberdier: {
    rank: "common",
    hp: 40,
    attack: 12,
    speed: 3.5,
    radius: 0.4,
    corpses: 1,
    wave: 2,
    weight: 3,
    touch: "thrust",
    reach: 0.7,
  },
  archer: {
    rank: "common",
    hp: 25,
    attack: 8,
    speed: 3,
    radius: 0.4,
    corpses: 1,
    wave: 3,
    weight: 3,
    touch: "shove",
    attacks: ["arrow"],
    keeps: { nearest: 5, farthest: 7 },
  },
  shielder: {
    rank: "common",
    hp: 80,
    attack: 6,
    speed: 2.5,
    radius: 0.45,
    corpses: 2,
    wave: 4,
    weight: 2,
    touch: "shove",
    shield: { degrees: 120, taken: 0.5, turnDegrees: 90 },
  },

  knight: {
    rank: "elite",
    hp: 150,
    attack: 20,
    speed: 4,
    radius: 0.5,
    corpses: 3,
    wave: 5,
    weight: 3,
    touch: "slash",
    attacks: ["lance"],
  },
  mage: {
    rank: "elite",
    hp: 80,
    attack: 30,
    speed: 3,
    radius: 0.4,
    corpses: 3,
    wave: 5,
    weight: 2,
    touch: "shove",
    attacks: ["blast"],
    keeps: { nearest: 5, farthest: 7 },
  },
  assassin: {
    rank: "elite",
    hp: 60,
    attack: 35,
    speed: 6,
    radius: 0.4,
    corpses: 3,
    wave: 5,
    weight: 1,
    touch: "stab",
    attacks: ["backstab", "fade"],
    keeps: { nearest: 0, farthest: 1.6 },
    flanks: true,
    firstHit: 2,
  },

  paladin: {
    rank: "boss",
    hp: 500,
    attack: 20,
    speed: 5,
    radius: 0.8,
    corpses: 10,
    wave: 5,
    weight: 1,
    touch: "slash",
    keeps: { nearest: 0, farthest: 2.2 },
    phases: [
      { name: { ko: "성전", en: "Crusade" }, from: 1, attacks: ["holyCharge", "cleave"] },
      {
        name: { ko: "심판", en: "Judgement" },
        from: 0.5,
        attacks: ["holyShield", "lightPillars", "holyCharge", "cleave"],
      },
    ],
  },
  dragon: {
    rank: "boss",
    hp: 1200,
    attack: 25,
    speed: 4,
    radius: 1.2,
    corpses: 10,
    wave: 10,
    weight: 1,
    touch: "claw",
    keeps: { nearest: 0, farthest: 3.2 },
    phases: [
      { name: { ko: "불의 숨결", en: "Breath of Fire" }, from: 1, attacks: ["breath"] },
      {
        name: { ko: "초토화", en: "Scorched Earth" },
        from: 0.7,
        attacks: ["burningGround", "tailSweep", "breath"],
      },
      {
        name: { ko: "불타는 하늘", en: "Burning Sky" },
        from: 0.3,
        attacks: ["fireRain", "tailSweep", "breath", "burningGround"],
      },
    ],
  },
  archmage: {
    rank: "boss",
    hp: 800,
    attack: 30,
    speed: 3,
    radius: 0.7,
    corpses: 10,
    wave: 15,
    weight: 1,
    touch: "shove",
    keeps: { nearest: 5, farthest: 8 },
    phases: [
      { name: { ko: "추적", en: "The Hunt" }, from: 1, attacks: ["homingBolts"] },
      { name: { ko: "공간 왜곡", en: "Folded Space" }, from: 0.7, attacks: ["teleportBlast", "homingBolts"] },
      {
        name: { ko: "결계", en: "The Ward" },
        from: 0.3,
        attacks: ["wardens", "teleportBlast", "homingBolts"],
      },
    ],
  },
  champion: {
    rank: "boss",
    hp: 2000,
    attack: 35,
    speed: 5,
    radius: 0.8,
    corpses: 10,
    wave: 20,
    weight: 1,
    touch: "slash",
    keeps: { nearest: 0, farthest: 2.2 },
    phases: [
      { name: { ko: "검무", en: "Sword Dance" }, from: 1, attacks: ["bladeFan", "heroicCharge"] },
      {
        name: { ko: "성스러운 오라", en: "Holy Aura" },
        from: 0.75,
        attacks: ["heroicCharge", "bladeFan", "cleave"],
        weakens: { radius: 6, attack: 0.7 },
      },
      {
        name: { ko: "동료들", en: "The Party" },
        from: 0.5,
        attacks: ["companions", "bladeFan", "heroicCharge", "cleave"],
        weakens: { radius: 6, attack: 0.7 },
      },
      {
        name: { ko: "각성", en: "Frenzy" },
        from: 0.25,
        attacks: ["heroicCharge", "bladeFan", "cleave", "companions"],
        weakens: { radius: 6, attack: 0.7 },
        speed: 1.5,
        power: 1.5,
        haste: 2,
      },
    ],
  },
} satisfies Partial<Record<FoeId, FoeStats>>;

export type ArenaFoeId = keyof typeof TABLE;

export const FOES: Record<ArenaFoeId, FoeStats> = TABLE;
