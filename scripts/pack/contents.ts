/** The files of an install that is made by unpacking, and so can merge nothing. */
import { emptyManifest, isMerged, MANIFEST_PATH, writeManifest } from "../../lib/workspace/sync/manifest";
import { claimFolders, recordOf } from "../../lib/workspace/sync/plan-files";
import type { Shipment } from "../../lib/workspace/sync/shipment";
import { DEFAULT_GROUP } from "../../lib/workspace/ui/generate";
import type { UiGroup } from "../../lib/workspace/ui/layout";
import { gameData } from "../game/game-data";

const HAND_SHELTER = "GravehandHand";

/** The hand goes in the group that otherwise only shelters it. */
function shelteredHand(groups: readonly UiGroup[]): Shipment {
  const [hand, shelter] = [DEFAULT_GROUP, HAND_SHELTER].map((name) =>
    groups.find((each) => each.name === name)!,
  );
  return gameData({ groups: [{ ...hand, name: shelter.name, order: shelter.order }], models: [] });
}

/** It has a manifest, so that a later sync, of any version, knows these files for its own. */
export function unmergedInstall(shipment: Shipment, groups: readonly UiGroup[]): Shipment {
  const files = new Map([...shipment, ...shelteredHand(groups)].filter(([path]) => !isMerged(path)));
  const manifest = emptyManifest();
  for (const [path, bytes] of files) manifest.files[path] = recordOf(path, bytes);
  claimFolders(manifest, [...files.keys()]);
  return files.set(MANIFEST_PATH, writeManifest(manifest));
}
