import type { Text } from "../../core/text";

export const FIGHT_TEXT = {
  endTurn: { ko: "턴 종료", en: "End Turn" },
  foesTurn: { ko: "적의 턴", en: "Enemy Turn" },
  turn: { ko: "{n}턴", en: "Turn {n}" },
  energy: { ko: "에너지", en: "Energy" },
  mana: { ko: "MP {mp}/{max}\n에너지 +1", en: "MP {mp}/{max}\n+1 Energy" },
  corpses: { ko: "시체 {n}/{max}", en: "Corpses {n}/{max}" },
  slots: { ko: "슬롯 {n}/{max}", en: "Slots {n}/{max}" },
  draw: { ko: "뽑을 카드", en: "Draw" },
  discard: { ko: "버린 카드", en: "Discard" },
  exhausted: { ko: "소멸", en: "Exhausted" },
  buried: { ko: "묻은 카드", en: "Buried" },
  grew: { ko: "{name} 영구히 +{n}", en: "{name} +{n} for good" },
  empowered: { ko: "공격력 +{n}", en: "Attack +{n}" },
  hero: { ko: "네크로맨서", en: "Necromancer" },
  incoming: { ko: "예상 피해 {n}", en: "Incoming {n}" },
  idle: { ko: "지금 써도 효과가 없습니다", en: "It would do nothing now" },
  neverActs: {
    ko: "턴을 끝내면 이 행동은 일어나지 않습니다",
    en: "If you end the turn, this move never comes",
  },
  blocked: { ko: "막음", en: "Blocked" },
  blockGained: { ko: "방어도 +{n}", en: "Block +{n}" },
  corpsesGained: { ko: "시체 +{n}", en: "Corpses +{n}" },
  victory: { ko: "승리", en: "Victory" },
  defeat: { ko: "패배", en: "Defeat" },
  wonIn: { ko: "{n}턴, 잃은 HP {hp}", en: "Turns: {n}, HP lost: {hp}" },
  killedBy: { ko: "사망 원인: {foe} · {attack}", en: "Killed by {foe}: {attack}" },
  quit: { ko: "나가기", en: "Leave" },
  toTitle: { ko: "타이틀로", en: "Title" },
  leave: { ko: "계속", en: "Continue" },
  chooseTarget: { ko: "적을 고르세요", en: "Choose an enemy" },
  /** No longer shown, but overrides files may set it. */
  confirm: { ko: "한 번 더 누르면 사용", en: "Press again to use" },
  use: { ko: "사용", en: "Use" },
  aim: { ko: "대상 고르기", en: "Choose a target" },
  touchHint: {
    ko: "카드를 위로, 또는 적에게 끌어다 놓으세요. 적을 누르면 다음 행동을 알려 줍니다.\n에너지를 다 쓰면 턴 종료. 미니언은 턴이 끝날 때 공격하고, 대신 맞아 줍니다.",
    en: "Drag a card up, or onto an enemy. Tap an enemy to read its next move.\nOut of energy? End the turn: your minions strike, then take the hits for you.",
  },
  hint: {
    ko: "카드를 클릭하거나 적에게 끌어다 놓으세요. 적 머리 위의 숫자가 다음 공격입니다.\n에너지를 다 쓰면 턴 종료. 미니언은 턴이 끝날 때 공격하고, 대신 맞아 줍니다.",
    en: "Click a card, or drag it to an enemy. The number over an enemy is its next attack.\nOut of energy? End the turn: your minions strike, then take the hits for you.",
  },
} satisfies Record<string, Text>;

/** Over the hero for the end of the turn, and on a card or potion for using it. */
export const PERIL_TEXT = {
  certain: { ko: "사망 확정!", en: "You will die!" },
  possible: { ko: "사망 위험!", en: "You may die!" },
} satisfies Record<string, Text>;

export const REFUSAL_TEXT = {
  fightOver: { ko: "전투가 끝났습니다", en: "The fight is over" },
  unknownMove: { ko: "할 수 없는 행동입니다", en: "That is not a move" },
  noSuchCard: { ko: "손에 없는 카드입니다", en: "That card is not in your hand" },
  noSuchPotion: { ko: "없는 포션입니다", en: "You have no such potion" },
  badTarget: { ko: "살아 있는 적을 고르세요", en: "Choose a living enemy" },
  unplayable: { ko: "사용할 수 없는 카드입니다", en: "This card cannot be played" },
  noEnergy: { ko: "에너지 부족", en: "Not enough energy" },
  noCorpses: { ko: "시체 부족", en: "Not enough corpses" },
  noSlot: { ko: "슬롯 부족", en: "No free summon slot" },
  noRecipe: { ko: "합성할 재료나 시체가 부족합니다", en: "No recipe fits your minions and corpses" },
  noMinions: { ko: "희생할 미니언이 없습니다", en: "No minion to sacrifice" },
  tooFewMinions: { ko: "고를 미니언이 부족합니다", en: "Too few minions to choose from" },
  noCard: { ko: "고를 카드가 없습니다", en: "No card to choose" },
  noneSlain: { ko: "되살릴 적의 시체가 없습니다", en: "No slain enemy to raise" },
  mustChoose: { ko: "먼저 선택을 마치세요", en: "Make your choice first" },
  noSuchOption: { ko: "고를 수 없는 것입니다", en: "That is not on offer" },
  noMana: { ko: "MP 부족", en: "No MP left" },
  manaUsed: { ko: "MP는 한 턴에 한 번만 씁니다", en: "MP can be spent once a turn" },
} satisfies Record<string, Text>;

/** The title over the options, by the effect that asks. */
export const QUESTIONS = {
  slay: { ko: "희생할 미니언을 고르세요", en: "Choose a minion to kill" },
  graft: { ko: "물려받을 미니언을 고르세요", en: "Choose a minion to gain its parts" },
  bury: {
    ko: "묻을 카드를 고르세요. 누군가 죽으면 무료로 돌아옵니다",
    en: "Bury a card. It returns free when anything dies",
  },
  cull: { ko: "소멸시킬 카드를 고르세요", en: "Choose a card to exhaust" },
  recall: { ko: "손으로 가져올 카드를 고르세요", en: "Choose a discard to take back" },
  exhume: { ko: "손으로 가져올 카드를 고르세요", en: "Choose an exhausted card to take back" },
  discover: { ko: "카드를 고르세요. 이번 턴에는 무료입니다", en: "Choose a card. It is free this turn" },
  formation: {
    ko: "진형을 고르세요. 바꿀 때까지 유지됩니다",
    en: "Choose a formation. It lasts until changed",
  },
} satisfies Record<string, Text>;

export const QUESTION_TEXT = {
  anyMinion: { ko: "미니언을 고르세요", en: "Choose a minion" },
  minion: { ko: "HP {hp}\n공격 {attack}", en: "HP {hp}\nAttack {attack}" },
  front: { ko: "맨 앞", en: "In front" },
  place: { ko: "앞에서 {n}번째", en: "No. {n} in line" },
  peek: { ko: "전장 보기", en: "See the board" },
  resume: { ko: "선택으로 돌아가기", en: "Back to the choice" },
} satisfies Record<string, Text>;

export const GLOSSARY = {
  bury: {
    ko: "묻은 카드는 적이나 미니언이 죽으면 손으로 돌아오고, 그 턴에는 무료입니다",
    en: "A buried card returns to your hand when an enemy or a minion dies, free for that turn",
  },
  grow: {
    ko: "이 카드의 첫 수치가 모험이 끝날 때까지 커집니다",
    en: "This card's first number grows for the rest of the run",
  },
  turncoat: {
    ko: "슬롯 하나를 차지하고, 자기 기술로 내 편에서 싸웁니다",
    en: "It fills a slot, and makes its own moves for you",
  },
  slain: { ko: "마지막에 죽은 적: {name}", en: "Last slain: {name}" },
  spendsAll: { ko: "남은 에너지를 모두 씁니다", en: "Spends all your energy" },
  turned: { ko: "HP {hp}. 턴 종료 시:", en: "HP {hp}. At turn end:" },
  consort: {
    ko: "쓰러지면 HP를 {n} 잃습니다. 다음 전투에 다시 일어납니다",
    en: "If he falls, you lose {n} HP. He is back for the next fight",
  },
  mortal: {
    ko: "소환한 미니언이 쓰러지면 덱에서 영영 사라집니다",
    en: "Leaves your deck for good if its minion falls",
  },
  exhaust: { ko: "쓰고 나면 이번 전투에서 사라집니다", en: "Gone for this fight once played" },
  ethereal: { ko: "턴이 끝날 때 손에 있으면 소멸합니다", en: "Exhausted if still in hand at turn end" },
  retain: { ko: "턴이 끝나도 손에 남습니다", en: "Stays in hand at turn end" },
  unplayable: { ko: "자리만 차지합니다", en: "It only takes up room" },
  power: { ko: "전투가 끝날 때까지 지속됩니다", en: "Lasts for the whole fight" },
  explode: { ko: "시체를 모두 써서 모든 적을 공격합니다", en: "Spends all corpses to hit every enemy" },
  sacrifice: { ko: "맨 앞의 미니언이 죽습니다", en: "Your front minion dies" },
  curse: { ko: "내야만 손에서 사라집니다", en: "Play it to be rid of it" },
  refinesTo: { ko: "지금 합성하면", en: "Refines now into" },
  recipe: { ko: "{name}: {from}, 시체 {n}", en: "{name}: {from}, {n} {n|corpse|corpses}" },
  minion: { ko: "HP {hp}, 공격 {attack}, 슬롯 {slots}", en: "HP {hp}, attack {attack}, slots {slots}" },
  front: { ko: "턴 종료 시 맨 앞의 적을 공격", en: "At turn end, hits the front enemy" },
  weakest: { ko: "턴 종료 시 HP가 가장 낮은 적을 공격", en: "At turn end, hits the weakest enemy" },
  all: { ko: "턴 종료 시 모든 적을 공격", en: "At turn end, hits every enemy" },
  after: { ko: "공격 후: {effects}", en: "Then: {effects}" },
  slots: {
    ko: "미니언은 슬롯을 차지하고, 앞에서부터 적의 공격을 대신 맞습니다.",
    en: "Minions fill slots, and take enemy attacks for you, front one first.",
  },
  defense: { ko: "방어력 {n}: 맞을 때마다 피해 -{n}", en: "Defense {n}: each hit deals {n} less" },
  corpses: {
    ko: "적을 죽이면 시체를 얻습니다. 시체로 소환, 합성, 폭발을 합니다.",
    en: "Kills give corpses. Cards spend them to raise, refine and explode.",
  },
} satisfies Record<string, Text>;

export const BROWSER_TEXT = {
  empty: { ko: "카드가 없습니다", en: "No cards" },
  close: { ko: "닫기", en: "Close" },
  previous: { ko: "이전", en: "Previous" },
  next: { ko: "다음", en: "Next" },
} satisfies Record<string, Text>;
