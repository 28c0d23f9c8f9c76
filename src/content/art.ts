/** One thing's look. Maker draws the RUID; the preview draws art/<id>.svg in its place. */
export interface Art {
  ruid: string;
  /** The stand-in's size in pixels. In the world, Maker's picture is measured and fitted into a box of this shape. */
  width: number;
  height: number;
}

function art(ruid: string, width: number, height: number = width): Art {
  return { ruid, width, height };
}

/**
 * No two things share a RUID, since the preview tells them apart by it. Each was chosen by its name, unseen, from the
 * source beside it: a part of a ui-resource pack in Nexon's MSWPackages, Nexon's docs, a stock workspace, or a
 * MapleStory monster clip used in public worlds. The sizes are those of the stand-ins.
 */
export const ART = {
  // White shapes, made to be tinted.
  square: art("f8c7c91bc5054280a7fb0e6ddffa66e3", 100), // supersimple Tint_Square
  circle: art("edb1da4314584887b45854f8c5eca0da", 100), // supersimple Tint_Circle
  ring: art("40efef4d569b45eb9fbcba10490a8288", 100), // supersimple Tint_Circle_Line
  panel: art("2860136c06ab075439721c027de365af", 100), // docs: the default UI skin
  cardFace: art("cd0560c4fc7f3b14994b90a502f00a21", 180, 250), // stock: the attack button's plate
  halfDisc: art("c422dccc6cf24d7b86f1bbae57f57ec7", 100, 200), // cutecasual Tint_Round_H42_Half_Left
  glow: art("4fd83233433643929d6cee1f9289be18", 128), // cutecasual Tint_Deco_Booster_Blur
  vignette: art("bc9ed157d4b24191827419146f328e69", 192, 108), // casualsurvival DangerEffect
  spark: art("0c20fbf0be8a4da1b950bfa87c0d5c00", 128), // simplefantasy Eff_Star
  slash: art("f396262ddb6e4d5581360496bb4e9f86", 128), // docs: an attack effect
  staffArc: art("aae828e6daa342a996320e32dc5c2ab6", 200), // docs: an attack effect
  breathCone: art("01f39ee5971246ed8306bc471d44a1fd", 200), // docs: an attack effect
  arrowHead: art("740aba24726c4c6580cf054b0e1e1fd5", 64), // simplefantasy Icon_Arrow_R
  check: art("5a4d88eb567e4a2a8152f3d7038a60ad", 64), // casualsurvival Icon_Check_1
  pause: art("84cff07146a541d8b315351eb00e2788", 64), // simplefantasy Icon_Pause

  // Scenes.
  titleScene: art("4e841a44c833450fa3abd852e6c52c5e", 1920, 1080), // simplefantasy BG_Dead
  act1: art("d9a02a58cc57425598b46d7184bafdfe", 1920, 1080), // cutecasual BG_Training_1
  act2: art("524a3ee37823493893eab99205d7d5b2", 1920, 1080), // cutecasual BG_Training_2
  act3: art("9bca4d2d52fc4a94ba750392d7ee0e28", 1920, 1080), // cutecasual BG_Training_3
  floor: art("1986542d903a419caed70b6331030831", 400), // casualsurvival BGUV1
  tombstone: art("4f3a9ec32b964eb79479a854bdb668c9", 128), // casualsurvival Icon_Item_BoneFossil
  boulder: art("2052b386fc2a4dc493f0ad262ab0f596", 128), // casualsurvival Icon_Item_Rock
  crypt: art("a0a99c09a6f945239cee336bc1c51d7c", 128), // casualsurvival Icon_Item_Obsidian

  // The necromancer and the legion. Every creature faces left.
  necromancer: art("049ea9f88b4144799288735d9e6b03f9", 128), // minimalcombat NPC_Francis
  skeletonWarrior: art("0ac80dbfd4e54d908caa008988b035e8", 128), // monster: Skel Dog
  zombie: art("1a176a7afb114fe7aef2bc58ef2d945b", 128), // monster: Cry Blue Mushroom
  skeletonArcher: art("cf2a470436cd4b2aa265648e15198c45", 128), // monster: Stump
  graveKnight: art("8941cb581adb4d70b49ecfe7a2648efe", 128), // monster: Stone Golem
  wraith: art("72fc26baf0fe4a24aea38b8b061d9178", 128), // monster: Slime
  boneGolem: art("803ef7a19f244dd39737cdf15960c733", 128), // monster: Dark Stone Golem
  deathKnight: art("d4ffccd5bfb64413aab571dfd8722fe9", 128), // monster: Warrior
  boneDragon: art("e035bb90c053401b88de2159dfa230eb", 128), // monster: Mano
  lich: art("2688d39a56874f24aa0d46efbf89ff21", 128), // monster: MushMom

  // The crusade.
  swarmer: art("042345d252f848d8a140ce9b5e9c7e70", 128), // minimalcombat NPC_Lumberjack
  halberdier: art("127bfaef6e5949008ffafebcfccc76d2", 128), // minimalcombat NPC_Mike
  archer: art("a98f4e5501fd4cf5ae67bf5d17fa0a50", 128), // minimalcombat NPC_Mercedes
  shielder: art("0d72efa2ada24c54b6db0f9652bd53da", 128), // minimalcombat NPC_LostSoldier
  gravedigger: art("03a8f1693e044fc7971601928a9d7cd9", 128), // minimalcombat NPC_Winston
  hound: art("0cbbf5b85f6148c5831d6908d345da37", 128), // minimalcombat NPC_Fenrir
  acolyte: art("02ccabefd302405c87515dd47124ba9d", 128), // minimalcombat NPC_Sera
  torchbearer: art("73f0eb2947124cb0874d413887c69247", 128), // minimalcombat NPC_Thunder
  plagueDoctor: art("0aa4673b364948778e132a9418c47b3a", 128), // minimalcombat NPC_WanderingAlchemist
  bellRinger: art("0330d045c176478ea5eb04fbffc229d4", 128), // minimalcombat NPC_Bell
  witchHunter: art("2dc7b6a6893a4dd9b381eab0fc566ab3", 128), // minimalcombat NPC_DragonHunter
  exorcist: art("031a741964424aca9629def06a9ee075", 128), // minimalcombat NPC_Spiruna
  gargoyle: art("006db62d8b694ea29c4c2bebcefbb720", 128), // minimalcombat NPC_Beast
  wisp: art("012428a0c5a34ad3b943e3b92bd0b198", 128), // minimalcombat NPC_FairyKriel
  standardBearer: art("3c3750d1df7d47c2b466ad73dc5a00b0", 128), // minimalcombat NPC_DrillSergeantChang
  knight: art("09ea1692338749bb93a67be897c4629a", 128), // minimalcombat NPC_Kidan
  mage: art("b65f17df1abc430a813edb223e174b03", 128), // minimalcombat NPC_Arwen
  assassin: art("5d04967905c147bc8261c537c7e31805", 128), // minimalcombat NPC_Manji
  inquisitor: art("031135e5bbae4826905338d9132148e4", 128), // minimalcombat NPC_MaskedGentleman
  ironGolem: art("08bd740aeda0465c9db02e4ed165b698", 128), // minimalcombat NPC_Mechanism
  highPriest: art("099dcc9fe28d4988844d41b17affbc79", 128), // minimalcombat NPC_TempleKeeper
  paladin: art("00e94428cd0b4a6882c17cf917554c90", 128), // minimalcombat NPC_VonLeon
  dragon: art("0322d38894cd4fcdb7ae44425154ba07", 128), // minimalcombat NPC_Shinsoo
  archmage: art("9875f5df19b34eaaa322aca3f741b77e", 128), // minimalcombat NPC_Alcaster
  champion: art("0014b5e788f04cdb90579eeb93d2f4d7", 128), // minimalcombat NPC_Tristan

  // Shots, which point right, and blasts.
  arrow: art("d0e7ff2f9e3d4ed8b5ce332f8ec03455", 64), // casualsurvival Icon_Item_Arrow01
  boneArrow: art("dfc3353c244543248d71c58ae58645be", 64), // casualsurvival Icon_Item_BoneShard
  soulArrow: art("b4d01db53b424753b1596cf6a63be944", 64), // docs: an arrow
  spiritBolt: art("164e94bea20441adac2af9c6f800bdf3", 64), // docs: a ball
  arcaneBolt: art("777ee92d25c84f839a12739590d149b6", 64), // docs: a ball
  blade: art("9aaa46a2f78a40a7a8ffd7a2d796199b", 64), // casualsurvival Icon_Tool_KitchenKnife
  explosion: art("47a613712de34f9ba2ea25ef40894756", 128), // docs: an explosion

  // Things to hold and spend.
  heart: art("877df58d19a940f1812d7ebd9a25a9cc", 64), // casualsurvival Icon_Heart
  energy: art("cd8888200a874c7ea57541544c4fd830", 64), // simplefantasy Icon_Stamina
  mana: art("9f6eb41459d1491a8a6efe0596342872", 64), // minimalcombat MaxMP
  corpse: art("a1f13a9588f7448d95f3e2f78ff40478", 64), // casualsurvival Icon_Item_SkullTrimmed
  orb: art("d6ad676a0b7045e0a994285b3c092218", 64), // simplefantasy Icon_Dia
  gold: art("b60c3cbbf52c40709f2fd886d98fe2d9", 64), // docs: a gold meso
  necroCoin: art("7b417b1a1b0b40469077a4a261b00cbf", 64), // docs: a silver meso
  bag: art("f0aa7764ff5344848d59accafa2dbf6e", 64), // docs: a money bag
  potion: art("323920d2805d4ec1aa85eca9e3e1cab2", 64), // docs: a red potion
  bluePotion: art("7e9b39b73f4945b1a8d77db6c99a6946", 64), // docs: a blue potion
  greenPotion: art("1d302b29bdce4e0ebf1ec903e363550c", 64), // simplefantasy Icon_Potion
  charm: art("4adc0b0c208c45ff92293998314e2166", 64), // simplefantasy Necklace_On
  cards: art("d4a616725f8b4b23a9f75a68f0c342f9", 64), // simplefantasy Icon_Card

  // Gear.
  staff: art("996a4529278143acbfe03c07572479ac", 64), // simplefantasy Weapon_On
  helmet: art("82b9605fab924c6aa8d8213fdb6bf362", 64), // simplefantasy Cap_On
  armor: art("aa12d396b4ea45619df053316c8aa5de", 64), // simplefantasy LongCoat_On
  gloves: art("27fa9662e44d4eeca22580aa92575ee5", 64), // simplefantasy Glove_On
  boots: art("3e1cd7d8a2f34e1d98dc727ed237d3d6", 64), // simplefantasy Shoes_On
  cape: art("3c9e9feaf73244c68d3c78a89d345acf", 64), // simplefantasy Cape_On
  signet: art("b12d07f7489b45828fe70a6908672e51", 64), // simplefantasy EarAcc_On

  // Moves and statuses.
  sword: art("63c2ba4b29474e2389a2f36161f36a8e", 64), // casualsurvival Icon_Attack
  shield: art("fe58638ec6064d4088cc9c0ef570484e", 64), // minimalcombat Shield
  skull: art("f58d5990417d45978f021d08a84c3cb4", 64), // casualsurvival Icon_Item_Skull
  strength: art("e1bb1a9f12c74cfbbbedf478ad1318b6", 64), // casualsurvival Icon_Buff_AttackUp
  dexterity: art("bf311f27ecb74e14aa0e5bbc2619e86f", 64), // casualsurvival Icon_Buff_ArmorUp
  weak: art("01284635eb8f4deaac502a4f7e8be3cd", 64), // casualsurvival Icon_Buff_SpeedDown_1
  vulnerable: art("52616cd70c2943c5b632ec687dd2a452", 64), // minimalcombat DamageTaken
  frail: art("6bcf0f057eb14f70a0d28543d44c94fd", 64), // minimalcombat ArmorBreak
  poison: art("9c7a673fd5b2439f8786e85ee3f44061", 64), // casualsurvival Icon_Buff_Disease
  thorns: art("3251f0bc332142eb9421a4a520f13e6c", 64), // casualsurvival Icon_Food_Cactus
  buff: art("88c6db69fe1c4955bbc6989d691a2eea", 64), // casualsurvival Icon_Variation_Up
  debuff: art("7a60f0005bc4479ca4458653d5a50b02", 64), // casualsurvival Icon_Variation_Down
  heal: art("350ab1a0ae0d4fe1bf34b98956f1e501", 64), // casualsurvival Icon_Buff_HPRegen
  fire: art("4c873eaec1854e2d89f5ea2ee73abed1", 64), // casualsurvival Icon_Fire
  soulFlame: art("ad2ce52353f34ab8b6db38d7813bfdfb", 64), // minimalcombat MagicAttack
  bone: art("ab15fbdda1e2432791e745662ac782e9", 64), // casualsurvival Icon_Item_BoneLeg
  raise: art("de8138fd565e4c4abbc6e0f8edf8225f", 64), // casualsurvival Icon_Buff_DeathPenalty
  refine: art("d49670fd942b4f61b64d2ae54f4d98f9", 64), // simplefantasy Icon_Upgrade
  legion: art("7ca6def2c852447292673899543e5b35", 64), // simplefantasy Icon_Party
  phalanx: art("47cf9bba06c740b587f9f02e24262f37", 64), // minimalcombat Guardian
  wedge: art("bd8b548c7d4f4b97a89596d80f9f0fe4", 64), // minimalcombat Vanguard
  encircle: art("05cbf0365b3e42d3a2f936f79d9c6344", 64), // casualsurvival Icon_Target

  // The map and the menus.
  town: art("fed50a7a07f6424ba06cc5978422591b", 64), // casualsurvival Icon_Flag
  campfire: art("50da116482d449e0a9b83eaa86513a57", 64), // casualsurvival Icon_Buff_Hot
  shop: art("6ee5992a98ec47f895256e60a5349190", 64), // simplefantasy Icon_Cart
  chest: art("50baeda901af47d78bd8264f5b903d5b", 64), // simplefantasy Icon_Chest
  scroll: art("4644728712a941e3a69ea17cef8f1734", 64), // simplefantasy Icon_Quest
  elite: art("08b6e547aa1f46d19f23c09d8362cd4c", 64), // casualsurvival Icon_Elite
  crown: art("81d0cabf9de54479a127d8edb2054c2f", 64), // simplefantasy Icon_Boss
  ambush: art("c05bbe481f644bf6ba85c9e4ea386752", 64), // casualsurvival Icon_Bubble_Combat
  question: art("f7a8ccc51af94f52a8e37099f82d6467", 64), // casualsurvival Icon_Help
  star: art("ce3304b16b51400ba63fe6ac6d149eff", 64), // simplefantasy Icon_Star
  clock: art("7209ecd7b44845fb9aaea412c81cfba4", 64), // cutecasual Icon_Watch
  lock: art("5d4917f79a2c446f979325a8dd03e637", 64), // casualsurvival Icon_Lock_1
  gear: art("d7f20b88464444d586d61dd2e010de5f", 64), // minimalcombat EscMenu
} satisfies Record<string, Art>;

export type ArtId = keyof typeof ART;
