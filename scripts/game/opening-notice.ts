/** The game opens by itself, which surprises the maker of a world that has a game of its own. */
import { readSettings } from "../../lib/workspace/settings";
import { unlessRefused } from "../../lib/workspace/json/read";
import { Inventory } from "../../lib/workspace/sync/inventory";
import { isMerged } from "../../lib/workspace/sync/manifest";
import type { Plan } from "../../lib/workspace/sync/plan";
import type { Shipment } from "../../lib/workspace/sync/shipment";
import { belowRoot } from "../../lib/workspace/ui/merge";
import { readUiFile } from "../../lib/workspace/ui/ui-file";
import { OVERRIDES_NAME } from "./overrides";

export const ENTRY_SCRIPT = "RootDesk/MyDesk/Gravehand/Gravehand.mlua";

/** What Maker puts in a new workspace, and the card hand. */
const STOCK_SCRIPT = /\/UI(Popup|Toast)\.\w+$/;
const STOCK_ENTITY =
  /^\/ui\/(DefaultGroup\/(Button_Attack|Button_Jump|UIJoystick|UIChat|CardHand)|PopupGroup\/PopupBack|ToastGroup\/Toast_message)(\/|$)/;

const NOTICE = [
  "This world has scripts or UI of its own. Gravehand will open by itself for each player, and hides your UI while it is open.",
  `To turn that off, put "SETTINGS": { "AutoStart": false } in ${OVERRIDES_NAME} and sync again, or untick AutoStart on the`,
  "Gravehand Logic in Maker's inspector. Your script then opens the game with _Gravehand:Open().",
].join("\n");

/** It holds both before and after the plan is carried out. */
export function openingNotice({ root, steps }: Plan, shipment: Shipment): string | undefined {
  const inventory = new Inventory(root);
  const write = steps.findLast(({ path }) => path === ENTRY_SCRIPT);
  const entry = write && "bytes" in write ? write.bytes : inventory.read(ENTRY_SCRIPT);
  if (!entry || readSettings(ENTRY_SCRIPT, entry)?.AutoStart === false) return undefined;

  const deleted = new Set(steps.filter(({ action }) => action === "delete").map(({ path }) => path));
  const isTheirs = (path: string): boolean =>
    isMerged(path) || !(deleted.has(path) || shipment.has(path.replace(/\.codeblock$/, ".mlua")));
  const hasOwnEntity = (path: string): boolean =>
    belowRoot(unlessRefused(() => readUiFile(inventory.read(path)!, path))).some(
      (entity) => !STOCK_ENTITY.test(entity.path),
    );
  const scripts = inventory.files(/^RootDesk\/.*\.(mlua|codeblock)$/i).filter(isTheirs);
  const hasOwn =
    scripts.some((path) => !STOCK_SCRIPT.test(path)) ||
    inventory
      .files(/^ui\/.*\.ui$/i)
      .filter(isTheirs)
      .some(hasOwnEntity);
  return hasOwn ? NOTICE : undefined;
}
