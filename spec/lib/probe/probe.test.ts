import { describe, expect, it } from "vitest";
import { checkFolder } from "../../../lib/checker/check-folder";
import { probeFiles } from "../../../lib/probe/probe-files";
import { folderOf } from "../mlua/support";

describe("the probes", () => {
  it("pass the checker", () => {
    expect(checkFolder(folderOf(Object.fromEntries(probeFiles())))).toEqual([]);
  });

  it("are the same bytes each time", () => {
    expect(probeFiles()).toEqual(probeFiles());
  });
});
