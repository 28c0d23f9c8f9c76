import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { folderOf, inMethod } from "../lib/mlua/support";
import { gravehand } from "../support/command";

describe("gravehand check", () => {
  it("passes a sound folder", () => {
    const result = gravehand("check", folderOf({ "Bell.mlua": inMethod("log(1)") }));
    expect(result).toMatchObject({ status: 0, stdout: "Checked 1 file: 0 errors, 0 warnings.\n" });
  });

  it("exits with 1 on a finding, and gives it as JSON", () => {
    const { status, stdout } = gravehand("check", folderOf({ "종/Bell.mlua": inMethod("log(") }), "--json");
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toEqual([
      {
        file: "종/Bell.mlua",
        line: 5,
        severity: "error",
        code: "syntax",
        message: expect.stringContaining("Expected a value"),
      },
    ]);
  });

  it("leaves out warnings or codes when asked to, and then passes", () => {
    const folder = folderOf({ "Bell.mlua": inMethod("count = 1 log(unknown)") });
    expect(gravehand("check", folder, "--errors-only")).toMatchObject({
      status: 0,
      stdout: "Checked 1 file: 0 errors, 0 warnings (2 left out).\n",
    });
    const { status, stdout } = gravehand(
      "check",
      folder,
      "--json",
      "--ignore",
      "syntax,global-write",
      "--ignore",
      "handler",
    );
    expect([status, JSON.parse(stdout)]).toMatchObject([1, [{ code: "unknown-global" }]]);
  });

  it("refuses to ignore a code that does not exist", () => {
    expect(gravehand("check", ".", "--ignore", "sintax")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Did you mean syntax?"),
    });
  });

  it("refuses a path that is no folder, without a stack trace", () => {
    const { status, stderr } = gravehand("check", join(folderOf({}), "gone"));
    expect(status).toBe(1);
    expect(stderr).toMatch(/^.*gone is not a folder.*\n$/);
  });
});

describe("gravehand types", () => {
  it("writes a workspace's typings", () => {
    const workspace = folderOf({
      "Environment/NativeScripts/Tone.d.mlua": "@Enum script Tone member Low = 1 end",
    });
    const out = join(workspace, "engine.d.ts");
    expect(gravehand("types", workspace, "--out", out).status).toBe(0);
    expect(readFileSync(out, "utf8")).toContain("static readonly Low: Tone;");
  });

  it("fills in what the declarations of CoreVersion 1.21 leave out", () => {
    const workspace = folderOf({
      "Environment/config": '{"CoreVersion":"1.21.0.0"}',
      "Environment/Changed`1.d.mlua": "@Event script Changed`1 end",
      "Environment/Entity.d.mlua":
        "@Misc script Entity method Entity GetChildByName(string name, boolean recursive) end end",
    });
    const { stdout } = gravehand("types", workspace);
    for (const part of ["class EventType", "class KeyboardKey", "recursive?: boolean"])
      expect(stdout).toContain(part);
  });

  it("says how to get the declarations when there are none", () => {
    const result = gravehand("types", folderOf({}));
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining("UseExtendedScriptFormat") });
  });
});
