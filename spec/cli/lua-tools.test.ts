import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { findLuaTools } from "../../scripts/lua/lua-tools";

describe.skipIf(process.platform === "win32")("finding busted for npm test", () => {
  let home, bin, cache;

  beforeEach(() => {
    home = mkdtempSync(join(tmpdir(), "gravehand 루아 "));
    [bin, cache] = [join(home, "bin"), join(home, "cache")];
    mkdirSync(bin);
  });
  afterEach(() => rmSync(home, { recursive: true }));

  function install(name, script) {
    writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`);
    chmodSync(join(bin, name), 0o755);
  }

  it("uses the busted that is already there", async () => {
    install("busted", "exit 0");
    install("luacheck", "exit 0");
    expect(await findLuaTools(cache, { PATH: bin })).toEqual({ env: { PATH: bin } });
  });

  it("has LuaRocks install the rockspec into the cache, once", async () => {
    install("tool", "exit 0");
    install(
      "luarocks",
      `echo "$1 $2 $5 $6 $7" >> "${home}/calls"; /bin/mkdir -p "$4/bin"
       for name in busted luacheck; do /bin/cp "${bin}/tool" "$4/bin/$name"; done`,
    );
    await findLuaTools(cache, { PATH: bin });
    const tools = await findLuaTools(cache, { PATH: bin });
    expect(tools).toEqual({ env: { PATH: `${join(cache, "luarocks", "bin")}:${bin}` } });
    expect(readFileSync(join(home, "calls"), "utf8")).toBe(
      "--lua-version 5.3 install --only-deps gravehand-dev-1.rockspec\n",
    );
  });

  it("says why each source failed, and how to get busted, when none serves", async () => {
    install("luarocks", "echo 'Error: No results matching query'; exit 1");
    const { problem } = await findLuaTools(cache, { PATH: bin });
    expect(problem).toContain("LuaRocks did not serve: Error: No results matching query");
    expect(problem).toContain("sudo apt-get install lua5.3 lua-busted lua-check");
    expect(problem).toContain("wsl --install");
  });
});
