import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { checkFolder, filesToCheck } from "../../../lib/checker/check-folder";
import { formatApi, readWorkspaceApi } from "../../../lib/msw/declarations";
import { PACKAGE_ROOT } from "../../../lib/package-root";
import { folderOf } from "../mlua/support";
import { withSlips } from "./mutations";

const { GRAVEHAND_MSWPACKAGES, GRAVEHAND_MSWREMAKE, GRAVEHAND_MAPLERUSH, GRAVEHAND_WORKSPACES } = process.env;

describe("on files that we did not write", () => {
  it.skipIf(!GRAVEHAND_MSWPACKAGES)("finds nothing in Nexon's 630 scripts", () => {
    expect(filesToCheck(GRAVEHAND_MSWPACKAGES)).toHaveLength(630);
    expect(checkFolder(GRAVEHAND_MSWPACKAGES)).toEqual([]);
  });

  it.skipIf(!GRAVEHAND_MSWREMAKE)(
    "finds two errors in Nexon's six games, and both are bugs",
    () => {
      const games = readdirSync(GRAVEHAND_MSWREMAKE).filter((name) => name.startsWith("[Remake]"));
      const errors = games
        .flatMap((game) => checkFolder(join(GRAVEHAND_MSWREMAKE, game)))
        .filter(({ severity }) => severity === "error");
      expect(games).toHaveLength(6);
      expect(errors.map(({ message }) => message)).toEqual([
        expect.stringContaining("Entity has no id"),
        expect.stringContaining("FillAmount is float, but is given a string"),
      ]);
    },
    120_000,
  );

  it.skipIf(!GRAVEHAND_MSWPACKAGES)("notices most slips made in Nexon's scripts", () => {
    const files = filesToCheck(GRAVEHAND_MSWPACKAGES);
    const mutants = withSlips(
      files.map((file) => readFileSync(join(GRAVEHAND_MSWPACKAGES, file), "utf8")),
      1,
    );
    const findings = checkFolder(
      folderOf(Object.fromEntries(files.map((file, at) => [file, mutants[at].text]))),
    );
    const broken = files.filter((_, at) => mutants[at].slip);
    const noticed = broken.filter((file) => findings.some((finding) => finding.file === file));
    expect(noticed.length / broken.length).toBeGreaterThan(0.85);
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
