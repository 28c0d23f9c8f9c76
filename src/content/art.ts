import { LIBRARY } from "./art-library/index";
import { creature, floor, icon, landmark, scene, shape, tintedIcon, zone } from "./art-library/rows";
import { SHAPES } from "./art-library/shapes";
import type { Shape } from "./art-library/types";

/**
 * How a picture meets its box. `contain` keeps its proportions and centres it, `stand` also sets it on the box's
 * floor, `cover` keeps them and overflows, and `fill` stretches.
 */
export type Fit = "contain" | "stand" | "cover" | "fill";

/** One picture. Ours is art/<id>.svg; until that is imported, Maker draws one from Nexon's library. */
export interface Art {
  ruid: string;
  /** The box, in pixels. Whatever the RUID holds is measured at run time and fitted into it. */
  width: number;
  height: number;
  /** Default: contain. */
  fit?: Fit;
  /** Makes do with the library. It holds only while the row has this `ruid`, so an import or an override ends it. */
  makeshift?: { ruid: string; tint?: string; shapes?: Shape[]; box?: [width: number, height: number] };
}

/** A creator's new row may leave its RUID to the import, and is a question mark until then. */
type ArtRow = Omit<Art, "ruid"> & { ruid?: string };

/** A thing that has no picture of its own: a row of ART, tinted, with another in its corner. */
export interface Look {
  art: ArtId;
  tint?: string;
  badge?: ArtId;
}

export const ART = {
  // White shapes, made to be tinted.
  square: shape(LIBRARY.square, 100),
  circle: shape(LIBRARY.circle, 100),
  ring: shape(LIBRARY.ring, 100),
  panel: shape(LIBRARY.panel, 100),
  cardFace: shape(LIBRARY.cardFace, 180, 250),
  halfDisc: zone(100, 200),
  glow: shape(LIBRARY.glow, 128),
  vignette: shape(LIBRARY.vignette, 192, 108),
  spark: icon(LIBRARY.spark, 128),
  slash: icon(LIBRARY.slash, 128),
  staffArc: zone(200),
  breathCone: zone(200),
  arrowHead: icon(LIBRARY.arrowHead),
  check: icon(LIBRARY.check),
  pause: icon(LIBRARY.pause),

  // Scenes.
  titleScene: scene(SHAPES.titleScene),
  act1: scene(SHAPES.act1),
  act2: scene(SHAPES.act2),
  act3: scene(SHAPES.act3),
  floor: floor(SHAPES.floor),
  tombstone: landmark(LIBRARY.death, SHAPES.tombstone),
  boulder: icon(LIBRARY.boulder, 128),
  crypt: landmark(LIBRARY.stone, SHAPES.crypt),
  mud: floor(SHAPES.mud),
  flagstones: floor(SHAPES.flagstones),
  well: landmark(LIBRARY.mana, SHAPES.well),
  bog: landmark(LIBRARY.mud, SHAPES.bog),
  altar: landmark(LIBRARY.soulFlame, SHAPES.altar),
  stakes: landmark(LIBRARY.supportBeam, SHAPES.stakes),
  ossuary: landmark(LIBRARY.skull, SHAPES.ossuary),

  // The necromancer and the legion. Every creature faces left.
  necromancer: creature(LIBRARY.francis),
  skeletonWarrior: creature(LIBRARY.elitePikemanSkeleknight),
  zombie: creature(LIBRARY.coolieZombie),
  skeletonArcher: creature(LIBRARY.elitePikemanSkeleknight, "#b8e6b0"),
  graveKnight: creature(LIBRARY.corruptedWarrior),
  wraith: creature(LIBRARY.jrWraith),
  boneGolem: creature(LIBRARY.frankenroid),
  deathKnight: creature(LIBRARY.darkExecutor),
  boneDragon: creature(LIBRARY.skelegon),
  lich: creature(LIBRARY.pontiffOfCorruption),

  // The crusade.
  swarmer: creature(LIBRARY.newbie),
  halberdier: creature(LIBRARY.thralledGuard),
  archer: creature(LIBRARY.archer),
  shielder: creature(LIBRARY.mysteriousDesertSoldier),
  gravedigger: creature(LIBRARY.azwanGraveRobber),
  hound: creature(LIBRARY.hector),
  acolyte: creature(LIBRARY.monkOfMemory),
  torchbearer: creature(LIBRARY.blazeWizard),
  plagueDoctor: creature(LIBRARY.wanderingAlchemist),
  bellRinger: creature(LIBRARY.monkOfRegret),
  witchHunter: creature(LIBRARY.corsair),
  exorcist: creature(LIBRARY.priest),
  gargoyle: creature(LIBRARY.juniorBarlog, "#a9a9b8"),
  wisp: creature(LIBRARY.goblinFire),
  standardBearer: creature(LIBRARY.magicSoldierA),
  knight: creature(LIBRARY.soulMaster),
  mage: creature(LIBRARY.oz),
  assassin: creature(LIBRARY.shadower),
  inquisitor: creature(LIBRARY.neinHeart),
  ironGolem: creature(LIBRARY.rombot),
  highPriest: creature(LIBRARY.pontiffOfMemory),
  paladin: creature(LIBRARY.paladin),
  dragon: creature(LIBRARY.manon),
  archmage: creature(LIBRARY.grendel),
  champion: creature(LIBRARY.mihile),
  peasant: creature(LIBRARY.nobless, "#e0d0a8"),
  mourner: creature(LIBRARY.monkOfOblivion),
  crow: creature(LIBRARY.tweeter, "#6a6488"),
  ratCatcher: creature(LIBRARY.hawkeye),
  watchman: creature(LIBRARY.magicSoldierB),
  titheman: creature(LIBRARY.scrooge),
  stoneAngel: creature(LIBRARY.lightExecutor, "#b4b8c8"),
  houndmaster: creature(LIBRARY.danceswithBalrog),
  undertaker: creature(LIBRARY.will),
  bellChoir: creature(LIBRARY.pontiffOfRegret),
  choirTreble: creature(LIBRARY.monkOfRegret, "#b8e0f0"),
  choirBass: creature(LIBRARY.pontiffOfOblivion),
  pilgrim: creature(LIBRARY.monkOfMemory, "#d0b890"),
  flagellant: creature(LIBRARY.striker),
  pardoner: creature(LIBRARY.brokerHan),
  sapper: creature(LIBRARY.kyrin),
  embalmer: creature(LIBRARY.deetAndRoi),
  fencer: creature(LIBRARY.sandbladeMarauder),
  censor: creature(LIBRARY.eckhart),
  cremator: creature(LIBRARY.ifrit),
  abbess: creature(LIBRARY.capturedPontiff),
  rival: creature(LIBRARY.lucid),
  reliquary: creature(LIBRARY.jrMimic),
  chronicler: creature(LIBRARY.wiz),
  cherub: creature(LIBRARY.starPixie),
  confessor: creature(LIBRARY.keeperOfDarkness),
  dawnHerald: creature(LIBRARY.seren),
  headsman: creature(LIBRARY.bigGuardianOfOblivion),
  mirrorKnight: creature(LIBRARY.ruinsGuardian, "#c0f0f8"),
  saint: creature(LIBRARY.cygnus),
  ferryman: creature(LIBRARY.naricain),
  drowned: creature(LIBRARY.coolieZombie, "#70a8d0"),

  // The lineages.
  sexton: creature(LIBRARY.francis),
  powderMonk: creature(LIBRARY.nogong),
  leech: creature(LIBRARY.sabitrama),
  widow: creature(LIBRARY.spiruna),

  // Shots, which point right, and blasts.
  arrow: icon(LIBRARY.arrow),
  boneArrow: icon(LIBRARY.boneArrow),
  soulArrow: icon(LIBRARY.soulArrow),
  spiritBolt: icon(LIBRARY.spiritBolt),
  arcaneBolt: icon(LIBRARY.arcaneBolt),
  blade: icon(LIBRARY.blade),
  explosion: icon(LIBRARY.explosion, 128),

  // Things to hold and spend.
  heart: icon(LIBRARY.heart),
  energy: icon(LIBRARY.energy),
  mana: icon(LIBRARY.mana),
  corpse: icon(LIBRARY.corpse),
  orb: icon(LIBRARY.orb),
  gold: icon(LIBRARY.gold),
  necroCoin: icon(LIBRARY.necroCoin),
  bag: icon(LIBRARY.bag),
  potion: icon(LIBRARY.potion),
  bluePotion: icon(LIBRARY.bluePotion),
  greenPotion: icon(LIBRARY.greenPotion),
  charm: icon(LIBRARY.charm),
  cards: icon(LIBRARY.cards),

  // Gear.
  staff: icon(LIBRARY.staff),
  helmet: icon(LIBRARY.helmet),
  armor: icon(LIBRARY.armor),
  gloves: icon(LIBRARY.gloves),
  boots: icon(LIBRARY.boots),
  cape: icon(LIBRARY.cape),
  signet: icon(LIBRARY.signet),

  // Moves and statuses.
  sword: icon(LIBRARY.sword),
  shield: icon(LIBRARY.shield),
  skull: icon(LIBRARY.skull),
  strength: icon(LIBRARY.strength),
  dexterity: icon(LIBRARY.dexterity),
  weak: icon(LIBRARY.weak),
  vulnerable: icon(LIBRARY.vulnerable),
  frail: icon(LIBRARY.frail),
  poison: icon(LIBRARY.poison),
  thorns: icon(LIBRARY.thorns),
  buff: icon(LIBRARY.buff),
  debuff: icon(LIBRARY.debuff),
  heal: icon(LIBRARY.heal),
  fire: icon(LIBRARY.fire),
  soulFlame: icon(LIBRARY.soulFlame),
  bone: icon(LIBRARY.bone),
  raise: icon(LIBRARY.raise),
  refine: icon(LIBRARY.refine),
  legion: icon(LIBRARY.legion),
  phalanx: icon(LIBRARY.phalanx),
  wedge: icon(LIBRARY.wedge),
  encircle: icon(LIBRARY.encircle),

  // The map and the menus.
  town: icon(LIBRARY.town),
  campfire: icon(LIBRARY.log),
  shop: icon(LIBRARY.shop),
  chest: icon(LIBRARY.chest),
  scroll: icon(LIBRARY.scroll),
  elite: icon(LIBRARY.elite),
  crown: icon(LIBRARY.crown),
  ambush: icon(LIBRARY.ambush),
  question: icon(LIBRARY.question),
  star: icon(LIBRARY.star),
  clock: icon(LIBRARY.clock),
  lock: icon(LIBRARY.lock),
  gear: icon(LIBRARY.gear),

  // Grave goods, which events, cards and statuses borrow.
  throne: icon(LIBRARY.crown),
  tooth: icon(LIBRARY.thorns),
  chain: icon(LIBRARY.link),
  keg: icon(LIBRARY.woodParts),
  grave: icon(LIBRARY.death),
  salt: icon(LIBRARY.sand),
  pennies: icon(LIBRARY.coin),
  key: icon(LIBRARY.key),
  lantern: icon(LIBRARY.fire),
  bomb: tintedIcon(LIBRARY.explosion, "#ff9060"),
  urn: icon(LIBRARY.resourcePot),
  talon: icon(LIBRARY.hornTrimmed),
  bread: icon(LIBRARY.ingreBunBriocheTop),
  shroud: icon(LIBRARY.fabric),
  coffin: icon(LIBRARY.boneBoard),
  bell: icon(LIBRARY.alert),
  hook: icon(LIBRARY.fireAxe),
  feather: icon(LIBRARY.feather),
  tinderbox: icon(LIBRARY.branch),
  abacus: icon(LIBRARY.statistics),
  shawl: icon(LIBRARY.fabric02),
  ticket: icon(LIBRARY.ticket),
  float: icon(LIBRARY.orb),
  whale: icon(LIBRARY.landmarkWhale),
  nail: icon(LIBRARY.metalParts),
  drum: icon(LIBRARY.attackSpeed),
  veil: icon(LIBRARY.fabric03),
  candle: icon(LIBRARY.soulFlame),
  dice: icon(LIBRARY.boneLegTrimmed),
  banner: icon(LIBRARY.town),
  ribs: icon(LIBRARY.boneBoardTrimmed),
  spade: icon(LIBRARY.signpole),
  locket: icon(LIBRARY.charm),
  cradle: icon(LIBRARY.chest),
  flute: icon(LIBRARY.reed),
  seal: icon(LIBRARY.ribbon),
  needle: icon(LIBRARY.boneArrow),
  spur: icon(LIBRARY.moveSpeed),
  mask: icon(LIBRARY.hatHockey),
  rat: icon(LIBRARY.ratz),
  beak: icon(LIBRARY.wanderingAlchemist),
  mould: icon(LIBRARY.greenMushroom),
  gall: icon(LIBRARY.greenPotion),
  jar: icon(LIBRARY.ginsengJar),
  amber: icon(LIBRARY.resin),
  noose: icon(LIBRARY.rope),
  bottle: icon(LIBRARY.bluePotion),
  wreath: icon(LIBRARY.leafBig),
  chalice: icon(LIBRARY.potion),
  blackSpot: icon(LIBRARY.mud),
  watch: icon(LIBRARY.clock),
  scythe: icon(LIBRARY.axe01),
  book: icon(LIBRARY.dictionary),
  hen: icon(LIBRARY.chicken),
  mirror: icon(LIBRARY.glass),
  eye: icon(LIBRARY.search),
  hourglass: icon(LIBRARY.imgTimer),
  trap: icon(LIBRARY.hunter),
  halo: icon(LIBRARY.support),
  horn: icon(LIBRARY.horn),
  wall: icon(LIBRARY.physicalDefense),
  bow: icon(LIBRARY.bow01),
  fumes: tintedIcon(LIBRARY.poison, "#c39bff"),
  fangs: icon(LIBRARY.lifesteal),
} satisfies Record<string, ArtRow>;

for (const row of Object.values<ArtRow>(ART)) row.ruid ??= LIBRARY.question.ruid;

export type ArtId = keyof typeof ART;
