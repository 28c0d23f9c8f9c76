import { ATTACKS } from "../../../src/content/arena/attacks";
import type { FoeStats } from "../../../src/content/arena/foe-kinds";
import { FOES } from "../../../src/content/arena/foes";
import { GROUND_RULES, GROUNDS } from "../../../src/content/arena/grounds";
import { OMENS, PRIZES } from "../../../src/content/arena/omens";
import { CAPTAINS } from "../../../src/content/arena/waves";
import { ART } from "../../../src/content/art";
import { TOLLS } from "../../../src/content/tolls";
import type { Text } from "../../../src/core/text";
import { eachRow, specialProblems, unknownIds } from "./arena";
import { colorProblem } from "./art";

const HOST_SHAPES = { ring: 0, band: 0, behind: 0, wall: 0, column: 0 };

function foesWhere(fits: (foe: FoeStats) => boolean): object {
  return Object.fromEntries(Object.entries(FOES).filter(([, foe]) => fits(foe)));
}

const NO_BOSSES = foesWhere(({ rank }) => rank !== "boss");

/** A text's `{places}` are filled from the numbers of its row. */
function placeProblems(place: string, text: Text, row: object): string[] {
  const places = [
    ...Object.values(text)
      .join()
      .matchAll(/\{(\w+)/g),
  ].map((match) => match[1]);
  const numbers = Object.entries(row).filter(([, value]) => typeof value === "number");
  return unknownIds(place, [...new Set(places)], Object.fromEntries(numbers));
}

function lookProblems(place: string, pictures: string[], tint: string | undefined): string[] {
  const problem = tint !== undefined && colorProblem(tint);
  return [...unknownIds(place, pictures, ART), ...(problem ? [`${place}.tint: ${problem}`] : [])];
}

function bossProblems(place: string, { rank, band, raises, attacks = [], phases = [] }: FoeStats): string[] {
  const bodies = foesWhere((foe) => foe.rank === "boss" && foe.weight === 0);
  const spends = [...attacks, ...phases.flatMap((phase) => phase.attacks)].filter((id) => {
    const attack = ATTACKS[id];
    return attack?.kind === "swing" && attack.spends === true;
  });
  return [
    ...(rank === "boss" || !(band ?? raises) ? [] : [`${place}: only a boss has a band, or raises minions.`]),
    ...(rank === "boss"
      ? spends.map((id) => `${place}: "${id}" kills the enemy that uses it, so a boss cannot have it.`)
      : []),
    ...unknownIds(`${place}.band.with`, band?.with ?? [], bodies),
    ...unknownIds(`${place}.raises.foes`, raises?.foes ?? [], NO_BOSSES),
  ];
}

export function problems(): string[] {
  return [
    ...eachRow("FOES", FOES, bossProblems),
    ...unknownIds("CAPTAINS.foes", CAPTAINS.foes, NO_BOSSES),
    ...eachRow("OMENS", OMENS, (place, { text, icon, hosts, prize }) => [
      ...placeProblems(`${place}.text`, text, { count: 0 }),
      ...unknownIds(`${place}.icon`, [icon], ART),
      ...unknownIds(`${place}.prize.kind`, [prize.kind], PRIZES),
      ...eachRow(`${place}.hosts`, hosts, (hostPlace, { foe, shape }) => [
        ...unknownIds(`${hostPlace}.foe`, [foe], NO_BOSSES),
        ...unknownIds(`${hostPlace}.shape`, [shape], HOST_SHAPES),
      ]),
    ]),
    ...unknownIds("GROUND_RULES.usual", [GROUND_RULES.usual], GROUNDS),
    ...eachRow("GROUNDS", GROUNDS, (place, ground) => [
      ...placeProblems(`${place}.rule`, ground.rule, ground),
      ...placeProblems(`${place}.landmark.rule`, ground.landmark.rule, ground.landmark),
      ...lookProblems(
        `${place}.look`,
        [ground.look.floor, ground.look.wall, ground.look.stones ?? "boulder"],
        ground.look.tint,
      ),
      ...lookProblems(`${place}.landmark`, [ground.landmark.art], ground.landmark.tint),
    ]),
    ...eachRow("TOLLS", TOLLS, (place, { survival }) =>
      (["bossAttack", "priestAttack"] as const).flatMap((field) =>
        specialProblems(`${place}.survival.${field}`, survival[field] === undefined ? [] : [survival[field]]),
      ),
    ),
  ];
}
