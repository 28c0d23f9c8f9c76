import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "./shell";
import type { Finished } from "./shell";

const PACKAGES = ["lua5.3", "lua-busted", "lua-check"];

/** The Lua libraries among the dependencies, and readline, which a slim system lacks. Other Lua versions are left out. */
const NEEDED = /^(lua5\.3|lua-[\w-]+|libreadline\w+)$/;
const ONLY_HARD_DEPENDENCIES = ["recommends", "suggests", "conflicts", "breaks", "replaces", "enhances"].map(
  (kind) => `--no-${kind}`,
);

/** The unpacked programs find their libraries relative to this script, so the project folder may be moved. */
function launcher(script: string): string {
  return `#!/bin/sh
usr="\${0%/*}/../root/usr"
for lib in "$usr"/lib/*-linux-* "$usr"/../lib/*-linux-*; do
  LD_LIBRARY_PATH="$lib\${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
  modules="$lib/lua/5.3/?.so;$modules"
done
for version in 5.1 5.3; do
  sources="$usr/share/lua/$version/?.lua;$usr/share/lua/$version/?/init.lua;$sources"
done
export LD_LIBRARY_PATH LUA_CPATH_5_3="$modules;" LUA_PATH_5_3="$sources;"
exec "$usr/bin/lua5.3" ${script}"$@"
`;
}

/** Unpacks Debian's Lua 5.3, busted and luacheck below `dir`, with launchers in `dir`/bin. It needs no root. */
export async function installFromDebian(dir: string, env: NodeJS.ProcessEnv): Promise<Finished> {
  const downloads = join(dir, "downloads");
  rmSync(dir, { recursive: true, force: true });
  for (const folder of ["downloads/lists/partial", "bin"]) mkdirSync(join(dir, folder), { recursive: true });

  // Package lists of our own: the system's may be missing or stale, and only root may refresh them.
  const apt = (program: string, ...args: string[]): Promise<Finished> =>
    run(program, ["-o", `Dir::State::Lists=${downloads}/lists`, "-o", `Dir::Cache=${downloads}`, ...args], {
      cwd: downloads,
      env,
    });
  const updated = await apt("apt-get", "update", "-qq");
  const listed = await apt("apt-cache", "depends", "--recurse", ...ONLY_HARD_DEPENDENCIES, ...PACKAGES);
  if (!listed.ok) return updated.ok ? listed : updated;
  const downloaded = await apt(
    "apt-get",
    "download",
    ...listed.output.split("\n").filter((line) => NEEDED.test(line)),
  );
  if (!downloaded.ok) return downloaded;

  for (const file of readdirSync(downloads).filter((name) => name.endsWith(".deb"))) {
    const unpacked = await run("dpkg-deb", ["-x", join(downloads, file), join(dir, "root")], { env });
    if (!unpacked.ok) return unpacked;
  }
  rmSync(downloads, { recursive: true });
  writeFileSync(join(dir, "bin", "lua5.3"), launcher(""), { mode: 0o755 });
  for (const tool of ["busted", "luacheck"]) {
    writeFileSync(join(dir, "bin", tool), launcher(`"$usr/bin/${tool}" `), { mode: 0o755 });
  }
  return downloaded;
}
