import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { gravehand } from "../support/command";
import { temporaryFolder, writeFiles } from "../support/workspace";

const BELL = `@Logic
script Bell extends Logic
	@Sync property integer Rings = 0
	method void OnBeginPlay()
		log("시작")
		if self:IsClient() then self:Ring() end
	end
	@ExecSpace("Server")
	method void Ring()
		self.Rings += 1
	end
	method void Crack()
		self.Rnigs = 1
	end
end`;

function folderOf(files: Record<string, string> = { "종 탑/Bell.mlua": BELL }) {
  const folder = temporaryFolder();
  writeFiles(folder, files);
  return folder;
}

describe("gravehand run", () => {
  it("begins play, runs the Lua on the server to its end, and prints log lines", () => {
    const result = gravehand("run", folderOf(), "--eval", "_Bell:Ring() wait(2) log(_Bell.Rings)");
    expect(result).toMatchObject({ status: 0, stdout: "시작\n1\n", stderr: "" });
  });

  it("lets players join, and plays for as long as it is told", () => {
    const count = "_TimerService:SetTimerRepeat(function() log(_Bell.Rings) end, 1, 1)";
    const { stdout } = gravehand("run", folderOf(), "--players", "2", "--seconds", "2.5", "--eval", count);
    expect(stdout).toBe("시작\n[Player1] 시작\n[Player2] 시작\n2\n2\n");
  });

  it("exits with 1 after log_error, and plays on", () => {
    const result = gravehand("run", folderOf(), "--eval", "log_error('bad') log('after')");
    expect(result).toMatchObject({ status: 1, stdout: "시작\nafter\n", stderr: "error: eval:1: bad\n" });
  });

  it("exits with 1 after a script error, which names its file and line", () => {
    const { status, stderr } = gravehand("run", folderOf(), "--eval", "_Bell:Crack()");
    expect(status).toBe(1);
    expect(stderr).toMatch(/Bell\.mlua:13: Bell has no member Rnigs/);
  });

  it("stops an endless loop in built TypeScript at its TypeScript line", () => {
    const source = folderOf({
      "spinner.ts": [
        "export class Spinner extends Logic {",
        "  OnBeginPlay(): void {",
        "    let turns = 0;",
        "    while (turns >= 0) turns += 1;",
        "  }",
        "}",
      ].join("\n"),
    });
    const out = join(temporaryFolder(), "out");
    expect(gravehand("build", source, "--out", out).status).toBe(0);
    const { status, stderr } = gravehand("run", out);
    expect(status).toBe(1);
    expect(stderr).toMatch(/spinner\.ts:4: This script ran too long/);
  });

  it("refuses a script that does not parse, and a folder with none, without a stack trace", () => {
    const broken = gravehand("run", folderOf({ "Bell.mlua": BELL.replace("+= 1", "+=") }));
    expect(broken).toMatchObject({ status: 1, stderr: expect.stringMatching(/^.*Bell\.mlua:11:\d+: .*\n$/) });
    const empty = gravehand("run", folderOf({}));
    expect(empty).toMatchObject({ status: 1, stderr: expect.stringMatching(/^.*holds no \.mlua file.*\n$/) });
  });

  it("plays a script that Maker would not load, and says so", () => {
    const folder = folderOf({ "Bell.mlua": BELL.replace("self.Rnigs = 1", "self:Ring(1, 2)") });
    expect(gravehand("run", folder)).toMatchObject({
      status: 0,
      stdout: "시작\n",
      stderr: expect.stringMatching(
        /^warning: Maker would refuse .*Bell\.mlua:13: Ring is given 2 arguments/,
      ),
    });
  });

  it("exits with 2 on a number that makes no sense", () => {
    expect(gravehand("run", folderOf(), "--seconds", "-1").status).toBe(2);
  });
});
