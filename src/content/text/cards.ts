// The words that card text is made from. Keep them short: a card is 180 pixels wide.
import type { Text } from "../../core/text";
import type { CardType, Condition, Counter, EffectKind, Moment } from "../../content/combat/types";

/** `{n}` is the amount as shown, `{count}` as a number, and `{name}` the status, minion, card or foe that the effect names. */
export const EFFECT_WORDS: Record<EffectKind, Text> = {
  damage: { ko: "피해 {n}", en: "Deal {n}" },
  block: { ko: "방어도 {n}", en: "Block {n}" },
  status: { ko: "{name} {n}", en: "{name} {n}" },
  heal: { ko: "HP {n} 회복", en: "Heal {n}" },
  loseHp: { ko: "HP {n} 소모", en: "Lose {n} HP" },
  draw: { ko: "{n}장 뽑기", en: "Draw {n}" },
  energy: { ko: "에너지 +{n}", en: "Energy +{n}" },
  mana: { ko: "MP +{n}", en: "MP +{n}" },
  create: { ko: "{name} {n}장 생성", en: "Add {n} {name} {count|card|cards}" },
  purge: { ko: "손의 방해 카드 소멸", en: "Exhaust curses" },
  corpses: { ko: "시체 +{n}", en: "Corpses +{n}" },
  raise: { ko: "{name} 소환", en: "Raise {name}" },
  refine: { ko: "합성 (시체 {n} 절약)", en: "Refine, for {n} fewer {count|corpse|corpses}" },
  explode: { ko: "폭발: 시체당 {n}", en: "Explode: {n} per corpse" },
  sacrifice: { ko: "미니언 {n} 희생", en: "Sacrifice {n}" },
  command: { ko: "미니언 즉시 공격", en: "Minions attack" },
  fortify: { ko: "미니언 HP +{n}", en: "Minions gain {n} HP" },
  multiplyPoison: { ko: "중독 {n}배", en: "Poison ×{n}" },
  fester: { ko: "중독 즉시 발동", en: "Poison acts now" },
  smite: { ko: "모든 미니언에 피해 {n}", en: "Deal {n} to each minion" },
  devour: { ko: "시체 {n} 훔치기", en: "Steal {n} {count|corpse|corpses}" },
  summon: { ko: "{name} 호출", en: "Call {name}" },
  cleanse: { ko: "해로운 효과 제거", en: "Cleanse" },
};

/** `{each}` is what each one gives: "+3", or a whole effect. */
export const COUNTER_WORDS: Record<Counter, Text> = {
  corpses: { ko: "시체당 {each}", en: "{each} per corpse" },
  minions: { ko: "미니언당 {each}", en: "{each} per minion" },
  block: { ko: "방어도 1당 {each}", en: "{each} per Block" },
  poison: { ko: "그 적의 중독 1당 {each}", en: "{each} per enemy Poison" },
  fallen: { ko: "죽은 미니언당 {each}", en: "{each} per minion lost" },
  consumed: { ko: "{spent?}당 {each}", en: "{each} per {spent?}" },
};

/** The effects that feed the counter `consumed`, each with what it uses up. */
export const SPENT_WORDS = {
  explode: { ko: "터뜨린 시체", en: "corpse spent" },
  sacrifice: { ko: "희생한 미니언", en: "sacrifice" },
  purge: { ko: "소멸한 카드", en: "curse" },
  devour: { ko: "훔친 시체", en: "corpse stolen" },
} satisfies Partial<Record<EffectKind, Text>>;

/** After a line that would do nothing now. */
export const NO_RESULT: Text = { ko: "(효과 없음)", en: "(no effect)" };

/** Marks what happens once, on a card that also leaves a lasting effect. */
export const AT_ONCE: Text = { ko: "즉시: {effect}", en: "Now: {effect}" };

/** After a live total, so that the growth is not read as coming on top. */
export const GROWTH_INCLUDED: Text = { ko: "({growth} 포함)", en: "(with {growth})" };

export const CONDITION_WORDS: Record<Condition, Text> = {
  targetDied: { ko: "처치 시 {effect}", en: "On kill: {effect}" },
  targetPoisoned: { ko: "중독된 적이면 {effect}", en: "If poisoned: {effect}" },
  noMinions: { ko: "미니언이 없으면 {effect}", en: "If alone: {effect}" },
};

export const MOMENT_WORDS: Record<Moment, Text> = {
  fightStart: { ko: "전투 시작 시", en: "At fight start" },
  fightWon: { ko: "승리 시", en: "On victory" },
  turnStart: { ko: "턴 시작 시", en: "Each turn" },
  turnEnd: { ko: "턴 종료 시", en: "At turn end" },
  attackPlayed: { ko: "공격 카드마다", en: "Per Attack played" },
  skillPlayed: { ko: "스킬 카드마다", en: "Per Skill played" },
  attacked: { ko: "공격받을 때", en: "When attacked" },
  died: { ko: "죽을 때", en: "On death" },
  foeDied: { ko: "적이 죽을 때", en: "When an enemy dies" },
  minionRaised: { ko: "미니언 소환 시", en: "Per minion raised" },
  minionDied: { ko: "미니언 사망 시", en: "When a minion dies" },
  exploded: { ko: "폭발 후", en: "After an explosion" },
};

export const AIM_WORDS = {
  all: { ko: "모든 적 {effect}", en: "{effect} to all" },
  random: { ko: "무작위 적 {effect}", en: "{effect} at random" },
  allies: { ko: "아군 전체 {effect}", en: "{effect} (all allies)" },
} satisfies Record<string, Text>;

export const KEYWORDS = {
  exhaust: { ko: "소멸", en: "Exhaust" },
  mortal: { ko: "필멸", en: "Mortal" },
  ethereal: { ko: "휘발", en: "Ethereal" },
  retain: { ko: "보존", en: "Retain" },
  unplayable: { ko: "사용 불가", en: "Unplayable" },
} satisfies Record<string, Text>;

export const CORPSE_COST: Text = { ko: "시체 {n} 소모", en: "Spend {n} corpse" };
export const CORPSES_COST: Text = { ko: "시체 {n} 소모", en: "Spend {n} {n|corpse|corpses}" };

export const CARD_TYPE_NAMES: Record<CardType, Text> = {
  attack: { ko: "공격", en: "Attack" },
  skill: { ko: "스킬", en: "Skill" },
  power: { ko: "파워", en: "Power" },
  curse: { ko: "방해", en: "Curse" },
};

export const OWN_HAND: Text = { ko: "자신의 손", en: "Your own hand" };
