/** The plans of `sync`, whose ledger is the manifest. */
import { entityFingerprint } from "../fingerprint/entity";
import { belowRoot } from "../ui/merge";
import { readUiFile } from "../ui/ui-file";
import { Inventory } from "./inventory";
import type { Ledger } from "./ledger";
import {
  emptyManifest,
  isMerged,
  MANIFEST_PATH,
  readManifest,
  writeManifest,
  type Manifest,
} from "./manifest";
import { makePlan, type Plan } from "./plan";
import { claimFolders, recordOf } from "./plan-files";
import { stamp, type Shipment } from "./shipment";
import { readCoreVersion, requireExtendedScripts, requireWorkspace } from "./workspace";

/** Finds the files that some version of ours generated, whether or not the manifest lists them. */
type FindGenerated = (inventory: Inventory) => string[];

export function planSync(
  workspace: string,
  shipment: Shipment,
  findGenerated?: FindGenerated,
  pictures?: Manifest["pictures"],
): Plan {
  const root = requireWorkspace(workspace);
  requireExtendedScripts(root);
  const version = readCoreVersion(root);
  const stamped = new Map([...shipment].map(([path, bytes]) => [path, stamp(path, bytes, version)]));
  const inventory = new Inventory(root);
  const ledger: Ledger = {
    ...ledgerOf(inventory),
    write: (manifest) => writeManifest({ ...manifest, pictures }),
  };
  claimStrays(
    ledger.before,
    findGenerated?.(inventory).filter((path) => !shipment.has(path)),
  );
  return makePlan(inventory, ledger, stamped);
}

/** `shipment` stands in for a manifest that is lost. */
export function planRemoval(workspace: string, findGenerated?: FindGenerated, shipment?: Shipment): Plan {
  const inventory = new Inventory(requireWorkspace(workspace));
  const ledger = ledgerOf(inventory);
  if (shipment && !inventory.has(MANIFEST_PATH)) claimShipped(ledger.before, inventory, shipment);
  claimStrays(ledger.before, findGenerated?.(inventory));
  return makePlan(inventory, ledger, undefined);
}

function ledgerOf(inventory: Inventory): Ledger {
  const bytes = inventory.read(MANIFEST_PATH);
  const stored = bytes && readManifest(bytes, inventory.full(MANIFEST_PATH));
  return {
    path: MANIFEST_PATH,
    before: stored ?? emptyManifest(),
    write: writeManifest,
    isForMaker: true,
    author: "Gravehand",
    refusalOf: () =>
      ": this name is already taken, by a file that the manifest does not list as Gravehand's. Rename yours in Maker. " +
      `If an earlier Gravehand left it, ${stored ? "delete it" : "run sync --remove first"}.`,
    adviceOn: () => "Rename or delete yours in Maker, and save.",
  };
}

/** A save in Maker before Refresh writes back the scripts that an upgrade has deleted, and forgotten. */
function claimStrays(manifest: Manifest, generated: string[] = []): void {
  const strays = generated.filter((path) => !(path in manifest.files));
  for (const path of strays) manifest.files[path] = { fingerprints: [] };
  claimFolders(manifest, strays);
}

function claimShipped(manifest: Manifest, inventory: Inventory, shipment: Shipment): void {
  for (const [path, bytes] of shipment) {
    if (!inventory.isFile(path)) continue;
    if (!isMerged(path)) manifest.files[path] = { ...recordOf(path, bytes), isGuessed: true };
    else {
      const entities = belowRoot(readUiFile(bytes, path)).map((entity) => [
        entity.path,
        { fingerprints: [entityFingerprint(entity.body)] },
      ]);
      manifest.merged[path] = { entities: Object.fromEntries(entities) };
    }
  }
  claimFolders(manifest, Object.keys(manifest.files));
}
