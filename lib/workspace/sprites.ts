/** The `.sprite` files in which a LocalWorkspace records its imported pictures. They hold no pixels. */
import { posix } from "node:path";
import { parseJson, unlessRefused, valueAt } from "./json/read";
import type { Inventory } from "./sync/inventory";

export interface SpriteFile {
  path: string;
  /** The file's own name, then the entry's if that differs. */
  names: string[];
  /** Undefined if the file is broken, and then `flaw` says how. */
  ruid?: string;
  flaw?: string;
  /** Changes when the picture is imported again. */
  upload: string;
  /** Larger for a later upload, and 0 if the file does not tell. */
  uploadedAt: bigint;
}

const RUID = /^[0-9a-f]{32}$/;
const ENDING = /\.sprite$/i;

function textAt(value: unknown, ...keys: string[]): string {
  const text = valueAt(value, ...keys);
  return typeof text === "string" ? text.trim() : "";
}

function flawOf(entry: unknown, keyed: string, stated: string): string | undefined {
  if (entry === undefined) return "it is not valid JSON";
  if (!RUID.test(stated || keyed)) return "it holds no RUID";
  return stated && keyed && stated !== keyed ? "it holds two different RUIDs" : undefined;
}

export function readSprite(path: string, text: string): SpriteFile {
  const entry = unlessRefused(() => parseJson(text, path));
  const content = valueAt(entry, "ContentProto", "Json");
  const keyed = textAt(entry, "EntryKey").toLowerCase().replace("sprite://", "");
  const stated = textAt(content, "resource_guid").toLowerCase();
  const flaw = flawOf(entry, keyed, stated);
  const names = [posix.basename(path).replace(ENDING, ""), textAt(content, "name")];
  return {
    path,
    names: [...new Set(names)].filter((name) => name !== ""),
    ...(flaw ? { flaw } : { ruid: stated || keyed }),
    upload: `${textAt(content, "upload_hash")} ${textAt(content, "resource_version")}`,
    // The key ends in the time of the upload, in .NET ticks.
    uploadedAt: BigInt(/\/(\d+)$/.exec(textAt(content, "upload_keyname"))?.[1] ?? 0),
  };
}

/** All of them, wherever they are in MyDesk, in the order of their paths. */
export function readSprites(inventory: Inventory): SpriteFile[] {
  return inventory
    .files(/^RootDesk\/MyDesk\/.*\.sprite$/i)
    .sort()
    .map((path) => readSprite(path, inventory.readTextIfAble(path)));
}
