// What stands where in a run. All of it follows from the seeds, so none of it is saved.
import { ENCOUNTERS } from "../content/combat/encounters";
import type { EncounterKind } from "../content/combat/types";
import { RESTLESS_LEGION } from "../content/restless";
import { ACTS, WAYSIDE } from "../content/run/acts";
import { shuffle } from "../core/random";
import { idsOf } from "../core/records";
import { FIRST_ENCOUNTERS } from "./first-edition";
import { generateMap, type ActMap, type MapNode, type NodeId } from "./map";
import { ownLegion } from "./restless";
import { streamFor } from "./streams";
import type { RunState } from "./state";
import { generateWaysideMap } from "./wayside-map";

/** More than a server has players, so that each one's map is generated once an act. */
const MAPS_KEPT = 32;
const ENCOUNTER_KINDS: readonly EncounterKind[] = ["recovery", "easy", "normal", "elite", "boss"];

const FAR_END = -1;

const recentMaps = new Map<string, ActMap>();

/** Shared between callers: read it, never change it. */
export function mapOf(run: RunState): ActMap {
  const key = `${run.seeds.map.join(" ")} ${run.act} ${run.hasWayside}`;
  const known = recentMaps.get(key);
  if (known !== undefined) return known;
  if (recentMaps.size >= MAPS_KEPT) recentMaps.clear();
  const map = (run.hasWayside === true ? generateWaysideMap : generateMap)(run.seeds.map, run.act);
  recentMaps.set(key, map);
  return map;
}

export function nodeOf(run: RunState, id: NodeId): MapNode {
  return mapOf(run).byId.get(id) as MapNode;
}

export function encountersOf(run: RunState, kind: EncounterKind): string[] {
  const all = idsOf(ENCOUNTERS).filter(
    (id) =>
      ENCOUNTERS[id].act === run.act &&
      ENCOUNTERS[id].kind === kind &&
      (id !== RESTLESS_LEGION.encounter || run.restless !== undefined),
  );
  const first = run.hasWayside === true ? [] : all.filter((id) => FIRST_ENCOUNTERS.includes(id));
  return first.length > 0 ? first : all;
}

/** The act's encounters of one kind come in a shuffled round, so none repeats until all have been met. */
export function nthEncounter(run: RunState, kind: EncounterKind, count: number): string {
  const round = encountersOf(run, kind);
  shuffle(streamFor(run, "encounters", [run.act, ENCOUNTER_KINDS.indexOf(kind)]), round);
  // The player's own legion does not wait for its turn.
  const place = ownLegion(run).length > 0 ? round.indexOf(RESTLESS_LEGION.encounter) : -1;
  if (place > 0) round.unshift(...round.splice(place, 1));
  return round[(count + round.length) % round.length];
}

/** It depends only on the path, so the node that killed the hero stands as it was. */
export function encounterHere(run: RunState, kind: "fight" | "elite" | "boss"): string {
  const earlier = run.path.slice(0, run.floor).filter((id) => nodeOf(run, id).kind === kind).length;
  // An event's foes come from the far end of the round, so that the next node of their kind has others.
  const isEvent = nodeOf(run, run.path[run.floor]).kind === "event";
  if (isEvent) return nthEncounter(run, kind === "fight" ? "normal" : kind, FAR_END);
  if (kind !== "fight") return nthEncounter(run, kind, earlier);
  const isEasy = earlier < ACTS[run.act - 1].easyFights && run.floor <= WAYSIDE.lastEasyFloor;
  return nthEncounter(run, isEasy ? "easy" : "normal", earlier);
}
