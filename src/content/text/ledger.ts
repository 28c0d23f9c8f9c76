import type { Text } from "../../core/text";
import type { Feat } from "../ledger/deeds";

export const LEDGER_TEXT = {
  heading: { ko: "장부", en: "The Ledger" },
  opening: { ko: "장부를 펼치는 중…", en: "Opening the Ledger…" },
  unknown: { ko: "???", en: "???" },

  runs: { ko: "지난 런", en: "Runs" },
  runsCaption: {
    ko: "최근 {most}개의 런이 여기에 적힙니다.",
    en: "Your last {most} {most|run is|runs are} written here.",
  },
  noRuns: {
    ko: "아직 적힌 것이 없습니다. 런을 하나 끝내면 첫 줄이 채워집니다.",
    en: "Nothing is written yet. Finish a run, and it fills the first line.",
  },
  won: { ko: "승리", en: "Won" },
  died: { ko: "사망", en: "Died" },
  gaveUp: { ko: "중단", en: "Left" },
  floors: { ko: "{n}개 층", en: "{n} {n|floor|floors}" },
  wave: { ko: "웨이브 {n}", en: "Wave {n}" },
  tally: {
    ko: "처치 {kills} · {time} · 코인 +{coins}",
    en: "{kills} {kills|kill|kills} · {time} · +{coins} {coins|coin|coins}",
  },
  killer: { ko: "사인", en: "Killed by" },
  seed: { ko: "시드", en: "Seed" },
  seedInPlay: { ko: "아직 쓰이고 있어 가려 둡니다", en: "hidden while it is in play" },
  deck: { ko: "덱", en: "Deck" },
  upgrades: { ko: "강화", en: "Upgrades" },
  goods: { ko: "부장품", en: "Grave goods" },
  playSeed: { ko: "이 시드로 시작", en: "Play this seed" },

  bests: { ko: "최고 기록", en: "Bests" },
  bestsCaption: {
    ko: "최고 기록과 누적 기록, 혈통별 승리.",
    en: "Your bests, your totals, and your wins by lineage.",
  },
  noWin: { ko: "승리 없음", en: "No win yet" },
  highestToll: { ko: "이긴 가장 높은 노잣돈", en: "Highest Toll won" },

  deeds: { ko: "업적", en: "Deeds" },
  deedsCaption: {
    ko: "업적 {count}/{total}. 자물쇠가 붙은 업적은 새로운 것을 엽니다.",
    en: "Deeds done: {count} of {total}. One with a lock opens something new.",
  },
  done: { ko: "달성", en: "Done" },
  opens: { ko: "해금: {names}", en: "Opens {names}" },
  deedDone: { ko: "업적 달성: {names}", en: "Deed done: {names}" },
  nextDeed: { ko: "다음 업적: {name} · {task} ({progress})", en: "Next deed: {name} · {task} ({progress})" },
  allDone: { ko: "모든 업적을 달성했습니다", en: "Every deed is done" },
  openedBy: { ko: "업적 「{name}」 달성 시 열립니다: {task}", en: "Opened by the deed {name}: {task}" },

  bestiary: { ko: "적 도감", en: "Bestiary" },
  bestiaryCaption: {
    ko: "만난 적 {count}/{total}. {kills}번 처치하면 기술이 드러납니다.",
    en: "Enemies met: {count} of {total}. After {kills} {kills|kill|kills}, an enemy's moves are shown.",
  },
  unmet: { ko: "아직 만나지 못했습니다.", en: "You have not met this enemy." },
  kills: { ko: "처치 {n}", en: "{n} {n|kill|kills}" },
  killsToKnow: {
    ko: "{n}번 더 처치하면 기술이 드러납니다.",
    en: "Its moves are shown after {n} more {n|kill|kills}.",
  },
  inFights: { ko: "카드 전투 · HP {hp}", en: "In card fights · HP {hp}" },
  inArena: { ko: "아레나 · HP {hp} · 공격력 {attack}", en: "In the arena · HP {hp} · Attack {attack}" },
  atToll: { ko: "{name} (노잣돈)", en: "{name} (Toll)" },

  cards: { ko: "카드", en: "Cards" },
  cardsCaption: { ko: "본 카드 {count}/{total}", en: "Cards seen: {count} of {total}" },
  unseen: { ko: "아직 보지 못한 카드입니다.", en: "You have not seen this card." },

  wares: { ko: "상점", en: "Wares" },
  waresCaption: {
    ko: "모든 모드에서 네크로 코인을 얻습니다. 산 부장품은 런에 나오기 시작합니다.",
    en: "Every mode pays necro coins. A grave good that you buy begins to turn up in your runs.",
  },
  price: { ko: "코인 {n}", en: "{n} {n|coin|coins}" },
  buy: { ko: "구매 · 코인 {n}", en: "Buy for {n}" },
  inPool: { ko: "런에 나옵니다", en: "In your runs" },
  colour: { ko: "군단의 색", en: "Legion colour" },
  colourBlurb: {
    ko: "모든 모드에서 군단이 이 색을 띱니다. 능력은 바뀌지 않습니다.",
    en: "Your legion wears it in every mode. It changes no rule.",
  },
  bareBone: { ko: "맨 뼈", en: "Bare Bone" },
  owned: { ko: "보유", en: "Owned" },
  worn: { ko: "사용 중", en: "Worn" },
  wear: { ko: "사용하기", en: "Wear" },

  fromSeed: { ko: "시드로 시작", en: "From a seed" },
  seedBlurb: {
    ko: "숫자를 {most}자리까지 입력하고 모드를 고르세요. 이 런은 순위표에 오르지 않습니다.",
    en: "Type up to {most} {most|digit|digits} and pick a mode. The run will not be ranked.",
  },
  typeSeed: { ko: "먼저 시드를 입력하세요.", en: "Type a seed first." },
  erase: { ko: "지우기", en: "Erase" },
  seeded: { ko: "시드 {seed} · 순위 제외", en: "Seed {seed} · unranked" },
} satisfies Record<string, Text>;

/** What each feat is called among the bests, and what a deed asks of it. */
// prettier-ignore
export const FEAT_TEXT: Record<Feat, { name: Text; task: Text }> = {
  runs: { name: { ko: "끝낸 런", en: "Runs finished" }, task: { ko: "런 {goal?}회 끝내기", en: "Finish {goal?} {goal|run|runs}" } },
  kills: { name: { ko: "누적 처치", en: "Kills in all" }, task: { ko: "적 {goal?}명 처치", en: "Kill {goal?} {goal|enemy|enemies}" } },
  bosses: { name: { ko: "쓰러뜨린 보스", en: "Bosses felled" }, task: { ko: "보스 {goal?}회 처치", en: "Fell {goal?} {goal|boss|bosses}" } },
  raised: { name: { ko: "일으킨 미니언", en: "Minions raised" }, task: { ko: "미니언 {goal?}기 일으키기", en: "Raise {goal?} {goal|minion|minions}" } },
  deaths: { name: { ko: "죽은 횟수", en: "Deaths" }, task: { ko: "{goal?}번 죽기", en: "Die {goal?} {goal|time|times}" } },
  revenges: { name: { ko: "복수", en: "Revenges" }, task: { ko: "나를 마지막으로 죽인 적 {goal?}회 처치", en: "Kill the enemy that last killed you, {goal?} {goal|time|times}" } },
  poisonedBosses: { name: { ko: "독살한 보스", en: "Bosses poisoned" }, task: { ko: "카드 전투에서 보스를 중독으로 {goal?}회 처치", en: "Kill {goal?} {goal|boss|bosses} with Poison in a card fight" } },
  adventureWins: { name: { ko: "모험 승리", en: "Adventures won" }, task: { ko: "모험이나 하드코어에서 {goal?}회 승리", en: "Win {goal?} {goal|run|runs} of Adventure or Hardcore" } },
  hardcoreWins: { name: { ko: "하드코어 승리", en: "Hardcore wins" }, task: { ko: "하드코어에서 {goal?}회 승리", en: "Win {goal?} {goal|run|runs} of Hardcore" } },
  survivalWins: { name: { ko: "서바이벌 승리", en: "Survival wins" }, task: { ko: "서바이벌에서 {goal?}회 승리", en: "Win {goal?} {goal|run|runs} of Survival" } },
  dailies: { name: { ko: "오늘 밤의 무덤", en: "Tonight's Graves" }, task: { ko: "오늘 밤의 무덤에 {goal?}회 순위 도전", en: "Finish {goal?} ranked {goal|attempt|attempts} at Tonight's Grave" } },
  exploded: { name: { ko: "가장 큰 폭발", en: "Largest Explode" }, task: { ko: "폭발 한 번에 시체 {goal?}구 소모", en: "Spend {goal?} {goal|corpse|corpses} on one Explode" } },
  legion: { name: { ko: "가장 큰 군단", en: "Largest legion" }, task: { ko: "미니언 {goal?}기를 한꺼번에 이끌기", en: "Lead {goal?} {goal|minion|minions} at once" } },
  goodsHeld: { name: { ko: "가장 많은 부장품", en: "Most grave goods" }, task: { ko: "부장품 {goal?}개를 한꺼번에 지니기", en: "Hold {goal?} grave {goal|good|goods} at once" } },
  runKills: { name: { ko: "한 런의 최다 처치", en: "Most kills in a run" }, task: { ko: "한 런에서 적 {goal?}명 처치", en: "Kill {goal?} {goal|enemy|enemies} in one run" } },
  floors: { name: { ko: "가장 많은 층", en: "Most floors" }, task: { ko: "한 런에서 {goal?}개 층 통과", en: "Pass {goal?} {goal|floor|floors} in one run" } },
  wave: { name: { ko: "최고 웨이브", en: "Best wave cleared" }, task: { ko: "웨이브 {goal?} 돌파", en: "Clear wave {goal?}" } },
  adventureToll: { name: { ko: "모험의 노잣돈", en: "Adventure's Toll" }, task: { ko: "노잣돈 {goal?}단계로 모험 승리", en: "Win an Adventure at Toll {goal?}" } },
  survivalToll: { name: { ko: "서바이벌의 노잣돈", en: "Survival's Toll" }, task: { ko: "노잣돈 {goal?}단계로 서바이벌 승리", en: "Win Survival at Toll {goal?}" } },
  lichInCards: { name: { ko: "카드 전투의 리치", en: "A Lich in card fights" }, task: { ko: "카드 전투에서 리치 만들기", en: "Make a Lich in a card fight" } },
  lichInArena: { name: { ko: "아레나의 리치", en: "A Lich in the arena" }, task: { ko: "아레나에서 리치 합성", en: "Refine a Lich in the arena" } },
  lichModes: { name: { ko: "리치를 만든 모드", en: "Modes with a Lich" }, task: { ko: "카드 전투와 아레나에서 각각 리치 합성", en: "Refine a Lich in a card fight, and one in the arena" } },
  lineagesWon: { name: { ko: "승리한 혈통", en: "Lineages that won" }, task: { ko: "혈통 {goal?}개로 승리", en: "Win with {goal?} {goal|lineage|lineages}" } },
  foesMet: { name: { ko: "만난 적", en: "Enemies met" }, task: { ko: "적 {goal?}종 만나기", en: "Meet {goal?} {goal|kind|kinds} of enemy" } },
  cardsSeen: { name: { ko: "본 카드", en: "Cards seen" }, task: { ko: "카드 {goal?}종 보기", en: "See {goal?} different {goal|card|cards}" } },
};

export const TONIGHT_TEXT = {
  heading: { ko: "오늘 밤의 무덤", en: "Tonight's Grave" },
  blurb: {
    ko: "오늘은 모두가 같은 런을 받습니다. 첫 도전만 순위에 오르고, 메타 강화는 꺼집니다.",
    en: "Everyone gets the same run today. Only your first attempt is ranked, and meta upgrades are off.",
  },
  timeLeft: {
    ko: "다음 무덤까지 {hours}시간 {minutes}분",
    en: "The next grave opens in {hours} h {minutes} min",
  },
  ranked: { ko: "순위 도전", en: "Ranked attempt" },
  practice: { ko: "연습 (순위 제외)", en: "Practise, unranked" },
  board: { ko: "오늘의 순위", en: "Today's board" },
  waitForSave: {
    ko: "저장이 다시 될 때까지 순위 도전을 시작할 수 없습니다.",
    en: "The ranked attempt must wait until saving works again.",
  },
  noChoice: { ko: "오늘 밤의 무덤에서는 바꿀 수 없습니다", en: "Tonight's Grave settles that for everyone" },
} satisfies Record<string, Text>;

export const BOARD_TEXT = {
  heading: { ko: "순위표", en: "Boards" },
  dailySurvival: { ko: "오늘: 서바이벌", en: "Tonight: Survival" },
  dailyAdventure: { ko: "오늘: 하드코어", en: "Tonight: Hardcore" },
  endless: { ko: "무한 웨이브", en: "Endless waves" },
  survivalToll: { ko: "노잣돈: 서바이벌", en: "Toll: Survival" },
  adventureToll: { ko: "노잣돈: 모험", en: "Toll: Adventure" },
  loading: { ko: "순위표를 읽는 중…", en: "Reading the board…" },
  stale: {
    ko: "지금은 순위표를 읽을 수 없어 마지막으로 읽은 내용을 보여 줍니다.",
    en: "The board cannot be read just now. This is how it last stood.",
  },
  fresh: { ko: "순위표는 1분쯤마다 새로 읽습니다.", en: "The board is read again about once a minute." },
  nobody: {
    ko: "아직 아무도 없습니다. 첫 이름을 새기세요.",
    en: "Nobody is here yet. Carve the first name.",
  },
  unplaced: { ko: "이 순위표에는 아직 내 기록이 없습니다.", en: "You have no result on this board yet." },
  below: { ko: "{depth}위 밖", en: "{depth}+" },
} satisfies Record<string, Text>;
