import type { Step } from "./draft";
import type { Plan } from "./plan";

/** Beyond this many, a finished sync gives only its counts. A dry run always lists every change. */
const MAX_LISTED = 20;

const DONE: Partial<Record<Step["action"], string>> = {
  create: "created",
  update: "updated",
  merge: "merged",
  delete: "deleted",
  "delete folder": "deleted",
  touch: "touched",
  "back up": "backed up",
};

const IN_MAKER = [
  "In Maker, stop any play test and choose Refresh before you save: saving first writes the old files back.",
  "If errors show after Refresh, choose Reimport All.",
];

export function describePlan({ root, steps, notes }: Plan, { dryRun = false, remove = false } = {}): string {
  const changes = steps.filter(({ action }) => action in DONE);
  const list = changes.map(({ action, path }) => `  ${action.padEnd(13)} ${path}`);
  if (changes.length === 0) {
    return [
      remove ? `There is nothing of Gravehand's to remove in ${root}.` : `${root} is up to date.`,
      ...notes,
      ...(dryRun || remove ? [] : IN_MAKER),
    ].join("\n");
  }
  if (dryRun)
    return [`Plan for ${root}:`, ...list, ...notes, "This was a dry run: nothing was changed."].join("\n");
  const summary = `${remove ? "Removed Gravehand from" : "Synced"} ${root}: ${count(changes)}.`;
  return [...(list.length > MAX_LISTED ? [] : list), summary, ...notes, ...IN_MAKER].join("\n");
}

function count(changes: Step[]): string {
  const words = changes.map(({ action }) => DONE[action]);
  return [...new Set(words)]
    .map((word) => `${words.filter((other) => other === word).length} ${word}`)
    .join(", ");
}
