import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { checkFolder, filesToCheck } from "../../../lib/checker/check-folder";
import { formatApi, readWorkspaceApi } from "../../../lib/msw/declarations";
import { PACKAGE_ROOT } from "../../../lib/package-root";

const { GRAVEHAND_MSWPACKAGES, GRAVEHAND_MAPLERUSH, GRAVEHAND_WORKSPACES } = process.env;

describe("on files that we did not write", () => {
  it.skipIf(!GRAVEHAND_MSWPACKAGES)("finds nothing in Nexon's 630 scripts", () => {
    expect(filesToCheck(GRAVEHAND_MSWPACKAGES)).toHaveLength(630);
    expect(checkFolder(GRAVEHAND_MSWPACKAGES)).toEqual([]);
  });

  it.skipIf(!GRAVEHAND_MAPLERUSH)("finds no error in MapleRush", () => {
    expect(checkFolder(GRAVEHAND_MAPLERUSH).filter(({ severity }) => severity === "error")).toEqual([]);
  });

  it.skipIf(!GRAVEHAND_MAPLERUSH)("makes our table of signatures from MapleRush's declarations", () => {
    const bundled = readFileSync(join(PACKAGE_ROOT, "lib/msw/api.json"), "utf8");
    expect(formatApi(readWorkspaceApi(GRAVEHAND_MAPLERUSH))).toBe(bundled);
  });

  it.skipIf(!GRAVEHAND_WORKSPACES)("finds nothing in the stock UI", () => {
    expect(checkFolder(join(GRAVEHAND_WORKSPACES, "stock"))).toEqual([]);
  });
});
