import { join } from "node:path";
import { filesBelow, hashFiles } from "../../compiler/cache";
import { PACKAGE_ROOT } from "../../package-root";

/** A digest of the sources in these folders of lib/, so that a changed tool never meets an old result. */
export function toolDigest(...folders: string[]): string {
  return hashFiles(
    folders.flatMap((folder) => filesBelow(join(PACKAGE_ROOT, "lib", folder), /\.(ts|json)$/)),
  );
}
