import type { Text } from "../../core/text";

/** What Survival says of its bosses, omens, grounds and endless waves. */
export const OPPONENT_TEXT = {
  nextBoss: { ko: "웨이브 {wave} 보스: {name}", en: "Wave {wave} boss: {name}" },
  captainsNext: { ko: "다음 웨이브에 대장이 옵니다", en: "Captains lead the next wave" },
  captainsCome: { ko: "대장 {count}명 등장!", en: "{count} {count|captain has|captains have} come!" },
  restlessNext: { ko: "잠들지 못한 자가 깨어납니다: {rank}", en: "The Restless stirs: {rank}" },
  restlessComes: { ko: "{rank}, 무덤에서 돌아오다!", en: "{rank} walks again!" },
  blockTag: {
    ko: "방어도 {block} · 깨면 시체 {corpses}",
    en: "Block {block} holds {corpses} {corpses|corpse|corpses}",
  },
  remainsTag: { ko: "되살아나기 전에 유해를 밟으세요", en: "Step on the fallen!" },
  shedsTag: { ko: "추종자 {count}명이 피해를 나눠 받음", en: "Shares wounds with {count}" },
  robbed: { ko: "시체 -{count}", en: "Corpses -{count}" },
  returned: { ko: "시체 +{count}", en: "Corpses +{count}" },

  pickOmen: {
    ko: "원 안에 서서 징조를 고르세요 (안 골라도 됩니다)",
    en: "Stand in a circle to pick an omen, or take none",
  },
  pickPrize: {
    ko: "두 징조가 모두 옵니다. 보상을 고르세요",
    en: "Both omens come. Stand in one for its prize",
  },
  omen: { ko: "징조: {names}", en: "Omen: {names}" },
  prize: { ko: "보상: {prize}", en: "Prize: {prize}" },
  reroll: { ko: "다시 뽑기 ({count}회 남음)", en: "Reroll ({count} left)" },
  offered: { ko: "{name} {count}/{price}", en: "{name} {count}/{price}" },
  altarSated: { ko: "제단의 미니언은 {most}기까지입니다", en: "Only {most} of its minions can stand" },

  goOnWords: {
    ko: "승리와 코인은 이미 기록되었고, 쓰러져도 사라지지 않습니다.\n\n계속하면 적이 웨이브마다 {percent}%씩 강해지고,\n{every}웨이브마다 보스가 {bosses}명 나옵니다.",
    en: "Your victory and its coins are yours, whatever follows.\n\nIf you go on, enemies grow {percent}% stronger with each wave,\nand {bosses} {bosses|boss|bosses} come every {every} {every|wave|waves}.",
  },
  goOn: { ko: "끝없는 웨이브로", en: "Endless waves" },
  retire: { ko: "여기서 마치기", en: "End the run" },
} satisfies Record<string, Text>;
