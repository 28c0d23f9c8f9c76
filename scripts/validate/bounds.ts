/** How far the numbers and lists may go that play repeats, steps by, divides by or picks from. */

/** In `places`, `*` is one key, `**` is any run of keys, and `(a|b)` is either. The first row that fits counts. */
type Bound = [places: string, least: number, most: number, kind?: "whole"];

const MOST_ROWS = 1000;
/** One step of the arena. Whatever is quicker would come at every step. */
const STEP = 0.03;

const NUMBERS: Bound[] = [
  ["(STATUSES|GEAR_TRIGGERS|MINION_ROLES).**.hits", 1, 10, "whole"],
  ["**.hits", 1, 50, "whole"],
  ["FIGHT_RULES.(draw|handLimit)", 1, 30, "whole"],
  ["FIGHT_RULES.foeLimit", 1, 12, "whole"],
  ["FIGHT_RULES.(weak|vulnerable|frail)Factor", 0, 100],
  ["FIGHT_LAYOUT.minions.perRow", 1, 50, "whole"],

  ["ATTACKS.*.count", 1, 100, "whole"],
  ["ATTACKS.*.(lasts|warning|seconds|pulse|cooldown)", 0, 3600],
  ["ATTACKS.*.(hp|taken)", 0, 1000],
  ["(FOES|MINIONS|RECIPES).*.(corpses|leaves)", 0, 100, "whole"],
  ["FOES.*.phases.*.(speed|power|haste)", 0.01, 100],
  ["FOES.*.(weight|band.seconds)", 0, 1e6],
  ["FOES.*.band.hp", 0.01, 1],
  ["FOES.*.sheds", 0, 1],
  ["(FOES.*.raises|ATTACKS.*).(most|held|returns)", 0, 100, "whole"],
  ["ATTACKS.*.(block|heals|againstMinions)", 0, 1000],
  ["CAPTAINS.count", 1, 20, "whole"],
  ["CAPTAINS.might", 0.1, 100],
  ["(CAPTAINS|BOSSES.remains|OMENS.*.hosts.*).corpses", 0, 100, "whole"],
  [
    "(CAPTAINS.waves.*|OMENS.*.(wave|times)|ENDLESS.bossEvery|TOLLS.*.survival.captainsEvery)",
    1,
    1000,
    "whole",
  ],
  ["ENDLESS.growth", 1, 10],
  ["ENDLESS.mostGrowth", 1, 1e6],
  ["ENDLESS.bosses", 1, 6, "whole"],
  ["OMENS.*.hosts.*.count", 1, 300, "whole"],
  ["OMENS.*.hosts.*.speed", 0.1, 10],
  ["OMENS.*.prize.amount", 1, 100, "whole"],
  ["OMEN_RULES.(everySeconds|circles.*)", 0.1, 3600],
  ["OMEN_RULES.firstSeconds", 0, 3600],
  ["GROUNDS.*.(elitePercent|refineHastePercent|landmark.slowPercent)", 0, 80],
  ["GROUNDS.*.(extraCorpseSeconds|landmark.richPercent)", 0, 500],
  ["(GROUNDS.*.landmark.(radius|pickupRange)|GROUND_RULES.landmark.*)", 0, 30],
  ["GROUNDS.*.landmark.offering", 1, 1000, "whole"],
  ["GROUNDS.*.landmark.mostRaised", 1, 10, "whole"],
  ["GROUND_RULES.offeringSeconds", STEP, 60],
  ["BOSSES.enraged.*", 0.01, 100],
  ["FIELD.halfSize", 5, 200],
  ["FIELD.plotSize", 2, 200],
  ["FIELD.foeSpacing", 0.05, 10],
  ["FIELD.entry.*", 1, 200],
  ["FIELD.mostFoes", 1, 2000, "whole"],
  ["FIELD.obstacleRadii.*", 0.1, 100],
  ["FORMATIONS.*.shape.rows.*", 1, 100],
  ["WAVES.count", 1, 1000, "whole"],
  ["WAVES.seconds", 1, 3600],
  ["WAVES.restSeconds", 0, 3600],
  ["WAVES.intervals.*.seconds", STEP, 3600],
  ["WAVES.pack.*", 1, 100, "whole"],
  ["LEVEL_COST.base", 1, 1e9],
  ["LEVEL_COST.*", 0, 1e6],
  ["DROPS.(xp.*|xpPerWave)", 0, 10_000],
  ["META_UPGRADES.*.topRank", 1, 20, "whole"],
  ["UPGRADES.*.topRank", 1, 1000, "whole"],
  ["(NO_PERKS|**.perks).(sharedWounds|refineHaste)", 0, 1],
  ["(NO_PERKS|**.perks).weaponCorpses", 0, 10, "whole"],
  [
    "(NO_PERKS|**.perks).(rabbleMight|refineMight|summonMight|fewMight|veterancy|lastGift|feast|bloodPrice)",
    0,
    100,
  ],
  ["PATHS.(picks|again)", 1, 100, "whole"],
  ["PATHS.most", 0, 30, "whole"],
  ["MOB.(base|perWave)", 0, 200],
  ["MOB.seconds", 1, 3600],
  ["FOES.*.lootChance", 0, 1],
  ["LEGION.(corpseChance|refund)", 0, 1],
  ["LEGION.(fromBossGround|refinedMight|hpPerLevel|numbers.*)", 0, 100],
  ["LEGION.thralls.most", 0, 30, "whole"],
  ["(LEGION.*|POISON).seconds", STEP, 3600],
  ["FORMATIONS.*.effect.shelter", 0, 1],
  ["(REACHES.*|LEGION.trample.*|WEAPONS.*.shatter.share|FORMATIONS.*.effect.trample)", 0, 100],
  ["LINEAGES.*.survival.(corpsesPerMinion|consort.slots)", 0, 15, "whole"],
  ["(LINEAGES|TOLLS).*.survival.**", 0, 1000],
  ["(NO_PERKS|**.perks).*", -100, 1000],
  ["(WEAPONS|MINIONS).*.every", STEP, 3600],
  ["(WEAPONS|MINIONS|ATTACKS|FOES|PICKUPS).**.(speed|range|reach|radius|size|knockback)", 0, 1000],
  ["(HERO|EXPLODE|LEGION).**.(radius|radiusPerCorpse|sight|leash|home|returnSpeed)", 0, 1000],
  ["HERO.death.timeScale", 0.01, 10],
  ["HERO.death.seconds", 0, 60],

  ["BAG_LIMITS.*", 1, 100, "whole"],
  ["QUEST_RULES.offered", 1, 10, "whole"],
  ["PREFERENCES.(musicVolume|soundVolume)", 0, 100],
  ["PREFERENCES.fightSpeed", 25, 400],
  ["SETTINGS.(TestSeed|TestGold)", 0, 1e9, "whole"],
];

const LISTS: Bound[] = [
  ["**.(effects|after|onDeath)", 0, 12],
  ["ATTACKS.*.foes", 1, 30],
  ["(CAPTAINS.foes|OMENS.*.hosts|FOES.*.(band.with|raises.foes))", 1, 30],
  ["RECIPES.*.from", 1, 15],
  ["FOES.*.phases.*.attacks", 0, 30],
  ["(WAVES.intervals|WAVE_FACTORS|FIELD.obstacleRadii|FIGHT_LAYOUT.minions.rowsY)", 1, 200],
  ["(CATEGORIES|OBSTACLE_LOOKS|WHEEL_SEATS|ACT_BACKDROPS|SLOTS|RARITY_ORDER)", 1, 30],
  ["(TREASURES.*|**.(loot|stock|reward))", 0, 30],
  ["**", 0, 200],
];

/** The effects that do their work once for each point of their amount. */
const REPEATING = ["create", "raise", "command", "summon"];
const MOST_REPEATS = 50;

function finder(bounds: Bound[]): (place: string) => Bound | undefined {
  const wildcards: Record<string, string> = { "**": ".+", "*": "[^.]+", ".": "\\." };
  const patterns = bounds.map(
    ([places]) => new RegExp(`^${places.replace(/\*\*?|\./g, (mark) => wildcards[mark])}$`),
  );
  return (place) => bounds[patterns.findIndex((pattern) => pattern.test(place))];
}

const [numberBound, listBound] = [NUMBERS, LISTS].map(finder);

function numberProblems(value: number, place: string, bound = numberBound(place)): string[] {
  const [, least, most, kind] = bound ?? [place, -Number.MAX_VALUE, Number.MAX_VALUE];
  if (value >= least && value <= most && (!kind || Number.isInteger(value))) return [];
  return [
    `${place} is ${value}. Use a ${kind ? "whole " : ""}number${bound ? ` from ${least} to ${most}` : ""}.`,
  ];
}

interface Repeater {
  kind?: string;
  effects?: Repeater[];
  upgrade?: { amounts?: number[]; effects?: Repeater[] };
}

/** A card's upgrade gives the amounts of its effects in a list of their own. */
function repeatProblems(row: Repeater & { amount?: number; base?: number }, place: string): string[] {
  const repeats = (effect?: Repeater): boolean => REPEATING.includes(effect?.kind ?? "");
  const effects = row.upgrade?.effects ?? row.effects;
  const amounts = [
    ...(repeats(row) ? Object.entries({ amount: row.amount, base: row.base }) : []),
    ...(row.upgrade?.amounts ?? []).map(
      (amount, index) => [`upgrade.amounts.${index}`, repeats(effects?.[index]) ? amount : 0] as const,
    ),
  ];
  return amounts.flatMap(([key, amount = 0]) =>
    amount > MOST_REPEATS ? numberProblems(amount, `${place}.${key}`, [key, 0, MOST_REPEATS, "whole"]) : [],
  );
}

/** Every number and list at or below a place, such as `WAVES`, that is out of bounds. */
export function boundProblems(value: unknown, place: string): string[] {
  if (typeof value === "number") return numberProblems(value, place);
  if (typeof value !== "object" || value === null) return [];
  const entries = Object.entries(value);
  const [, least, most] = Array.isArray(value) ? listBound(place)! : [place, 0, MOST_ROWS];
  if (entries.length < least || entries.length > most)
    return [`${place} has ${entries.length} entries. Give it ${least} to ${most}.`];
  return [
    ...repeatProblems(value, place),
    ...entries.flatMap(([key, inner]) => boundProblems(inner, `${place}.${key}`)),
  ];
}
