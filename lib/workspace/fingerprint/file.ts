import { parseScript } from "../../mlua/parse";
import { digest } from "../files";
import { decode } from "../json/encoding";
import { isRecord, parseJson, unlessRefused, valueAt } from "../json/read";
import { readUiFile } from "../ui/ui-file";
import { canonical, fingerprint } from "./canonical";
import { entityFingerprint } from "./entity";
import { scriptFingerprints } from "./script";

/**
 * What a file means, whatever its spelling. The first is the file's own; any others are those that it may
 * have once Maker has saved it. A file that cannot be read is known by its bytes.
 */
export function fileFingerprints(path: string, bytes: Buffer): string[] {
  const read = (): string[] => {
    if (path.endsWith(".ui")) return [uiFingerprint(path, bytes)];
    const { text } = decode(bytes, path);
    if (path.endsWith(".model")) return [modelFingerprint(parseJson(text, path))];
    return [...new Set(scriptFingerprints(parseScript(text)))];
  };
  return unlessRefused(read) ?? [digest(bytes)];
}

/** Maker numbers the groups among themselves, so the root's displayOrder does not count. */
function uiFingerprint(path: string, bytes: Buffer): string {
  const { root, entities } = readUiFile(bytes, path);
  const each = entities.map((entity) =>
    canonical([entity.path, entity === root || entity.body.displayOrder, entityFingerprint(entity.body)]),
  );
  return fingerprint(each.sort());
}

/** A value's type is left out, because it names the version of Maker that saved it. */
function modelFingerprint(file: unknown): string {
  const model = valueAt(file, "ContentProto", "Json");
  if (!isRecord(model) || !Array.isArray(model.Values)) return fingerprint(file);
  const values = model.Values.map((value) =>
    canonical(["TargetType", "Name", "Value"].map((key) => valueAt(value, key))),
  );
  return fingerprint({ ...model, Values: values.sort() });
}
