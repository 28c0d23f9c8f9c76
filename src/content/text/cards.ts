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
  spend: { ko: "시체 최대 {n} 소모", en: "Spend up to {n} {count|corpse|corpses}" },
  execute: { ko: "HP {n} 이하면 즉사", en: "Kill it at {n} HP or less" },
  dispel: { ko: "{name} 해제", en: "End {name}" },
  grow: { ko: "영구히 +{n}", en: "+{n} for good" },
  revive: {
    ko: "마지막에 죽은 미니언 {n}기 부활",
    en: "Raise {n} fallen {count|minion|minions}, latest first",
  },
  turncoat: { ko: "마지막에 죽은 적 소환 (HP 최대 {n})", en: "Raise the last slain enemy, up to {n} HP" },
  usurp: {
    ko: "죽은 미니언 {n}기를 적으로 소환",
    en: "Raise {n} of your fallen {count|minion|minions} against you",
  },
  own: { ko: "{name}", en: "{name}" },
  shed: { ko: "동료마다 중독 {n} 떠넘기기", en: "Pass {n} Poison to each ally" },
  slay: { ko: "고른 미니언 희생", en: "Kill a chosen minion" },
  graft: { ko: "다른 미니언이 그 HP와 공격력 획득", en: "Another gains its HP and attack" },
  empower: { ko: "고른 미니언 공격력 +{n}", en: "Chosen minion: attack +{n}" },
  shield: { ko: "고른 미니언 맨 앞으로, HP +{n}", en: "Chosen minion: to the front, HP +{n}" },
  unleash: { ko: "고른 미니언 즉시 공격", en: "Chosen minion attacks" },
  twin: { ko: "고른 미니언 복제", en: "Copy a chosen minion" },
  bury: { ko: "손의 카드 1장 묻기", en: "Bury a card" },
  cull: { ko: "손의 카드 1장 소멸", en: "Exhaust a card" },
  recall: { ko: "버린 카드 1장 회수", en: "Take back a discard" },
  exhume: { ko: "소멸한 카드 1장 회수", en: "Take back an exhausted card" },
  discover: {
    ko: "{name} 카드 {n}장 중 1장, 이번 턴 무료",
    en: "Pick 1 of {n} {name} cards, free this turn",
  },
  formation: { ko: "진형: {name}", en: "Formation: {name}" },
};

/** `{each}` is what each one gives: "+3", or a whole effect. */
export const COUNTER_WORDS: Record<Counter, Text> = {
  corpses: { ko: "시체당 {each}", en: "{each} per corpse" },
  minions: { ko: "미니언당 {each}", en: "{each} per minion" },
  block: { ko: "방어도 1당 {each}", en: "{each} per Block" },
  poison: { ko: "그 적의 중독 1당 {each}", en: "{each} per enemy Poison" },
  fallen: { ko: "죽은 미니언당 {each}", en: "{each} per minion lost" },
  consumed: { ko: "{spent?}당 {each}", en: "{each} per {spent?}" },
  energy: { ko: "에너지당 {each}", en: "{each} per energy" },
  unraised: { ko: "슬롯이 모자란 만큼 {each}", en: "{each} for each with no slot" },
  unpaid: { ko: "모자란 시체당 {each}", en: "{each} per corpse short" },
  itsHp: { ko: "그 HP 1당 {each}", en: "{each} per HP it had" },
  itsAttack: { ko: "그 공격력 1당 {each}", en: "{each} per attack it had" },
  foes: { ko: "적 하나당 {each}", en: "{each} per enemy" },
  kills: { ko: "처치한 적당 {each}", en: "{each} per enemy slain" },
  hand: { ko: "손의 카드당 {each}", en: "{each} per card in hand" },
  buried: { ko: "묻은 카드당 {each}", en: "{each} per buried card" },
  freeSlots: { ko: "빈 슬롯당 {each}", en: "{each} per free slot" },
  turn: { ko: "턴 수만큼 {each}", en: "{each} per turn so far" },
};

/** The effects that feed the counter `consumed`, each with what it uses up. */
export const SPENT_WORDS = {
  explode: { ko: "터뜨린 시체", en: "corpse spent" },
  sacrifice: { ko: "희생한 미니언", en: "sacrifice" },
  purge: { ko: "소멸한 카드", en: "curse" },
  devour: { ko: "훔친 시체", en: "corpse stolen" },
  spend: { ko: "쓴 시체", en: "corpse spent" },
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
  noCorpses: { ko: "시체가 없으면 {effect}", en: "If no corpses: {effect}" },
  slotsFull: { ko: "슬롯이 다 차면 {effect}", en: "If slots are full: {effect}" },
  inFormation: { ko: "진형 중이면 {effect}", en: "In formation: {effect}" },
  freshDeath: { ko: "이번 턴 누가 죽었으면 {effect}", en: "After a death this turn: {effect}" },
  wounded: { ko: "내 HP 절반 이하면 {effect}", en: "At half your HP: {effect}" },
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
  powerPlayed: { ko: "파워 카드마다", en: "Per Power played" },
  potionDrunk: { ko: "포션을 마실 때", en: "Per potion drunk" },
  manaSpent: { ko: "MP를 쓸 때", en: "When you spend MP" },
  corpsesSpent: { ko: "시체를 쓸 때", en: "When corpses are spent" },
  refined: { ko: "합성 후", en: "After a Refine" },
  shuffled: { ko: "덱을 섞을 때", en: "On a shuffle" },
  cardBuried: { ko: "카드를 묻을 때", en: "Per card buried" },
  cardExhausted: { ko: "카드가 소멸할 때", en: "Per card exhausted" },
  formationTaken: { ko: "진형을 갖출 때", en: "On taking a formation" },
  blockBroken: { ko: "방어도가 깨질 때", en: "When Block breaks" },
  hurt: { ko: "HP를 잃을 때", en: "On losing HP" },
};

export const AIM_WORDS = {
  all: { ko: "모든 적 {effect}", en: "{effect} to all" },
  random: { ko: "무작위 적 {effect}", en: "{effect} at random" },
  front: { ko: "맨 앞의 적 {effect}", en: "{effect} to the front enemy" },
  allies: { ko: "아군 전체 {effect}", en: "{effect} (all allies)" },
  self: { ko: "자신에게 {effect}", en: "{effect} on self" },
} satisfies Record<string, Text>;

/** For an effect whose words are a whole sentence. */
export const AIM_HEADINGS = {
  all: { ko: "모든 적: {effect}", en: "Each enemy: {effect}" },
  random: { ko: "무작위 적: {effect}", en: "A random enemy: {effect}" },
  front: { ko: "맨 앞의 적: {effect}", en: "The front enemy: {effect}" },
} satisfies Record<string, Text>;

export const KEYWORDS = {
  exhaust: { ko: "소멸", en: "Exhaust" },
  mortal: { ko: "필멸", en: "Mortal" },
  ethereal: { ko: "휘발", en: "Ethereal" },
  retain: { ko: "보존", en: "Retain" },
  unplayable: { ko: "사용 불가", en: "Unplayable" },
} satisfies Record<string, Text>;

/** Stands for the formation of an effect that names none. */
export const ANY_FORMATION: Text = { ko: "선택", en: "choose" };
export const FREE_NOW: Text = { ko: "이번 턴 무료", en: "Free this turn" };

export const CORPSE_COST: Text = { ko: "시체 {n} 소모", en: "Spend {n} corpse" };
export const CORPSES_COST: Text = { ko: "시체 {n} 소모", en: "Spend {n} {n|corpse|corpses}" };

export const CARD_TYPE_NAMES: Record<CardType, Text> = {
  attack: { ko: "공격", en: "Attack" },
  skill: { ko: "스킬", en: "Skill" },
  power: { ko: "파워", en: "Power" },
  curse: { ko: "방해", en: "Curse" },
};

export const OWN_HAND: Text = { ko: "자신의 손", en: "Your own hand" };
