import { writeJson, type JsonObject } from "./json/write";

/** The platform version that generated files carry until sync stamps them with the workspace's own. */
export const CORE_VERSION = "26.5.0.0";

/** The text of a Maker data file: the envelope that all of them share, around `content`. */
export function writeDataFile(kind: "ui" | "model", id: string, content: JsonObject): string {
  return writeJson({
    Id: "",
    GameId: "",
    EntryKey: `${kind}://${id}`,
    ContentType: `x-mod/${kind}`,
    Content: "",
    Usage: 0,
    UsePublish: 1,
    UseService: 0,
    CoreVersion: CORE_VERSION,
    StudioVersion: "0.1.0.0",
    DynamicLoading: 0,
    ContentProto: content,
  });
}
