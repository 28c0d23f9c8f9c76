import { digest, steadyId } from "../../lib/workspace/files";

export const ruidFor = (name: string) => steadyId(`import ${name}`).replaceAll("-", "");

/** A `.sprite` file as Maker saves one after an import. */
export function spriteFile(name: string, { ruid = ruidFor(name), ticks = "637951103317665558" } = {}) {
  const Json = {
    upload_keyname: `a5/76/${ruidFor("world")}/sprite/${ruid}/${ticks}`,
    upload_hash: digest(`${name} ${ticks}`).toUpperCase(),
    name,
    resource_guid: ruid,
    resource_version: digest(ticks),
  };
  const entry = {
    Id: "",
    GameId: "",
    EntryKey: `sprite://${ruid}`,
    ContentType: "x-mod/sprite",
    Content: "",
    Usage: 0,
    UsePublish: 1,
    UseService: 0,
    CoreVersion: "",
    StudioVersion: "",
    DynamicLoading: 0,
    ContentProto: { Use: "Json", Json },
  };
  return JSON.stringify(entry, undefined, 2).replaceAll("\n", "\r\n");
}
