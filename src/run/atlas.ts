// What stands where in a run. All of it follows from the seeds, so none of it is saved.
import { ENCOUNTERS } from "../content/combat/encounters";
import type { EncounterKind } from "../content/combat/types";
import { ACTS } from "../content/run/acts";
import { shuffle } from "../core/random";
import { idsOf } from "../core/records";
import { generateMap, type ActMap, type MapNode, type NodeId } from "./map";
import { streamFor } from "./streams";
import type { RunState } from "./state";

/** More than a server has players, so that each one's map is generated once an act. */
const MAPS_KEPT = 32;
const ENCOUNTER_KINDS: readonly EncounterKind[] = ["recovery", "easy", "normal", "elite", "boss"];

const recentMaps = new Map<string, ActMap>();

/** Shared between callers: read it, never change it. */
export function mapOf(run: RunState): ActMap {
  const key = `${run.seeds.map.join(" ")} ${run.act}`;
  const known = recentMaps.get(key);
  if (known !== undefined) return known;
  if (recentMaps.size >= MAPS_KEPT) recentMaps.clear();
  const map = generateMap(run.seeds.map, run.act);
  recentMaps.set(key, map);
  return map;
}

export function nodeOf(run: RunState, id: NodeId): MapNode {
  return mapOf(run).byId.get(id) as MapNode;
}

/** The act's encounters of one kind come in a shuffled round, so none repeats until all have been met. */
export function nthEncounter(run: RunState, kind: EncounterKind, count: number): string {
  const round = idsOf(ENCOUNTERS).filter(
    (id) => ENCOUNTERS[id].act === run.act && ENCOUNTERS[id].kind === kind,
  );
  shuffle(streamFor(run, "encounters", [run.act, ENCOUNTER_KINDS.indexOf(kind)]), round);
  return round[count % round.length];
}

/** It depends only on the path, so the node that killed the hero stands as it was. */
export function encounterHere(run: RunState, kind: "fight" | "elite" | "boss"): string {
  const earlier = run.path.slice(0, run.floor).filter((id) => nodeOf(run, id).kind === kind).length;
  if (kind !== "fight") return nthEncounter(run, kind, earlier);
  return nthEncounter(run, earlier < ACTS[run.act - 1].easyFights ? "easy" : "normal", earlier);
}
