import type { Text } from "../../core/text";
import type { NodeKind } from "../../content/run/acts";

export const BAR_TEXT = {
  rank: { ko: "Lv.{level} {title}", en: "Lv.{level} {title}" },
  act: { ko: "{act}막 지도", en: "Act {act} map" },
  floor: { ko: "{floor}/{floors}층", en: "Floor {floor}/{floors}" },
  deck: { ko: "덱 {count}", en: "Deck {count}" },
  deckTitle: { ko: "내 덱", en: "Your deck" },
  gear: { ko: "장비", en: "Gear" },
  menu: { ko: "메뉴", en: "Menu" },
  noQuest: { ko: "퀘스트 없음", en: "No quest" },
  findQuest: { ko: "퀘스트는 지도의 두루마리에서 받습니다.", en: "Scrolls on the map offer quests." },
  waiting: { ko: "서버의 응답을 기다리는 중…", en: "Waiting for the server…" },
} satisfies Record<string, Text>;

export const MENU_TEXT = {
  back: { ko: "돌아가기", en: "Back" },
  resume: { ko: "계속하기", en: "Keep playing" },
  toTitle: { ko: "타이틀로", en: "Back to title" },
  waits: {
    ko: "타이틀로 나가도 여정은 그대로 남아, 이어서 할 수 있습니다.",
    en: "The run waits for you while you are at the title.",
  },
  giveUp: { ko: "포기하기", en: "Give up" },
  giveUpTitle: { ko: "여정을 포기할까요?", en: "Give up this run?" },
  giveUpWarning: {
    ko: "덱, 장비, 골드가 모두 사라지며 되돌릴 수 없습니다.",
    en: "Your deck, gear and gold will be gone for good.",
  },
  giveUpCoins: { ko: "지금까지 번 네크로 코인은 받습니다.", en: "You keep the necro coins earned so far." },
} satisfies Record<string, Text>;

export const MAP_TEXT = {
  heading: { ko: "{act}막 · {name}", en: "Act {act} · {name}" },
  choose: {
    ko: "빛나는 곳 중 하나를 고르세요. 길 끝의 보스: {boss}",
    en: "Choose a glowing place. At the end of the road: {boss}",
  },
  wayBack: {
    ko: "금빛 길을 따라 돌아가세요. 붉게 빛나는 곳을 누르면 쓰러진 곳에서 바로 다시 싸웁니다.",
    en: "Follow the gold path back. Pick the red place to fight again where you fell.",
  },
  looking: {
    ko: "지도를 보는 중입니다. 위의 지도 버튼을 다시 누르면 돌아갑니다.",
    en: "Only looking. Press the map button above again to go back.",
  },
  legend: {
    ko: "아래의 범례를 누르면 설명이 나옵니다.",
    en: "Press the legend to learn each kind of place.",
  },
  wounds: { ko: "다시 만날 적의 HP: {foes}", en: "HP when you meet again: {foes}" },
  ambushLeft: {
    ko: "다음에는 {seconds}초만 버티면 됩니다.",
    en: "Next time you need only last {seconds} s.",
  },
  seconds: { ko: "{seconds}초", en: "{seconds} s" },
  consort: { ko: "{name}: HP {hp}, 공격력 {attack}", en: "{name} has {hp} HP and {attack} attack." },
  entering: { ko: "전투를 준비하는 중…", en: "The battle is about to begin…" },
  openShop: {
    ko: "이곳의 상점은 새로운 곳에 들어서기 전까지 열려 있습니다.",
    en: "The shop here stays open until you enter a new place.",
  },
  passed: {
    ko: "이미 지나온 곳입니다. 보상은 다시 나오지 않습니다.",
    en: "Already cleared. It pays nothing twice.",
  },
} satisfies Record<string, Text>;

export const NODE_BLURBS: Record<NodeKind, Text> = {
  town: { ko: "HP와 MP를 채우고 장비와 카드를 삽니다.", en: "Refills HP and MP, and sells gear and cards." },
  fight: {
    ko: "카드 전투. 골드, 경험치, 카드 한 장을 얻습니다.",
    en: "A card fight for gold, XP and a card.",
  },
  elite: {
    ko: "강한 적과의 카드 전투. 골드 세 배와 좋은 장비를 줍니다.",
    en: "A hard card fight for triple gold and fine gear.",
  },
  ambush: {
    ko: "직접 움직이며 싸우는 실시간 전투 한 웨이브. 카드와 장비를 줍니다.",
    en: "One wave of real-time battle, for a card and a piece of gear.",
  },
  rest: { ko: "HP를 회복하거나 카드 한 장을 강화합니다.", en: "Heal, or upgrade a card." },
  shop: {
    ko: "장비, 카드, 포션을 사고 카드를 제거합니다.",
    en: "Buy gear, cards and potions, or remove a card.",
  },
  treasure: { ko: "세 가지 보물 중 하나를 가집니다.", en: "Take one of three prizes." },
  quest: {
    ko: "여러 층에 걸친 의뢰를 받고, 끝내면 보상을 얻습니다.",
    en: "Take on a task over several floors, for a reward.",
  },
  event: {
    ko: "길가에서 누군가를, 혹은 무언가를 만납니다.",
    en: "Someone by the wayside, or something. You choose.",
  },
  boss: { ko: "쓰러뜨리면 이 막이 끝납니다.", en: "Defeat it to end the act." },
};

export const THING_TEXT = {
  gearKind: { ko: "{rarity} {slot} · Lv.{level}", en: "{rarity} {slot} · Lv.{level}" },
  power: { ko: "전투력", en: "Power" },
  against: { ko: "괄호: {name} 대비", en: "(Against your {name})" },
  capped: { ko: "상한 적용 전 {own}", en: "capped from {own}" },
  sameAsWorn: { ko: "같은 장비를 입고 있습니다", en: "You wear one of these" },
  emptySlot: { ko: "비어 있는 슬롯입니다", en: "This slot is empty" },
  card: { ko: "카드", en: "Card" },
  build: { ko: "{build}입니다", en: "One of the {build}" },
  strays: {
    ko: "가져가면 보상이 더는 {build}를 따르지 않습니다",
    en: "With it, offers stop favouring {build}",
  },
  potion: { ko: "포션", en: "Potion" },
  ward: { ko: "가호", en: "Ward" },
  potionKind: { ko: "포션 · 카드 전투 중에 사용", en: "Potion · used in card fights" },
  wardKind: { ko: "죽음에 대비하는 가호", en: "A ward against death" },
  gold: { ko: "골드 {amount}", en: "{amount} gold" },
  maxHp: { ko: "최대 HP +{amount}", en: "+{amount} max HP" },
  goldUse: { ko: "마을과 상점에서 씁니다.", en: "Spend it in towns and shops." },
  wholeRun: { ko: "이번 여정 내내 유지됩니다.", en: "Lasts for the whole run." },
  anyGear: { ko: "장비", en: "gear" },
  gearLoot: { ko: "{rarity} {slot}", en: "{rarity} {slot}" },
  cardLoot: { ko: "{rarity} 카드", en: "{rarity} card" },
  upgradedLoot: { ko: "강화된 {rarity} 카드", en: "Upgraded {rarity} card" },
} satisfies Record<string, Text>;

export const STOP_TEXT = {
  weaponFigures: {
    ko: "피해 {damage}\n사거리 {range}\n{every}초마다 공격",
    en: "Damage {damage}\nRange {range}\nAttacks every {every} s",
  },
  weaponHeading: { ko: "혈통과 무기를 고르세요", en: "Choose your lineage and weapon" },
  weaponCaption: {
    ko: "무기를 고르면 출발합니다. 무기는 실시간 전투인 매복에서만 씁니다.",
    en: "Choosing a weapon starts the run. You wield it only in ambushes, the real-time battles.",
  },
  choose: { ko: "선택", en: "Choose" },
  restCaption: {
    ko: "모닥불 곁에서 MP가 가득 찼습니다. 한 가지를 할 수 있습니다.",
    en: "The fire has refilled your MP. There is time for one thing.",
  },
  heal: { ko: "회복", en: "Heal" },
  healing: { ko: "HP를 {amount} 회복합니다.", en: "Regain {amount} HP." },
  unhurt: { ko: "HP가 이미 가득 차 있습니다", en: "Your HP is already full" },
  healingResets: { ko: "퀘스트 진행도가 0으로 돌아갑니다!", en: "This sets your quest back to 0!" },
  upgrade: { ko: "강화", en: "Upgrade" },
  upgrading: {
    ko: "카드 한 장을 이번 여정 내내 강화합니다. 정하기 전에 미리 볼 수 있습니다.",
    en: "Improve one card for the rest of the run. You see the result before you decide.",
  },
  pickCard: { ko: "카드 고르기", en: "Pick a card" },
  pickUpgrade: { ko: "강화할 카드를 고르세요", en: "Pick a card to upgrade" },
  upgradeCaption: {
    ko: "왼쪽 카드가 오른쪽 카드로 바뀝니다.",
    en: "The card on the left becomes the one on the right.",
  },
  moveOn: { ko: "그냥 떠나기", en: "Move on" },
  questCaption: {
    ko: "퀘스트 중에 죽으면 이곳에서 부활합니다. 퀘스트는 막이 끝나면 사라집니다.",
    en: "While you hold a quest, you revive here. It lapses when the act ends.",
  },
  questHardcore: {
    ko: "퀘스트는 한 번에 하나이며, 막이 끝나면 사라집니다.",
    en: "You hold one quest at a time. It lapses when the act ends.",
  },
  questReplaces: {
    ko: "새 퀘스트를 받으면 진행 중인 퀘스트({name})는 사라집니다.",
    en: "Taking one drops your current quest, {name}.",
  },
  questReward: { ko: "보상 (하나 선택)", en: "Reward (pick one)" },
  accept: { ko: "수락", en: "Accept" },
} satisfies Record<string, Text>;

export const REWARD_TEXT = {
  won: { ko: "전리품", en: "Spoils" },
  questDone: { ko: "퀘스트 완료: {name}", en: "Quest complete: {name}" },
  levelUp: { ko: "레벨 업! Lv.{level}", en: "Level up! Lv.{level}" },
  pickOne: { ko: "하나를 고르세요", en: "Choose one" },
  recovered: { ko: "HP와 MP를 모두 회복했습니다.", en: "Your HP and MP are full again." },
  take: { ko: "가져가기", en: "Take" },
  takeAndWear: { ko: "가져가서 장착", en: "Take and wear" },
  taken: { ko: "획득!", en: "Taken!" },
  previous: { ko: "이전 보상", en: "Previous reward" },
  next: { ko: "다음 보상 ({count}개 남음)", en: "Next reward ({count} more)" },
  skip: { ko: "받지 않고 떠나기", en: "Leave it" },
  leaveTitle: { ko: "받지 않은 보상을 두고 갈까요?", en: "Leave the other rewards behind?" },
  stillOpen: { ko: "받지 않은 보상 {count}개", en: "{count} {count|reward|rewards} not taken" },
  proceed: { ko: "계속", en: "Continue" },
} satisfies Record<string, Text>;

export const SHOP_TEXT = {
  pedlar: { ko: "떠돌이 상인", en: "The Pedlar" },
  caption: {
    ko: "물건을 누르면 오른쪽에 설명이 나옵니다. 위쪽 화살표는 지금보다 강한 장비입니다.",
    en: "Pick a ware to read about it. An up arrow marks gear stronger than yours.",
  },
  buy: { ko: "구매 · {price}", en: "Buy · {price}" },
  buyAndWear: { ko: "구매 후 장착 · {price}", en: "Buy and wear · {price}" },
  buyForBag: { ko: "가방에 넣기 · {price}", en: "Buy as a spare · {price}" },
  sellGear: { ko: "판매 · 장비", en: "Sell · Gear" },
  autoBuy: { ko: "자동 구매", en: "Auto-buy" },
  autoBuyAbout: {
    ko: "가방의 예비 장비를 먼저 입고, 남은 빈 슬롯은 골드로 살 수 있는 최고의 세트로 채웁니다. 골드를 모두 쓸 수도 있습니다.",
    en: "Puts on spare gear from your bag, then fills the other empty slots with the best set you can afford. It may spend all your gold.",
  },
  removal: { ko: "카드 제거 · {price}", en: "Remove a card · {price}" },
  pickRemoval: { ko: "제거할 카드를 고르세요", en: "Pick a card to remove" },
  removeTitle: { ko: "이 카드를 덱에서 없앨까요?", en: "Remove this card from your deck?" },
  recover: { ko: "쉬운 전투", en: "Easy fight" },
  recoverAbout: {
    ko: "약한 적과 싸워 골드와 경험치를 조금 법니다. 빈 슬롯을 채울 골드가 없을 때만 할 수 있고, 이기면 HP와 MP가 가득 찹니다. 카드는 나오지 않습니다.",
    en: "Fight a weak enemy for a little gold and XP, while you have an empty slot and cannot fill it. A win refills HP and MP, and gives no card.",
  },
  leave: { ko: "지도로", en: "To the map" },
} satisfies Record<string, Text>;

export const RECKONING_TEXT = {
  name: { ko: "청산", en: "The Reckoning" },
  button: { ko: "청산 · +{gold}", en: "Reckoning · +{gold}" },
  about: {
    ko: "쉬운 전투 한 번. 잃은 장비의 판매가인 {gold} 골드를 받습니다. 새로운 곳에 들어서면 기회가 사라집니다.",
    en: "One easy fight for {gold} gold, which your lost gear would have sold for. It lapses once you enter a place.",
  },
  refit: { ko: "장비 다시 맞추기", en: "Refit" },
  refitAbout: {
    ko: "부활할 때 산 장비를 제값에 반품하고, 가진 골드를 모두 들여 최고의 세트를 삽니다.",
    en: "Return what the revival bought, at cost, and buy the best set that all your gold allows.",
  },
  refitFigures: {
    ko: "전투력 {power}에서 {newPower}\n남는 골드 {gold}",
    en: "Power {power} becomes {newPower}\nGold left: {gold}",
  },
  refunded: { ko: "반품한 장비: {gold} 골드", en: "Returned gear paid {gold} gold." },
  keepGold: { ko: "골드로 갖고 있기", en: "Keep the gold" },
} satisfies Record<string, Text>;

export const GEAR_TEXT = {
  heading: { ko: "장비와 가방", en: "Gear and bag" },
  caption: {
    ko: "죽으면 입고 있던 장비는 잃지만, 가방 속 장비는 남습니다.",
    en: "A death takes what you wear. What is in the bag stays.",
  },
  hardcoreCaption: { ko: "장비를 누르면 오른쪽에 설명이 나옵니다.", en: "Pick a piece to read about it." },
  worn: { ko: "착용 중", en: "Worn" },
  bag: { ko: "가방 {count}/{most}", en: "Bag {count}/{most}" },
  supplies: { ko: "포션과 가호", en: "Potions and wards" },
  notHeld: { ko: "가지고 있지 않습니다", en: "You do not have it" },
  nothingHere: { ko: "전투 보상이나 상점에서 얻을 수 있습니다.", en: "Battles and shops can fill it." },
  empty: { ko: "비어 있음", en: "Empty" },
  equip: { ko: "장착", en: "Wear" },
  unequip: { ko: "가방에 넣기", en: "Put in the bag" },
  sell: { ko: "판매 · {price}", en: "Sell · {price}" },
  discard: { ko: "버리기", en: "Throw away" },
  discardTitle: { ko: "버릴까요? 되돌릴 수 없습니다.", en: "Throw it away for good?" },
} satisfies Record<string, Text>;

export const UNDO_TEXT = {
  undo: { ko: "판매 취소 · {price}", en: "Undo sale · {price}" },
  pick: { ko: "판매 취소 ({count})", en: "Undo a sale ({count})" },
  heading: { ko: "판매 취소", en: "Undo a sale" },
  caption: {
    ko: "상점을 떠나기 전에는 판 값 그대로 되살 수 있습니다.",
    en: "Until you leave the shop, you can buy these back for what you were paid.",
  },
  earlier: { ko: "이전 판매", en: "Earlier sales" },
} satisfies Record<string, Text>;

export const DEATH_TEXT = {
  heading: { ko: "YOU DIED", en: "YOU DIED" },
  rank: { ko: "Level {level} {title}", en: "Level {level} {title}" },
  cause: { ko: "사망 원인: {killer} · {attack}", en: "Cause of death: {killer} · {attack}" },
  lost: { ko: "장비 상실: {count}개", en: "Gear lost: {count}" },
  woreNothing: { ko: "잃을 장비가 없었습니다", en: "You had none to lose" },
  kept: { ko: "{ward}: {name} 보존", en: "{ward} kept {name}" },
  gold: { ko: "보유 골드: {gold}", en: "Gold held: {gold}" },
  place: {
    ko: "부활 위치: {place} · 덱, 가방, 경험치는 그대로입니다",
    en: "You revive at: {place} · your deck, bag and XP stay",
  },
  revive: { ko: "부활하기", en: "Revive" },
} satisfies Record<string, Text>;

export const RECEIPT_TEXT = {
  revived: { ko: "부활 · {place}", en: "Revived · {place}" },
  restored: {
    ko: "HP와 MP를 모두 회복하고, 구할 수 있는 최고의 장비를 입었습니다.",
    en: "HP and MP are full, and you wear the best gear that could be had.",
  },
  bought: { ko: "자동 구매 영수증", en: "Auto-buy receipt" },
  fromBag: { ko: "가방에서", en: "From the bag" },
  kept: { ko: "그대로", en: "Kept" },
  unfilled: { ko: "골드 부족", en: "Too little gold" },
  total: { ko: "합계", en: "Total" },
  remaining: { ko: "남은 골드", en: "Gold left" },
  toShop: { ko: "상점으로", en: "To the shop" },
} satisfies Record<string, Text>;

export const RESULT_TEXT = {
  victory: { ko: "승리!", en: "VICTORY!" },
  abandoned: { ko: "여정의 끝", en: "The road ends" },
  triumph: {
    ko: "새벽은 오지 않았습니다. 이제 죽은 자들이 성채를 지킵니다.",
    en: "Dawn never came. The dead keep the citadel now.",
  },
  gaveUp: {
    ko: "{act}막 {floor}층에서 삽을 내려놓았습니다.",
    en: "You laid down your spade on floor {floor} of act {act}.",
  },
  gaveUpInTown: {
    ko: "{act}막 마을에서 삽을 내려놓았습니다.",
    en: "You laid down your spade in the town of act {act}.",
  },
  gaveUpAtBoss: {
    ko: "{act}막 보스 앞에서 삽을 내려놓았습니다.",
    en: "You laid down your spade before the boss of act {act}.",
  },
  floors: { ko: "통과한 층", en: "Floors" },
  bosses: { ko: "보스", en: "Bosses" },
  kills: { ko: "처치", en: "Kills" },
  quests: { ko: "퀘스트", en: "Quests" },
  deaths: { ko: "사망", en: "Deaths" },
  coins: { ko: "네크로 코인 +{coins}", en: "+{coins} necro {coins|coin|coins}" },
  tollPaid: { ko: "노잣돈 {next}단계에 도전할 자격을 얻었습니다", en: "You have earned Toll {next}" },
  tollUnpaid: {
    ko: "다음 단계는 사망 {most}회 이하로 이겨야 열립니다",
    en: "The next Toll takes a win with at most {most} {most|death|deaths}",
  },
  restart: { ko: "다시 시작", en: "Start again" },
} satisfies Record<string, Text>;

export const ADVENTURE_HINTS = {
  town: {
    ko: "골드로 장비부터 갖추세요. 자동 구매가 빈 슬롯을 채워 줍니다. 준비되면 지도로!",
    en: "Gear up first: Auto-buy fills your empty slots. Then head to the map.",
  },
  map: {
    ko: "선을 따라 한 층씩 오른쪽으로 나아갑니다. 빛나는 곳을 눌러 출발하세요.",
    en: "You move right along the lines, a floor at a time. Press a glowing place to set out.",
  },
  afterRevival: {
    ko: "떠나기 전에 청산을 하세요. 쉬운 전투 한 번으로 잃은 장비 값의 일부를 돌려받습니다.",
    en: "Take the Reckoning before you go: one easy fight pays back part of your lost gear.",
  },
} satisfies Record<string, Text>;
