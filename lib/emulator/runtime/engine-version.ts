import { LAST_WITHOUT_NEWER, NEWER_API } from "../../msw/newer-api";
import type { ObjectType } from "./objects/object-type";

function hasNewerApi(coreVersion: string): boolean {
  const [major = 0, minor = 0] = coreVersion.split(".").map((part) => tonumber(part) ?? 0);
  return major === LAST_WITHOUT_NEWER.major
    ? minor > LAST_WITHOUT_NEWER.minor
    : major > LAST_WITHOUT_NEWER.major;
}

/** What one world's engine lacks of all that the emulator knows. */
export class EngineVersion {
  private readonly missing = new LuaSet<string>();
  /** The names of the missing members, whatever their types, which settles most questions at once. */
  readonly missingNames = new LuaSet<string>();

  /** With no version, it is the engine of api.json. */
  constructor(without: string[], coreVersion = "0.0") {
    for (const entry of hasNewerApi(coreVersion) ? without : [...without, ...Object.keys(NEWER_API)]) {
      this.missing.add(entry);
      this.missingNames.add(string.match(entry, "[^.]*$")[0]);
    }
  }

  lacks(typeName: string): boolean {
    return this.missing.has(typeName);
  }

  lacksMember(owner: ObjectType | undefined, name: string): boolean {
    if (!owner) return false;
    return this.missing.has(`${owner.name}.${name}`) || this.lacksMember(owner.parent, name);
  }
}
