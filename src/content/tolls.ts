import type { Text } from "../core/text";
import type { FoeMove } from "./combat/types";

/** What one Toll changes in the Adventure. Where two Tolls in force set the same field, the higher one holds. */
export interface AdventureTerms {
  /** Each elite starts with one of these statuses, with so many stacks for each act. */
  eliteTraits?: Record<string, number>;
  startingCorpses?: number;
  /** Bosses make the move of TOLL_MOVE on every so many turns. */
  bossMoveEvery?: number;
  restHealPercent?: number;
  /** While the hero holds more corpses than this, one rots each turn. */
  rotsAbove?: number;
  /** Of the HP that the hero lacks on reaching a town. */
  townHealPercent?: number;
  /** Of the damage dealt in a lost fight, which its winners keep. */
  woundPercent?: number;
  /** The card that each beaten boss adds to the deck. */
  bossCurse?: string;
  /** How many foes of the act's easy encounters join an elite. */
  eliteEscorts?: number;
  /** The last boss is joined by the hero's first killer, or else an elite, with this share of its HP. */
  lastAllyHpPercent?: number;
}

export interface AdventureToll extends AdventureTerms {
  /** Its `{places}` are filled from the numbers beside it. */
  rule: Text;
}

/** What one Toll changes in Survival. Where two Tolls in force set the same field, the higher one holds. */
export interface SurvivalTerms {
  /** Elites enter from this wave on. */
  eliteWave?: number;
  restSeconds?: number;
  corpseSeconds?: number;
  /** Of the hearts that would fall. */
  heartPercent?: number;
  /** Of Explode's damage, which bosses take. */
  bossExplodePercent?: number;
  /** Ids of the arena's ATTACKS, which every boss and every priest learns. */
  bossAttack?: string;
  priestAttack?: string;
  /** Captains also lead every so many waves, counted from their first. */
  captainsEvery?: number;
  /** The omens of both circles come, though only the chosen one pays. */
  bothOmens?: boolean;
  /** The run's first boss comes again beside its last. */
  firstBossReturns?: boolean;
}

export interface SurvivalToll extends SurvivalTerms {
  /** Its `{places}` are filled from the numbers beside it. */
  rule: Text;
}

export interface TollDef {
  /** From 1, with no gap. A run at one level pays every Toll up to it. */
  level: number;
  adventure: AdventureToll;
  survival: SurvivalToll;
}

/** The percentages are added for each level, attack in Survival alone. Only a win with at most `mostDeaths` opens the next Toll. */
export const TOLL_RULES = { coinPercent: 20, foeHpPercent: 4, foeAttackPercent: 15, mostDeaths: 3 };

/** What a boss adds to its own move, under the Toll that gives it one. */
export const TOLL_MOVE: FoeMove = {
  name: { ko: "조종", en: "Death Knell" },
  effects: [
    { kind: "devour", amount: 2 },
    { kind: "status", id: "strength", amount: 1 },
  ],
};

export const TOLLS: Record<string, TollDef> = {
  toll1: {
    level: 1,
    adventure: {
      rule: { ko: "엘리트가 신성한 특성을 하나 지닙니다.", en: "Elites carry a holy trait." },
      eliteTraits: { ward: 1, veil: 1, regrowth: 2, vengeance: 2, parry: 1 },
    },
    survival: {
      rule: { ko: "엘리트가 웨이브 {eliteWave}부터 나옵니다.", en: "Elites come from wave {eliteWave}." },
      eliteWave: 3,
    },
  },
  toll2: {
    level: 2,
    adventure: {
      rule: { ko: "시체 없이 전투를 시작합니다.", en: "Fights start with no corpse." },
      startingCorpses: 0,
    },
    survival: {
      rule: { ko: "휴식이 {restSeconds}초로 줄어듭니다.", en: "Rests last {restSeconds} s." },
      restSeconds: 5,
    },
  },
  toll3: {
    level: 3,
    adventure: {
      rule: {
        ko: "보스가 {bossMoveEvery}턴마다 새 기술을 씁니다.",
        en: "Bosses gain a move, made every {bossMoveEvery} {bossMoveEvery|turn|turns}.",
      },
      bossMoveEvery: 4,
    },
    survival: { rule: { ko: "보스가 새 공격을 씁니다.", en: "Bosses gain an attack." }, bossAttack: "knell" },
  },
  toll4: {
    level: 4,
    adventure: {
      rule: { ko: "휴식이 HP를 {restHealPercent}%만 회복합니다.", en: "Rests heal {restHealPercent}%." },
      restHealPercent: 20,
    },
    survival: {
      rule: { ko: "대장이 한 웨이브 걸러 나옵니다.", en: "Captains come every other wave." },
      captainsEvery: 2,
    },
  },
  toll5: {
    level: 5,
    adventure: {
      rule: {
        ko: "시체가 {rotsAbove}구를 넘으면 턴마다 1구씩 썩습니다.",
        en: "One corpse rots each turn while you hold more than {rotsAbove}.",
      },
      rotsAbove: 5,
    },
    survival: {
      rule: { ko: "시체가 {corpseSeconds}초 만에 사라집니다.", en: "Corpses lie for {corpseSeconds} s." },
      corpseSeconds: 3,
    },
  },
  toll6: {
    level: 6,
    adventure: {
      rule: {
        ko: "마을이 잃은 HP의 {townHealPercent}%만 회복합니다.",
        en: "Towns heal {townHealPercent}% of your wounds.",
      },
      townHealPercent: 50,
    },
    survival: {
      rule: { ko: "하트가 {heartPercent}%만 떨어집니다.", en: "Only {heartPercent}% of hearts fall." },
      heartPercent: 50,
    },
  },
  toll7: {
    level: 7,
    adventure: {
      rule: { ko: "당신을 죽인 적이 상처를 모두 회복합니다.", en: "Your killers heal fully." },
      woundPercent: 0,
    },
    survival: {
      rule: { ko: "사제가 땅의 시체를 태웁니다.", en: "Priests burn corpses on the ground." },
      priestAttack: "pyre",
    },
  },
  toll8: {
    level: 8,
    adventure: {
      rule: {
        ko: "보스를 쓰러뜨릴 때마다 덱에 저주가 들어옵니다.",
        en: "Each boss adds a curse to your deck.",
      },
      bossCurse: "arrears",
    },
    survival: {
      rule: {
        ko: "보스는 폭발 피해를 {bossExplodePercent}%만 받습니다.",
        en: "Bosses take {bossExplodePercent}% from Explode.",
      },
      bossExplodePercent: 50,
    },
  },
  toll9: {
    level: 9,
    adventure: {
      rule: { ko: "엘리트가 호위를 데려옵니다.", en: "Elites bring an escort." },
      eliteEscorts: 1,
    },
    survival: {
      rule: {
        ko: "두 징조가 모두 오고, 고른 쪽만 보상을 줍니다.",
        en: "Both omens come, and only the chosen one pays.",
      },
      bothOmens: true,
    },
  },
  toll10: {
    level: 10,
    adventure: {
      rule: {
        ko: "당신을 처음 죽인 적이 마지막 보스와 함께합니다. 없다면 엘리트가 옵니다.",
        en: "The last boss is joined by your first killer, or an elite.",
      },
      lastAllyHpPercent: 50,
    },
    survival: {
      rule: { ko: "첫 보스가 마지막 보스와 함께합니다.", en: "The last boss is joined by the first." },
      firstBossReturns: true,
    },
  },
};
