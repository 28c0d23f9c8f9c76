import type { Text } from "../../core/text";

export const ARENA_TEXT = {
  chooseWeapon: { ko: "무기를 고르세요", en: "Choose your weapon" },
  weaponFigures: {
    ko: "피해 {damage} · 사거리 {range} · {every}초마다",
    en: "Damage {damage} · Range {range} · Every {every} s",
  },
  back: { ko: "돌아가기", en: "Back" },
  moveToBegin: { ko: "움직이면 시작합니다", en: "Move to begin" },
  waiting: { ko: "서버를 기다리는 중…", en: "Waiting for the server…" },

  corpses: { ko: "Corpse {count}/{most}", en: "Corpses {count}/{most}" },
  minions: { ko: "미니언 {count}/{most}", en: "Minions {count}/{most}" },
  minionsInSlots: { ko: "미니언 {count} · 슬롯 {used}/{most}", en: "Minions {count} · Slots {used}/{most}" },
  level: { ko: "Lv.{level}", en: "Lv {level}" },
  wave: { ko: "웨이브 {wave}", en: "Wave {wave}" },
  waveLeft: { ko: "{seconds}초 남음", en: "{seconds} s to go" },
  restLeft: { ko: "휴식 {seconds}초", en: "Rest: {seconds} s" },
  slayBoss: { ko: "보스를 쓰러뜨리세요", en: "Slay the boss" },
  summon: { ko: "소환", en: "Summon" },
  refine: { ko: "합성", en: "Refine" },
  explode: { ko: "시체 폭발", en: "Explode" },
  change: { ko: "전환", en: "Change" },
  seconds: { ko: "{seconds}초", en: "{seconds} s" },
  rightClick: { ko: "우클릭", en: "Right click" },
  cost: { ko: "Corpse: {count}", en: "Corpses: {count}" },
  recipeCost: { ko: "시체 {count} · {seconds}초", en: "{count} {count|corpse|corpses} · {seconds} s" },

  waveCleared: { ko: "웨이브 {wave} 클리어", en: "Wave {wave} cleared" },
  bossComes: { ko: "{name} 등장!", en: "{name} has come!" },
  enraged: { ko: "격노! 경험치와 코인이 끊깁니다", en: "Enraged! No more XP or coins" },
  wardedTag: { ko: "수호자 {count}명을 잡기 전에는 무적", en: "Immune · Wardens left: {count}" },
  enragedTag: { ko: "격노", en: "Enraged" },
  unlocked: { ko: "{name} 해금!", en: "{name} unlocked!" },
  immune: { ko: "무적", en: "Immune" },
  undying: { ko: "불사!", en: "Undying!" },
  refineCancelled: { ko: "합성 취소", en: "Refine cancelled" },

  levelUp: { ko: "레벨 {level} 달성!", en: "Level {level}!" },
  rank: { ko: "{rank} / {top} 단계", en: "Rank {rank} of {top}" },
  capstone: { ko: "★ 궁극 ★", en: "★ Capstone ★" },
  capstonesHeld: { ko: "한 런에 {most}개까지 · 현재 {count}개", en: "{most} a run · you hold {count}" },
  opens: { ko: "열리는 카드: {names}", en: "Opens {names}" },
  leadsTo: { ko: "{name} 계열 · {picks}장 남음", en: "{name} line · {picks} to go" },

  dismiss: { ko: "해산 (시체 +{count})", en: "Dismiss (+{count} {count|corpse|corpses})" },
  chooseToDismiss: { ko: "해산할 미니언 선택", en: "Pick one to dismiss" },
  thralls: { ko: "임시 미니언 {count}", en: "{count} {count|thrall|thralls}" },
  numbers: { ko: "대군 +{percent}%", en: "Numbers +{percent}%" },
  legion: { ko: "군단", en: "Legion" },
  noMinions: {
    ko: "아직 미니언이 없습니다.\n시체를 모아 소환하세요.",
    en: "No minions yet.\nGather corpses and summon some.",
  },
  minionFigures: { ko: "HP {hp}/{maxHp} · 공격 {attack}", en: "HP {hp}/{maxHp} · Attack {attack}" },

  paused: { ko: "일시정지", en: "Paused" },
  ambush: { ko: "매복! {seconds}초를 버티세요", en: "Ambush! Last for {seconds} {seconds|second|seconds}" },
  ambushRestarted: {
    ko: "서버의 기록과 맞지 않아, 서버가 마지막으로 본 HP로 다시 시작합니다.",
    en: "Your game and the server disagreed. The wave starts again, with the HP that the server last saw.",
  },
  begin: { ko: "시작", en: "Begin" },
  resume: { ko: "계속하기", en: "Resume" },
  giveUp: { ko: "포기하기", en: "Give up" },
  restartWave: { ko: "웨이브 다시 시작", en: "Restart the wave" },
  confirm: { ko: "정말로? 한 번 더", en: "Sure? Press again" },

  runOver: { ko: "런 종료", en: "Run over" },
  killedBy: { ko: "사망 원인: {foe} · {attack}", en: "Killed by {foe}: {attack}" },
  wonAll: {
    ko: "마지막 보스가 쓰러졌습니다. 이제 밤은 당신의 것입니다.",
    en: "The last boss has fallen. The night is yours.",
  },
  reached: { ko: "웨이브 {wave} · 레벨 {level}", en: "Wave {wave} · Level {level}" },
  damageDealt: { ko: "입힌 피해", en: "Damage dealt" },
  rites: { ko: "그 밖의 의식", en: "Other rites" },
  timeSurvived: { ko: "생존 시간", en: "Time survived" },
  kills: { ko: "처치 수", en: "Kills" },
  mostMinions: { ko: "최대 미니언 수", en: "Largest legion" },
  coinsEarned: { ko: "획득 네크로 코인", en: "Necro coins earned" },
  restart: { ko: "재시작", en: "Restart" },
  toTitle: { ko: "타이틀로", en: "Title" },
} satisfies Record<string, Text>;

/** One thing said to a player at a keyboard, and to one on a phone. */
export interface Guidance {
  keys: Text;
  touch: Text;
}

/** The pause menu's list. */
export const CONTROLS: Guidance = {
  keys: {
    ko: "{moveUp}{moveLeft}{moveDown}{moveRight}, 방향키: 이동\n좌클릭: 공격 ({attackNearest}: 자동 조준)\n우클릭, {summon}: 소환 (길게 누르면 소환 휠)\n{explode}: 시체 폭발 (길게 누르면 일부만)\n{formation}: 포메이션 전환\n{refine}: 미니언 합성\n{legion}: 군단 정보",
    en: "{moveUp}{moveLeft}{moveDown}{moveRight}, arrows: move\nLeft click: attack ({attackNearest} aims for you)\nRight click, {summon}: summon (hold for the wheel)\n{explode}: Explode (hold to spend only some)\n{formation}: change formation\n{refine}: Refine minions\n{legion}: legion list",
  },
  touch: {
    ko: "화면 드래그: 이동\n조준과 공격은 자동\n소환: 길게 누르면 소환 휠\n시체 폭발: 길게 누르면 일부만\n왼쪽 아래 버튼: 포메이션 전환\n합성: 미니언을 더 강한 하나로",
    en: "Drag anywhere: move\nAim and attack are automatic\nSummon: hold for the wheel\nExplode: hold to spend only some\nBottom left button: change formation\nRefine: join minions into a stronger one",
  },
};

export const ARENA_HINTS = {
  move: {
    keys: {
      ko: "{moveUp}{moveLeft}{moveDown}{moveRight} 키로 움직이고, 좌클릭을 누르고 있으면 커서 쪽을 공격합니다.",
      en: "Move with {moveUp}{moveLeft}{moveDown}{moveRight}. Hold the left mouse button to attack towards the cursor.",
    },
    touch: {
      ko: "화면을 드래그해 움직이세요. 공격은 자동입니다.",
      en: "Drag anywhere to move. You attack automatically.",
    },
  },
  summon: {
    keys: {
      ko: "쓰러진 적의 시체를 주워 우클릭으로 소환하세요. 길게 누르면 소환 휠이 열립니다.",
      en: "Walk over corpses, then right-click to summon. Hold the button to choose from the wheel.",
    },
    touch: {
      ko: "쓰러진 적의 시체를 주워 소환 버튼을 누르세요. 길게 누르면 소환 휠이 열립니다.",
      en: "Walk over corpses, then tap Summon. Hold it to choose from the wheel.",
    },
  },
  formation: {
    keys: {
      ko: "군단은 마지막으로 움직인 쪽을 지킵니다. {formation} 키로 포메이션을 바꾸세요.",
      en: "Your legion guards the way you last moved. {formation} changes its formation.",
    },
    touch: {
      ko: "군단은 마지막으로 움직인 쪽을 지킵니다. 왼쪽 아래 버튼으로 포메이션을 바꾸세요.",
      en: "Your legion guards the way you last moved. The bottom left button changes its formation.",
    },
  },
  explode: {
    keys: {
      ko: "포위되면 {explode}: 가진 시체를 모두 터뜨립니다. 많을수록 강합니다.",
      en: "Surrounded? {explode} blows up every corpse you hold. More corpses, bigger blast.",
    },
    touch: {
      ko: "포위되면 시체 폭발: 가진 시체를 모두 터뜨립니다. 많을수록 강합니다.",
      en: "Surrounded? Explode blows up every corpse you hold. More corpses, bigger blast.",
    },
  },
  refine: {
    keys: {
      ko: "{refine} 키로 미니언을 더 강한 하나로 합성하세요. 도중에 맞으면 취소됩니다.",
      en: "{refine} refines minions into a stronger one. A hit on you breaks it off.",
    },
    touch: {
      ko: "합성 버튼으로 미니언을 더 강한 하나로 합치세요. 도중에 맞으면 취소됩니다.",
      en: "Refine joins minions into a stronger one. A hit on you breaks it off.",
    },
  },
} satisfies Record<string, Guidance>;
