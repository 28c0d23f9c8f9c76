// The words that a grave good's text is made from.
import type { Text } from "../../core/text";
import type { Perks } from "../arena/perks";
import type { ArenaEffectKind, ArenaMoment, GoodSource, Law, RunEffectKind, RunMoment } from "../goods/types";

export const LAW_WORDS: Record<Law, Text> = {
  keptCorpses: {
    ko: "시체를 {n}개까지 다음 전투로 가져감",
    en: "Up to {n} {n|corpse carries|corpses carry} into the next fight",
  },
  keptMinions: {
    ko: "맨 앞의 미니언 {n}기가 다친 채로 다음 전투에 따라옴",
    en: "{n} {n|minion|minions} from the front {n|follows|follow} you to the next fight, wounded",
  },
  sparesOneIn: { ko: "폭발이 시체 {n}개마다 하나를 남김", en: "Explode leaves one in {n} of its corpses" },
  slotCap: { ko: "소환 슬롯을 {n}칸까지만 채울 수 있음", en: "Only {n} {n|slot|slots} can be filled" },
  mightPercent: { ko: "미니언의 HP와 공격력 +{n}%", en: "Minions have +{n}% HP and attack" },
  minionHp: { ko: "미니언이 HP +{n} 상태로 일어남", en: "Minions rise with +{n} HP" },
};

/** `{n?}` is the perk's value, and `{percent?}` a hundred times that. */
export const PERK_WORDS: Partial<Record<keyof Perks, Text>> = {
  corpseLasting: { ko: "시체가 {percent}% 더 오래 남음", en: "Corpses lie {percent}% longer" },
  sparesOneIn: LAW_WORDS.sparesOneIn,
  slotCap: LAW_WORDS.slotCap,
  slottedMight: {
    ko: "슬롯의 미니언 HP와 공격력 +{percent}%",
    en: "Minions in a slot have +{percent}% HP and attack",
  },
  summonRebate: { ko: "소환에 드는 시체 -{n}", en: "Summons cost {n} less" },
  twinChance: {
    ko: "소환 시 {percent}% 확률로 하나 더 일어남",
    en: "A summon has a {percent}% chance to raise two",
  },
  sharedWounds: {
    ko: "받는 피해의 {percent}%를 가장 튼튼한 미니언이 대신 받음",
    en: "The sturdiest minion takes {percent}% of each hit on you",
  },
  reaping: { ko: "가진 시체당 무기 피해 +{n}", en: "Your weapon deals +{n} for each corpse held" },
  lastGift: {
    ko: "미니언이 죽으면 나머지가 HP {percent}% 회복",
    en: "When a minion dies, the others heal {percent}%",
  },
  legionRate: { ko: "미니언 공격 속도 +{percent}%", en: "Minions attack {percent}% faster" },
  explodeDamage: { ko: "폭발 피해 +{percent}%", en: "Explode deals +{percent}%" },
  lifeSteal: {
    ko: "미니언이 준 피해의 {percent}%만큼 회복",
    en: "Minions heal for {percent}% of what they deal",
  },
};

export const ARENA_MOMENT_WORDS: Record<ArenaMoment, Text> = {
  lethalHit: { ko: "죽을 피해를 받을 때", en: "On a lethal hit" },
  second: { ko: "{seconds}초마다", en: "Every {seconds} s" },
  waveBegan: { ko: "웨이브 시작 시", en: "As a wave begins" },
  rest: { ko: "웨이브가 끝날 때", en: "After a wave" },
  foeDied: { ko: "적이 죽을 때", en: "When an enemy dies" },
  minionDied: { ko: "미니언 사망 시", en: "When a minion dies" },
  eldestDied: { ko: "가장 오래된 미니언 사망 시", en: "When the oldest minion dies" },
  summoned: { ko: "소환 시", en: "On a summon" },
  refined: { ko: "합성 후", en: "After a Refine" },
  exploded: { ko: "폭발 후", en: "After an explosion" },
  formation: { ko: "포메이션 전환 시", en: "On changing formation" },
  corpseGathered: { ko: "시체를 주울 때", en: "On gathering a corpse" },
  heroHit: { ko: "맞았을 때", en: "When you are hit" },
};

export const KILLER_WORDS = {
  minion: { ko: "미니언", en: "a minion" },
  weapon: { ko: "무기", en: "your weapon" },
  explode: { ko: "폭발", en: "Explode" },
} satisfies Record<string, Text>;

export const ARENA_EFFECT_WORDS: Record<ArenaEffectKind, Text> = {
  survive: { ko: "HP {n} 남기고 생존", en: "Survive with {n} HP" },
  blast: { ko: "반경 {radius}에 피해 {n}", en: "Deal {n} within {radius}" },
  cloud: {
    ko: "{cloud}초간 초당 피해 {n}의 구름 (반경 {radius})",
    en: "A cloud deals {n} a second for {cloud} s within {radius}",
  },
  infect: {
    ko: "반경 {radius}의 적을 {poison}초간 중독 (초당 {n})",
    en: "Poison enemies within {radius}, {n} a second for {poison} s",
  },
  execute: {
    ko: "반경 {radius}에서 HP {n} 이하인 적 즉사",
    en: "Kill enemies within {radius} at {n} HP or less",
  },
  repel: { ko: "반경 {radius}의 적을 {n}만큼 밀침", en: "Push enemies within {radius} back by {n}" },
  shield: { ko: "{shield}초간 보호막 {n}", en: "A shield of {n} for {shield} s" },
  heal: { ko: "HP {n} 회복", en: "Heal {n}" },
  bleed: { ko: "HP {n} 소모 (죽지는 않음)", en: "Lose {n} HP, never your last" },
  corpses: { ko: "시체 +{n}", en: "Corpses +{n}" },
  rot: { ko: "시체 -{n}", en: "Lose {n} {n|corpse|corpses}" },
  drop: { ko: "시체 {n}개가 떨어짐", en: "{n} {n|corpse falls|corpses fall}" },
  gather: { ko: "반경 {n}의 시체를 끌어옴", en: "Draw in the corpses within {n}" },
  hasten: { ko: "폭발 대기 시간 -{n}초", en: "Explode is ready {n} s sooner" },
  raise: { ko: "{name} {n}기 무료 소환", en: "Raise {n} {name}, free" },
  thrall: { ko: "{n}초간 {name} 소환 (슬롯 불필요)", en: "A {name} serves for {n} s, in no slot" },
  revive: { ko: "그 미니언이 다시 일어남", en: "It rises again" },
  mend: { ko: "미니언 HP {n}% 회복", en: "Minions heal {n}%" },
  wither: { ko: "미니언 HP -{n}% (죽지는 않음)", en: "Minions lose {n}% HP, never their last" },
  harden: { ko: "살아 있는 미니언의 HP와 공격력 +{n}%", en: "Standing minions gain {n}% HP and attack" },
  rally: {
    ko: "모든 미니언이 공격력의 {n}%로 주변을 침",
    en: "Each minion strikes around it for {n}% of its attack",
  },
};

export const RUN_MOMENT_WORDS: Record<RunMoment, Text> = {
  heroDied: { ko: "내가 죽을 때", en: "When you die" },
};

export const RUN_EFFECT_WORDS: Record<RunEffectKind, Text> = {
  keepGear: { ko: "가장 비싼 장비 {n}개를 지킴", en: "Keep your {n} dearest {n|piece|pieces} of gear" },
};

export const PACE_WORDS = {
  every: { ko: "{n}번마다", en: "every {n} {n|time|times}" },
  turnStart: { ko: "{n}턴마다 턴 시작 시", en: "Every {n} {n|turn|turns}" },
  turnEnd: { ko: "{n}턴마다 턴 종료 시", en: "At the end of every {n} {n|turn|turns}" },
  onceAFight: { ko: "전투당 1회", en: "once a fight" },
  onceAWave: { ko: "웨이브당 1회", en: "once a wave" },
  percent: { ko: "{n}% 확률", en: "{n}% chance" },
  cooldown: { ko: "{n}초에 한 번", en: "at most every {n} s" },
  killedBy: { ko: "{name}에 적이 죽을 때", en: "When {name} kills" },
} satisfies Record<string, Text>;

export const SOURCE_NAMES: Record<GoodSource, Text> = {
  ordinary: { ko: "부장품", en: "Grave good" },
  event: { ko: "사연 있는 부장품", en: "Grave good, with a story" },
  boss: { ko: "양날의 부장품", en: "Double-edged grave good" },
};

export const GOODS_TEXT = {
  inAmbushes: { ko: "[매복]", en: "[Ambush]" },
  notHere: { ko: "여기서는 효과가 없습니다", en: "It does nothing here" },
  shielded: { ko: "막음", en: "Shielded" },
  shield: { ko: "보호막 {n}", en: "Shield {n}" },
  pickOne: { ko: "부장품을 하나 고르세요", en: "Take a grave good" },
  neither: { ko: "두고 간다", en: "Leave them" },
  neitherText: { ko: "아무것도 가져가지 않습니다", en: "Take nothing from this grave" },
  gained: { ko: "부장품: {name}", en: "Grave good: {name}" },
} satisfies Record<string, Text>;
