import { cardOf, isCardKey } from "../cards/cards";
import type { CardKey } from "../cards/types";
import type { Follower } from "../combat/types";
import type { Build } from "../content/combat/types";
import { LINEAGE_RULES, LINEAGES, type AdventureLineage } from "../content/lineages";
import type { RunSetup, RunState } from "./state";

export function lineageIdOf({ lineage }: Pick<RunSetup, "lineage">): string {
  return lineage ?? LINEAGE_RULES.usual;
}

export function lineageOf(run: Pick<RunSetup, "lineage">): AdventureLineage {
  return LINEAGES[lineageIdOf(run)].adventure;
}

/** A creator's starting deck may lack the one card, and their table the other. */
function swapCard(deck: CardKey[], from: CardKey, to: CardKey): void {
  const place = deck.lastIndexOf(from);
  if (place >= 0 && isCardKey(to)) deck[place] = to;
}

export function deckOfLineage(deck: readonly CardKey[], { swaps }: AdventureLineage): CardKey[] {
  const swapped = [...deck];
  for (const { from, to } of swaps) swapCard(swapped, from, to);
  return swapped;
}

/** The one build of the deck's cards, for a lineage that rewards keeping to it. */
export function devotionOf(run: Pick<RunState, "lineage" | "deck">): Build | undefined {
  if (lineageOf(run).devotionPercent === undefined) return undefined;
  const builds = run.deck.flatMap((key) => {
    const { build } = cardOf(key);
    return build === undefined ? [] : [build];
  });
  return builds.every((build) => build === builds[0]) ? builds.at(0) : undefined;
}

/** For a run that has not set out. */
export function changeLineage(run: RunState, lineage: string): void {
  for (const { from, to } of lineageOf(run).swaps) swapCard(run.deck, to, from);
  run.lineage = lineage;
  run.deck = deckOfLineage(run.deck, lineageOf(run));
}

export function consortOf(run: RunState): Follower | undefined {
  const { consort } = lineageOf(run);
  if (consort === undefined) return undefined;
  const rests = run.record.rests ?? 0;
  return {
    id: consort.minion,
    extraHp: rests * consort.hpPerRest,
    extraAttack: rests * consort.attackPerRest,
    consortOf: lineageIdOf(run),
  };
}
