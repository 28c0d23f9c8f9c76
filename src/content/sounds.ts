// Chosen by name from Nexon's catalogues, unheard. Each comment gives the name in its source.

export const SOUNDS = {
  // Nexon's reference: its table of common audio, and its examples.
  click: "972843e759204d3e9ad84e7d3fa94f83", // Button Click SFX
  coin: "21600ec9d3a04cfeb69c6fe0c50e197c", // Coin SFX
  gain: "205510b33adf4509b1565ccd4c77d98b", // Gain SFX
  attack: "02fe29e7670c447cb23c4ee4e5bf5674", // the attack in "Skill effects and sound effects"
  start: "04ca8c287bad49e286bc0feb17cb8824", // Start SFX
  win: "713eb3fa83e14498b012d6466977989a", // Win SFX
  lose: "e64a2dfc09f6447a947652d68eaeb047", // Lose SFX
  death: "8727e134756141c58bf2f525a1598eee", // Death SFX
  levelUp: "c198d87b06b24707864b1ac73345cca8", // MapleStory Level up
  // Nexon's guide for coding agents, ui-sound.md.
  hover: "159bf70a74634bfc8e91a29e527a4be5", // Hover
  // MSWRemake, Maple Auto Battler, SoundRUID.csv.
  cardDraw: "dbc4641be4e94e6b9e09cf68a86783bc", // M0160 룬 카드 흔들리는 소리
  cardPlay: "d4afeabda574431da81d4ec6fae6b099", // M0147 유닛을 타일에 놓을 때
  shuffle: "1cc0253251b44f8d9daed48816111915", // M0174 룬 카드 스왑 소리
  turn: "0644f2c008cd428db1e42815b35bb206", // M0001 라운드 전환
  step: "e5ad02f7166544f6844a9ac1190334cf", // M0176 스테이지 이동 연출 : 길따라가는소리
  buy: "5b30ba6114374775a13677d705e5dd85", // M0172 아이템 구매 소리
  sell: "6a74a09888ce4827a666b2279335d3b0", // M0006 유닛 판매 성공
  equip: "01b601323d504a9e816429f6f3dc0a3b", // M0142 아이템 장착 사운드
  prize: "4bdfe02f354944219e58f10d0ae039a0", // M0009 아이템 선택 성공
  orb: "147a337cd963412d9008704d89a41521", // M0003 경험치 구매 성공
  refine: "d37316c336ee4daea1ede48205fe7640", // M0002 유닛 레벨업
  formation: "64be9fbb29f3414b9df80d29bf640d57", // M0018 선봉장 시너지 활성화
  swing: "4fdf061a90f74bf1a915958f1fbc6318", // M0047 초보자 일반 공격
  shot: "482f540f4eb14ab69ddc97b016bede66", // M0070 사수 일반 공격
  foeDeath: "ffb834f62e544fc58b36326bfcde2a00", // M0144 적 사망 사운드
  minionDeath: "00db5813fe814173bfda4948d2a0516b", // M0143 아군 사망 사운드
  burst: "f95b26592eda4a058391cdf0270b8a5e", // M0175 마슈르 터지는 소리
  boss: "febce93bf0084acc83fecc0dda814d26", // M0145 전투 시작 사운드
  refusal: "633403c6669d4e7488b501fa5166d0fd", // M0180 인게임 타이머 소리
  // MSWRemake, Maple Duel, Card.csv: each card's skillSound_1.
  raise: "6c7c28167b9049419435cc53001cef0c", // ShadowPartner
  explode: "5af4e3d550f4435cbf7b42f54ca339b2", // Explosion
  heroHurt: "ed314924b9504a71a23e3a63325dd15b", // PowerStrike
  block: "a829df0819474f18aa1365fb1e67c924", // HolyShield
  heal: "a1a425ae3c1c49afa068ee212676c5dc", // Heal
  potion: "da42bc5856bf40ee85210d9f2b0a5957", // Chakra
  boon: "488125be73214fd4a16f144834099735", // Rage
  curse: "1ee73b664b684f9fbf3b07eea7e25a1a", // Disorder
  signal: "89c337c728414384b433760ac3853add", // Threaten
  roar: "8c0baa5065d146adbaf3ebc537aa322f", // DragonRoar
  slam: "3f8f2b5b5bb74aad8d5f2096deaa7613", // Shockwave
  soulArrow: "c30c6e83856942d9b14734239e7980a5", // SoulArrow
  theft: "dbaa0d4c663f4e3fa54f3c0c5f404a1e", // Steal
  undying: "3fe6103fc70b425183fc046aa5afc547", // Resurrection
};

export type SoundId = keyof typeof SOUNDS;

export const MUSIC = {
  // Nexon's reference: its table of common audio.
  title: "877280f8701844378acfa6cee83dfede", // Login BGM
  // MSWRemake, Maple Duel, Components/Map.mlua.
  act1: "d004b763ed7a421c95a6a3204be532b7", // Ellinia
  act2: "f555b438ab2a41b0a714ccc6dbe720df", // Perion
  act3: "02301b8112894626a78f8d517aada78a", // Orbis
  // MSWRemake, Maple Soul Hero, StageData.csv: each stage's bossBGM.
  arena: "4cb9a18f1ed540ada6f40e7cd1612a65", // 20005 사막
  arenaBoss: "7205b36f60e8463987bdfe95f9ef972b", // 60010 겨울
  boss: "636ff098ea254d3a82e29e311f5be712", // 70010 신전
};

export type MusicId = keyof typeof MUSIC;

export interface SoundMix {
  /** From 0 to 1, before the player's own volume. */
  volume: number;
  /** How long it counts as playing. Only SoundRUID.csv gives lengths; the rest are estimates. */
  seconds: number;
  /** A crowd makes it all the time, so it is the first to be left out. */
  isFrequent?: boolean;
}

export const SOUND_MIX: Record<SoundId, SoundMix> = {
  click: { volume: 0.6, seconds: 0.3 },
  hover: { volume: 0.3, seconds: 0.3, isFrequent: true },
  coin: { volume: 0.6, seconds: 1 },
  gain: { volume: 0.4, seconds: 1, isFrequent: true },
  attack: { volume: 0.35, seconds: 0.5, isFrequent: true },
  start: { volume: 0.6, seconds: 2 },
  win: { volume: 0.6, seconds: 3 },
  lose: { volume: 0.6, seconds: 3 },
  death: { volume: 0.6, seconds: 2 },
  levelUp: { volume: 0.4, seconds: 5 },
  cardDraw: { volume: 0.3, seconds: 1 },
  cardPlay: { volume: 0.3, seconds: 1 },
  shuffle: { volume: 1, seconds: 1 },
  turn: { volume: 0.4, seconds: 1 },
  step: { volume: 0.5, seconds: 0.8 },
  buy: { volume: 0.5, seconds: 1 },
  sell: { volume: 0.5, seconds: 1 },
  equip: { volume: 0.15, seconds: 1 },
  prize: { volume: 0.5, seconds: 2 },
  orb: { volume: 0.15, seconds: 1, isFrequent: true },
  refine: { volume: 0.3, seconds: 2 },
  formation: { volume: 0.5, seconds: 2 },
  swing: { volume: 0.1, seconds: 1, isFrequent: true },
  shot: { volume: 0.1, seconds: 1, isFrequent: true },
  foeDeath: { volume: 0.15, seconds: 1, isFrequent: true },
  minionDeath: { volume: 0.15, seconds: 1, isFrequent: true },
  burst: { volume: 0.5, seconds: 1, isFrequent: true },
  boss: { volume: 0.7, seconds: 3 },
  refusal: { volume: 0.5, seconds: 1 },
  raise: { volume: 0.3, seconds: 1, isFrequent: true },
  explode: { volume: 0.5, seconds: 2 },
  heroHurt: { volume: 0.5, seconds: 1 },
  block: { volume: 0.3, seconds: 1, isFrequent: true },
  heal: { volume: 0.5, seconds: 1 },
  potion: { volume: 0.5, seconds: 1 },
  boon: { volume: 0.3, seconds: 1, isFrequent: true },
  curse: { volume: 0.3, seconds: 1, isFrequent: true },
  signal: { volume: 0.3, seconds: 1, isFrequent: true },
  roar: { volume: 0.5, seconds: 2 },
  slam: { volume: 0.3, seconds: 1, isFrequent: true },
  soulArrow: { volume: 0.3, seconds: 1, isFrequent: true },
  theft: { volume: 0.5, seconds: 1 },
  undying: { volume: 0.5, seconds: 2 },
};

export const SOUND_LIMITS = {
  atOnce: 10,
  /** Frequent sounds leave the other places free. */
  frequentAtOnce: 6,
  /** The least time between two starts of one sound. */
  gapSeconds: 0.12,
  musicFadeSeconds: 0.6,
};
