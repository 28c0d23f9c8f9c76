import { isWholeBetween } from "../core/numbers";

/** Turns a profile of one format into the next. It gets what was stored, unchecked, and may change it in place. */
export type Migration = (profile: Record<string, unknown>) => Record<string, unknown>;

/** What format 2 changes in a run. */
interface RunWithWards {
  soulWard?: boolean;
  undying?: boolean;
  passives?: string[];
  bag: { charms?: number };
  fight?: { passives?: string[] };
  reward?: { choices: { prizes: { kind: string; id?: string }[] }[] };
}

const WARDS_OF_FORMAT_1 = ["charm", "soulWard", "undying"];
/** More than any bag has held. A damaged count must not make a list without end. */
const MOST_CHARMS = 1000;

/** Format 1 named its three wards in fields and in kinds of prize. Format 2 lists passives by id. */
function listPassives(profile: Record<string, unknown>): Record<string, unknown> {
  const run = profile.run as RunWithWards | undefined;
  if (run === undefined) return profile;
  const { soulWard, undying, bag } = run;
  if (
    !isWholeBetween(bag.charms, 0, MOST_CHARMS) ||
    typeof soulWard !== "boolean" ||
    typeof undying !== "boolean"
  )
    throw new Error("its charms, soulWard or undying is damaged");
  run.passives = new Array<string>(bag.charms).fill("charm");
  if (soulWard) run.passives.push("soulWard");
  if (undying) run.passives.push("undying");
  delete run.soulWard;
  delete run.undying;
  delete bag.charms;
  if (run.fight !== undefined) run.fight.passives = [...run.passives];
  for (const prize of (run.reward?.choices ?? []).flatMap((choice) => choice.prizes)) {
    if (!WARDS_OF_FORMAT_1.includes(prize.kind)) continue;
    prize.id = prize.kind;
    prize.kind = "passive";
  }
  return profile;
}

/**
 * Entry 0 turns format 1 into format 2, and so on: the list's length decides the format that is written. Only ever
 * append, and store a sample of the new format in spec/profile/samples.
 */
export const MIGRATIONS: Migration[] = [listPassives];

export function currentFormat(): number {
  return MIGRATIONS.length + 1;
}

export function migrate(profile: unknown, format: number): unknown {
  let migrated = profile as Record<string, unknown>;
  for (const step of MIGRATIONS.slice(format - 1)) migrated = step(migrated);
  return migrated;
}
