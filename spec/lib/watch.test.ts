import { readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { watchFolders } from "../../lib/watch";
import { temporaryFolder, writeFiles } from "../support/workspace";

const PATIENCE = { timeout: 20_000 };

it.each(["settings.json", "art/new.ts", "real/new.ts"])(
  "sees %s appear, though its path was missing or a link when watching began",
  async (path) => {
    const root = temporaryFolder();
    writeFiles(root, { "real/old.ts": "" });
    symlinkSync(join(root, "real"), join(root, "link"), "junction");
    const [rebuild, onFailed] = [vi.fn(), vi.fn()];
    const watcher = watchFolders(
      ["link", "art", "settings.json"].map((name) => join(root, name)),
      rebuild,
      onFailed,
    );
    onTestFinished(() => watcher.close());
    await expect.poll(() => rebuild.mock.calls.length, PATIENCE).toBe(1);
    writeFiles(root, { [path]: "{}" });
    await expect.poll(() => rebuild.mock.calls.length, PATIENCE).toBeGreaterThan(1);
    expect(onFailed).not.toHaveBeenCalled();
  },
);

it("goes on watching a folder that was deleted, with the one around it, and restored", async () => {
  const root = temporaryFolder();
  const source = join(root, "shop/src");
  writeFiles(source, { "a.ts": "" });
  const seen: string[] = [];
  const rebuild = () => void seen.push(readFileSync(join(source, "a.ts"), "utf8"));
  const watcher = watchFolders([source], rebuild, () => seen.push("gone"));
  onTestFinished(() => watcher.close());
  await expect.poll(() => seen, PATIENCE).toEqual([""]);
  rmSync(join(root, "shop"), { recursive: true });
  await expect.poll(() => seen.at(-1), PATIENCE).toBe("gone");
  for (const text of ["back", "edited"]) {
    writeFiles(source, { "a.ts": text });
    await expect.poll(() => seen.at(-1), PATIENCE).toBe(text);
  }
});
