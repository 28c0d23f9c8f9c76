import type { StatusDef } from "./types";

/** Every buff, debuff and power, the hero's and the foes' alike. */
export const STATUSES: Record<string, StatusDef> = {
  strength: { name: { ko: "힘", en: "Strength" }, text: { ko: "공격 피해 +{n}", en: "Attacks deal +{n}" } },
  dexterity: {
    name: { ko: "민첩", en: "Dexterity" },
    text: { ko: "카드 방어도 +{n}", en: "Cards give +{n} Block" },
  },
  weak: {
    name: { ko: "약화", en: "Weak" },
    harmful: true,
    text: { ko: "{n}턴 동안 공격 피해 -25%", en: "Attacks deal 25% less. Turns left: {n}" },
  },
  vulnerable: {
    name: { ko: "취약", en: "Vulnerable" },
    harmful: true,
    text: { ko: "{n}턴 동안 받는 공격 피해 +50%", en: "Takes 50% more from attacks. Turns left: {n}" },
  },
  frail: {
    name: { ko: "손상", en: "Frail" },
    harmful: true,
    text: { ko: "{n}턴 동안 카드 방어도 -25%", en: "Cards give 25% less Block. Turns left: {n}" },
  },
  poison: {
    name: { ko: "중독", en: "Poison" },
    harmful: true,
    text: {
      ko: "턴 시작 시 방어도를 무시하고 HP -{n}, 그 뒤 1 감소",
      en: "Loses {n} HP through Block as its turn starts, then falls by 1",
    },
  },
  undying: {
    name: { ko: "불사", en: "Undying" },
    text: { ko: "죽을 피해를 받으면 HP 1로 생존 (1회)", en: "Survive one lethal hit with 1 HP" },
  },
  fervor: { name: { ko: "광란", en: "Fervor" }, text: { ko: "미니언 공격력 +{n}", en: "Minions deal +{n}" } },
  ranks: { name: { ko: "대열", en: "Ranks" }, text: { ko: "소환 슬롯 +{n}", en: "Summon slots +{n}" } },
  volatile: {
    name: { ko: "인화성", en: "Volatile" },
    text: { ko: "폭발 피해 시체당 +{n}", en: "Explosions deal +{n} per corpse" },
  },
  bulwark: {
    name: { ko: "성벽", en: "Bulwark" },
    text: { ko: "방어도가 사라지지 않음", en: "Block is kept between turns" },
  },
  ward: {
    name: { ko: "축복", en: "Blessing" },
    text: { ko: "해로운 효과를 {n}번 무효화", en: "Shrugs off a harmful status. Uses left: {n}" },
  },
  veil: {
    name: { ko: "장막", en: "Veil" },
    text: { ko: "다음 {n}번의 피해를 1로 줄임", en: "A hit on it deals only 1. Uses left: {n}" },
  },
  plating: {
    name: { ko: "철갑", en: "Plating" },
    text: { ko: "맞을 때마다 피해 -{n} (중독 제외)", en: "Each hit deals {n} less; Poison ignores it" },
  },
  phalanx: {
    name: { ko: "방어 진형", en: "Phalanx" },
    text: { ko: "미니언이 받는 피해 -{n}", en: "Each hit on a minion deals {n} less" },
  },
  charge: {
    name: { ko: "돌격 진형", en: "Charge" },
    text: { ko: "미니언 공격력 +{n}", en: "Minions deal +{n}" },
  },
  circle: {
    name: { ko: "원형 진형", en: "Circle" },
    trigger: {
      on: "minionDied",
      effects: [
        { kind: "corpses", amount: 1 },
        { kind: "block", amount: 2 },
      ],
    },
  },
  refrain: {
    name: { ko: "후렴", en: "Refrain" },
    text: {
      ko: "죽은 뒤 시체를 쓰지 않으면 {n}턴 뒤 HP 절반으로 부활",
      en: "{n} {n|turn|turns} after dying it returns at half HP, unless you spend a corpse",
    },
  },
  returning: {
    name: { ko: "부활까지", en: "Returns in" },
    text: {
      ko: "{n}턴. 시체 하나를 쓰거나 남은 적을 모두 쓰러뜨리면 막습니다",
      en: "{n} {n|turn|turns}. Spend a corpse, or fell the rest, to stop it",
    },
  },
  insight: {
    name: { ko: "통찰", en: "Insight" },
    trigger: { on: "turnStart", effects: [{ kind: "draw", amount: 1 }] },
  },
  lichdom: {
    name: { ko: "리치의 길", en: "Lichdom" },
    trigger: { on: "turnStart", effects: [{ kind: "energy", amount: 1 }] },
  },
  muster: {
    name: { ko: "소집", en: "Muster" },
    trigger: { on: "turnStart", effects: [{ kind: "raise", id: "skeletonWarrior", amount: 1 }] },
  },
  graveyard: {
    name: { ko: "공동묘지", en: "Graveyard" },
    trigger: { on: "turnStart", effects: [{ kind: "corpses", amount: 1 }] },
  },
  miasma: {
    name: { ko: "독기", en: "Miasma" },
    trigger: { on: "turnStart", effects: [{ kind: "status", id: "poison", amount: 1, to: "all" }] },
  },
  boneArmor: {
    name: { ko: "갑옷", en: "Armor" },
    trigger: { on: "turnEnd", effects: [{ kind: "block", amount: 1 }] },
  },
  pyre: {
    name: { ko: "장작더미", en: "Pyre" },
    trigger: { on: "turnEnd", effects: [{ kind: "damage", amount: 1, to: "all", per: "corpses" }] },
  },
  boneWard: {
    name: { ko: "뼈의 가호", en: "Bone Ward" },
    trigger: { on: "minionRaised", effects: [{ kind: "block", amount: 1 }] },
  },
  deathRattle: {
    name: { ko: "단말마", en: "Death Rattle" },
    trigger: { on: "minionDied", effects: [{ kind: "damage", amount: 1, to: "all" }] },
  },
  aftermath: {
    name: { ko: "잔해", en: "Aftermath" },
    trigger: { on: "exploded", effects: [{ kind: "corpses", amount: 1 }] },
  },
  chainReaction: {
    name: { ko: "연쇄 폭발", en: "Chain Blast" },
    trigger: { on: "foeDied", effects: [{ kind: "damage", amount: 1, to: "all" }] },
  },
  contagion: {
    name: { ko: "전염", en: "Contagion" },
    trigger: {
      on: "foeDied",
      effects: [{ kind: "status", id: "poison", amount: 1, to: "all", per: "poison" }],
    },
  },
  venom: {
    name: { ko: "맹독", en: "Venom" },
    trigger: { on: "attackPlayed", effects: [{ kind: "status", id: "poison", amount: 1 }] },
  },
  thorns: {
    name: { ko: "가시", en: "Thorns" },
    trigger: { on: "attacked", effects: [{ kind: "damage", amount: 1 }] },
  },
  zeal: {
    name: { ko: "광신", en: "Zeal" },
    trigger: { on: "turnEnd", effects: [{ kind: "status", id: "strength", amount: 1 }] },
  },
  weary: {
    name: { ko: "탈진", en: "Weary" },
    trigger: { on: "turnStart", effects: [{ kind: "loseHp", amount: 1 }] },
  },
  regrowth: {
    name: { ko: "재생", en: "Regrowth" },
    trigger: { on: "turnEnd", effects: [{ kind: "heal", amount: 1 }] },
  },
  vengeance: {
    name: { ko: "복수심", en: "Vengeance" },
    trigger: { on: "foeDied", effects: [{ kind: "status", id: "strength", amount: 1 }] },
  },
  witchbane: {
    name: { ko: "마녀 사냥", en: "Witchbane" },
    trigger: { on: "skillPlayed", effects: [{ kind: "status", id: "strength", amount: 1 }] },
  },
  abhorrence: {
    name: { ko: "혐오", en: "Abhorrence" },
    trigger: { on: "minionRaised", effects: [{ kind: "status", id: "strength", amount: 1 }] },
  },
  parry: {
    name: { ko: "받아넘기기", en: "Parry" },
    trigger: { on: "attackPlayed", effects: [{ kind: "block", amount: 1 }] },
  },
  martyr: {
    name: { ko: "순교", en: "Martyr" },
    trigger: { on: "died", effects: [{ kind: "heal", amount: 1, to: "allies" }] },
  },
  flare: {
    name: { ko: "불씨", en: "Last Spark" },
    trigger: { on: "died", effects: [{ kind: "damage", amount: 1 }] },
  },
  unquiet: {
    name: { ko: "들끓는 땅", en: "Unquiet Soil" },
    trigger: { on: "cardBuried", effects: [{ kind: "corpses", amount: 2 }] },
  },
  urn: {
    name: { ko: "유골함", en: "Urn" },
    trigger: {
      on: "cardExhausted",
      effects: [
        { kind: "corpses", amount: 1 },
        { kind: "block", amount: 2 },
      ],
    },
  },
  corpseLight: {
    name: { ko: "도깨비불", en: "Corpse Light" },
    trigger: { on: "corpsesSpent", effects: [{ kind: "damage", amount: 1, to: "front" }] },
  },
  hoard: {
    name: { ko: "매장한 시체", en: "Buried Dead" },
    trigger: {
      on: "blockBroken",
      effects: [
        { kind: "corpses", amount: 2 },
        { kind: "dispel", id: "hoard", amount: 1 },
      ],
    },
  },
  incorrupt: {
    name: { ko: "불후", en: "Incorrupt" },
    trigger: { on: "turnEnd", effects: [{ kind: "shed", amount: 1 }] },
  },
  richCorpse: {
    name: { ko: "성한 시체", en: "Rich Corpse" },
    trigger: { on: "died", effects: [{ kind: "corpses", amount: 1, to: "target" }] },
  },
  keening: {
    name: { ko: "곡소리", en: "Keening" },
    trigger: { on: "died", effects: [{ kind: "status", id: "weak", amount: 1 }] },
  },
  carrion: {
    name: { ko: "썩은 고기", en: "Carrion" },
    trigger: { on: "minionDied", effects: [{ kind: "status", id: "strength", amount: 1 }] },
  },
  snares: {
    name: { ko: "덫", en: "Snares" },
    trigger: { on: "minionRaised", effects: [{ kind: "smite", amount: 1 }] },
  },
  temper: {
    name: { ko: "울화", en: "Temper" },
    trigger: { on: "hurt", effects: [{ kind: "status", id: "strength", amount: 1 }] },
  },
  brittle: {
    name: { ko: "균열", en: "Brittle" },
    trigger: { on: "blockBroken", effects: [{ kind: "status", id: "vulnerable", amount: 1, to: "self" }] },
  },
  censure: {
    name: { ko: "검열", en: "Censure" },
    trigger: { on: "powerPlayed", effects: [{ kind: "status", id: "strength", amount: 1 }] },
  },
  stoked: {
    name: { ko: "불 지피기", en: "Stoked" },
    trigger: { on: "corpsesSpent", effects: [{ kind: "status", id: "strength", amount: 1 }] },
  },
  annals: {
    name: { ko: "연대기", en: "Annals" },
    trigger: { on: "shuffled", effects: [{ kind: "status", id: "strength", amount: 1 }] },
  },
};
