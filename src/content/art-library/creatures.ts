import type { LibraryPicture } from "./types";

/** A source is a game in Nexon's MSWRemake: its MonsterData.csv, CharacterInfo.csv or MinionBodies models. */
export const LIBRARY_CREATURES = {
  elitePikemanSkeleknight: {
    ruid: "5fa9d3d60f3f48b59ab60bfcbac1c3e7",
    source: "Maple Soul Hero",
    name: "Elite Pikeman Skeleknight",
    clips: {
      move: "b63cf01c34574e96b227065bc5418d0e",
      attack: "c8d0d5bde75e4043b9f8419a85b3f116",
      hit: "af4b54fe9cda4a18a8ac71785cdb55f4",
      die: "651f01862e8c4116844cf8a0a9aecd08",
    },
  },
  coolieZombie: {
    ruid: "6be0b39fe6a747bc8cab4c83a3a668db",
    source: "Maple Duel",
    name: "CoolieZombie",
    clips: {
      attack: "21c258b6fc254b82b795faf479c46345",
      hit: "55dce65e45044b54bb4f729a3c71f173",
      die: "2f399f6ad59b4f57bed41fcb69cf4acf",
    },
  },
  corruptedWarrior: {
    ruid: "63fc77456a4449cd8596b6f1fc438a00",
    source: "Maple Soul Hero",
    name: "SkillMonster_Corrupted Warrior",
    clips: {
      move: "0ca24897495949d18a521d5703084672",
      attack: "a5908259586c4172a06d44b2e6654a1c",
      hit: "4778b141588c45d88f88780fb62cc324",
      die: "8ac42e2b212244c886b658fcfff8b9d5",
    },
  },
  jrWraith: {
    ruid: "ca9fd4116b62417caebde864c675e026",
    source: "Maple Duel",
    name: "JrWraith",
    clips: {
      attack: "73e624410a9b4b539774e98f433cf5c6",
      hit: "659e35e9d6d24f0d8dec227bc70e1183",
      die: "ad92f70180554b4591803f1f6628ce87",
    },
  },
  frankenroid: {
    ruid: "9ce4c9e51d7d40da906953424b89d930",
    source: "Maple Auto Battler",
    name: "Frankenroid",
    clips: {
      move: "377b3333d1db403a8e40d7f1b175adc6",
      attack: "6941cd1bfd7a443a82dccca210f28ef3",
      die: "04287a49aeb544f99919d6274fb59d8d",
    },
  },
  darkExecutor: {
    ruid: "9902db61349845dd91547c3258dadd1a",
    source: "Maple Soul Hero",
    name: "Dark Executor",
    clips: {
      move: "219677e10c234ba1b0b03664e3762117",
      attack: "b965b2786bc84f5d96a0725c290fb97b",
      hit: "73416cffe56b410fa5528dd4d992823f",
      die: "a1d309d11f104f83acdd3d8c58358ec0",
    },
  },
  skelegon: {
    ruid: "49661a78d6e94f219df2c62d18df5515",
    source: "Maple Duel",
    name: "Skelegon",
    clips: {
      attack: "bdabb384d3e349e8b27b1f979595fd19",
      hit: "681f30ff1e454997a9c9147ef8ba1944",
      die: "0d49b979908d49aabecea5cf8ddd82a6",
    },
  },
  pontiffOfCorruption: {
    ruid: "3798e7b172d04ae79a51e58d14878a92",
    source: "Maple Soul Hero",
    name: "Pontiff of Corruption",
    clips: {
      move: "0369aaaaf2194a58a2ae3d062ac4fc7d",
      attack: "bb7eb392b9644fb9b28197ff4fe29fc7",
      hit: "3e423e3a3b8242dcb583c648cbd72d3c",
      die: "23930d1ca4d442bbbb62342d0d7ab450",
    },
  },
  newbie: {
    ruid: "f7ff25cf7ca34fb3a061c1672b84aeca",
    source: "Maple Auto Battler",
    name: "Newbie",
    clips: {
      move: "1d7d437bf03d458fb963a03ba32f3ece",
      attack: "bfb2f88e9769418d8a5842f4c6badb10",
      die: "f3f5eef1e2f84b309457375cbf02f637",
    },
  },
  thralledGuard: {
    ruid: "50e458b6f01b469bb9d879f3f6ce29a3",
    source: "Maple Soul Hero",
    name: "Thralled Guard",
    clips: {
      move: "c3958bad37174590bdff43e24ed6f77b",
      attack: "953aec3ac27544b6aa7ab4da2893103c",
      hit: "8a7bdbf123c1456195571f0c4df31bb9",
      die: "23990f5022f34eef8f7330d2df3250d0",
    },
  },
  archer: {
    ruid: "e389a6e6dff64ec996add2b5720c4f58",
    source: "Maple Auto Battler",
    name: "Archer",
    clips: {
      move: "2bcf2dcc60134a2191a9db6edb3eb60b",
      attack: "e7044f987c7c4cbdb99292cc2180506f",
      die: "dc5297f655884f11a7a91e00f09444c3",
    },
  },
  mysteriousDesertSoldier: {
    ruid: "d88dd47c05134a798d6672510d2de441",
    source: "Maple Soul Hero",
    name: "Mysterious Desert Soldier",
    clips: {
      move: "07a3d943f63b45d3968120dd2e8ba4b9",
      attack: "34b105275f0647378930269096e195ff",
      hit: "ade19df9f6b84260a7801c2bd3ddb596",
      die: "5c0db036e53e40e0ba80119f3fee236d",
    },
  },
  azwanGraveRobber: {
    ruid: "82d8f0cc0fe64a0bb2c0074ad65dba2f",
    source: "Maple Soul Hero",
    name: "Azwan Grave Robber",
    clips: {
      move: "a26532e8650f42ea95ba84c1221c42ac",
      attack: "e81a67fd70c542fd929486c0d5ebbc62",
      hit: "3aca2a7111bc4dd6aea3b3ecb035c168",
      die: "94262a823ab640dc8376d2d748a09c70",
    },
  },
  hector: {
    ruid: "866352271e894751908be1147e4d882d",
    source: "Maple Auto Battler",
    name: "Hector",
    clips: {
      move: "488a2e3dafee454f8a54c8028f08118c",
      attack: "3a9e578cfcde42c687acb612f2644003",
      die: "d26d434f93754cedbd54d0db2bf0f8e8",
    },
  },
  monkOfMemory: {
    ruid: "5e8f8daa15304c33ab232c495b17bb9a",
    source: "Maple Soul Hero",
    name: "Monk of Memory",
    clips: {
      move: "768a462c710c483bbf0cec3213d222b1",
      attack: "dfd4f857fee74123bce398e2345e9da6",
      hit: "f2f8e8f2343d4cdf9b255f7f7d568ff6",
      die: "842766fc5e094ebe86fc24ceec0f65c5",
    },
  },
  blazeWizard: {
    ruid: "d1852723e3b044e089a1fb5884a6d385",
    source: "Maple Auto Battler",
    name: "BlazeWizard",
    clips: {
      move: "2122b4dcb80c4608bbe03be29f5be4a9",
      attack: "ad5d8418769944fc8d3a16070d86d1d2",
      die: "1c0b6ac0ca6f41c0a12ad9bacd7d003c",
    },
  },
  monkOfRegret: {
    ruid: "2798fc45c3eb4d5bad0a0602e31849d3",
    source: "Maple Soul Hero",
    name: "Monk of Regret",
    clips: {
      move: "5641e8309fd04e3381d210aba558c0e4",
      attack: "60e9e5e9733c4606823e15bac4e5c4ec",
      hit: "3e5d03c46b0142ab984621db3c79dc49",
      die: "42731f60153545b7911629a19a108775",
    },
  },
  corsair: {
    ruid: "d94e6ffc1f95498b85882dff47007bef",
    source: "Maple Auto Battler",
    name: "Corsair",
    clips: {
      move: "06e256fe49ad4e2e9916436ec8d9dbcc",
      attack: "f9399042c902464ba6cee656a2dce6a4",
      die: "afbec125dd3e425e8d16f95ff0a5d461",
    },
  },
  priest: {
    ruid: "dd371c2848eb43bf8693b3f0e93c35b3",
    source: "Maple Auto Battler",
    name: "Priest",
    clips: {
      move: "7f87731cbb504cb282c2a8a1228896e5",
      attack: "52f849ea54274d03b2973dc8f8a11308",
      die: "7a798f5e425a447fa5a9c922cf801311",
    },
  },
  juniorBarlog: {
    ruid: "b831155ed609404fa9d598ba7f42ac11",
    source: "Maple Auto Battler",
    name: "JuniorBarlog",
    clips: {
      move: "a0c87da041bd49a3b548f9db4b55d746",
      attack: "42a4d1a39eb841b9a426532e283a68ff",
      die: "c1186ab20dd24367a11a95e9229b4ea5",
    },
  },
  goblinFire: {
    ruid: "8b2da7d7a01343fab5c46090bb0ef6ad",
    source: "Maple Duel",
    name: "GoblinFire",
    clips: {
      attack: "32f48077b81f40d6b53a59e3b63174f5",
      hit: "3b61c794a6b444589a20227da79bd310",
      die: "e50a5f7e251448f4912cc0939e8867da",
    },
  },
  magicSoldierA: {
    ruid: "8b7804f9bcac486f9998bd2e46493e3d",
    source: "Maple Soul Hero",
    name: "MagicSoldierA",
    clips: {
      move: "5a36ab4a6f3d4568b1f1ee58b197b505",
      attack: "0f8861bd959c4d5a9e0bfe51cbf34da4",
      hit: "21b07928ff7e4830bdb7adeeb11cb54a",
      die: "4bde9489e2e841f4bd6827dd45b79cce",
    },
  },
  soulMaster: {
    ruid: "a4ed29de4056439f8ad04b513dd61c43",
    source: "Maple Auto Battler",
    name: "SoulMaster",
    clips: {
      move: "5a6a5f988cdf4bbba504b29f4736a4c5",
      attack: "cd594bec13304b079670a627534bdcf7",
      die: "e513ac49e3f0437b93af573ca9115981",
    },
  },
  oz: {
    ruid: "3f4bf5ffe2f04ffe801a657cb1c41bd5",
    source: "Maple Auto Battler",
    name: "Oz",
    clips: {
      move: "1bf753555e6546bbb393661e18912b98",
      attack: "8c4ba182c12f4822b2192ac265816221",
      die: "0821c15c9c4d471baa46314df090ab0f",
    },
  },
  shadower: {
    ruid: "ea78f78c215e4b1fb0657c03d7a4d9f5",
    source: "Maple Auto Battler",
    name: "Shadower",
    clips: {
      move: "7cea509518c64e5e973e02633330e659",
      attack: "2df20d694ddf4cff81f27cc8e87046a0",
      die: "50137e80b4644da5ad40d6f6d662a358",
    },
  },
  neinHeart: {
    ruid: "cfdffd0884e545aaaf3b021b5117e6a9",
    source: "Maple Auto Battler",
    name: "NeinHeart",
    clips: {
      move: "2a0a87a2928d4fdaa27ef23c7bab89b5",
      attack: "c3d1b136e434465f8730f35a38253312",
      die: "93d39f0b2b964b06b19a01d556d2f803",
    },
  },
  rombot: {
    ruid: "b41def4288404055b3b8850daa99cfbf",
    source: "Maple Auto Battler",
    name: "Rombot",
    clips: {
      move: "041d85c246e04fc7a92959175e434d4c",
      attack: "921caf97260c40e28320b761c34a011c",
      die: "ecab635256da4dbcbac70ee157fa641d",
    },
  },
  pontiffOfMemory: {
    ruid: "699e78db5d3a48578388d33dc333258a",
    source: "Maple Soul Hero",
    name: "Pontiff of Memory",
    clips: {
      move: "d3af70dfe4684b4e9e612c708c9b7ded",
      attack: "8bcc2a487906467898899156de0f6ec5",
      hit: "589f9d5fc7c4474d9e7659e1c3d77c18",
      die: "e3ffbd3d98fa45d4acc94aeb42b771d6",
    },
  },
  paladin: {
    ruid: "60939c45ebf64c5fb5deb18ccb6a7405",
    source: "Maple Auto Battler",
    name: "Paladin",
    clips: {
      move: "32f6656829b54049af389f7462bd18ca",
      attack: "478f5d26319f4c9b816daaeabed39ab6",
      die: "ebaf1a3c37e94cfa95a6251ae8aa882f",
    },
  },
  manon: {
    ruid: "b8cdd7920392456f99272649c7cb7c2d",
    source: "Maple Duel",
    name: "Manon",
    clips: {
      attack: "b184ecae9406478e8177b70049714de4",
      hit: "1631e67423e247b1bae0bd1183769752",
      die: "a0bde46d583747ba96bc550b2fc00ee6",
    },
  },
  grendel: {
    ruid: "e6a61c5e853c44849cfcf72cd16968d8",
    source: "Maple Auto Battler",
    name: "Grendel",
    clips: {
      move: "c07901900a4b475bb7f33142f4617909",
      attack: "f744063cb635419d81920c67006109a8",
      die: "ab985becc5ec43c1a0234b46d8e734b3",
    },
  },
  mihile: {
    ruid: "67ef9303c9184724b3ca78e96fa55fc0",
    source: "Maple Auto Battler",
    name: "Mihile",
    clips: {
      move: "01a8f001060c4149b568d0b028b6b500",
      attack: "1a5cd686372c4999957f49e11c5176e3",
      die: "333be7139f3442958c5a248029c25944",
    },
  },
} satisfies Record<string, LibraryPicture>;
