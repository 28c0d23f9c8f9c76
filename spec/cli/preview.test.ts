import { spawn } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { once } from "node:events";
import { get } from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { GRAVEHAND, gravehand } from "../support/command";
import { SAMPLE_SCRIPT, sampleWorld } from "../support/sample-world";
import { temporaryFolder, writeFiles } from "../support/workspace";

const PATIENCE = { timeout: 60_000, interval: 200 };

async function startPreview(...args: string[]) {
  const child = spawn(process.execPath, [...GRAVEHAND, "preview", "--port", "0", ...args]);
  onTestFinished(() => void child.kill());
  const [output] = await once(child.stdout, "data");
  return /http:\S+/.exec(String(output))![0];
}

it("serves a folder on loopback, and follows a broken edit and its mend", async () => {
  const folder = sampleWorld();
  const address = await startPreview(folder, "--players", "3");
  const world = async () => (await fetch(`${address}world.json`)).json();
  const first = await world();
  expect(new URL(address).hostname).toBe("127.0.0.1");
  expect(first.manifest.players).toBe(3);

  const foreign = get(`${address}world.json`, { headers: { host: "elsewhere.example" } });
  expect((await once(foreign, "response"))[0].statusCode).toBe(403);
  expect((await fetch(`${address}package.json`)).status).toBe(404);
  expect(gravehand("preview", folder, "--port", new URL(address).port)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("is in use"),
  });

  writeFiles(folder, { "RootDesk/MyDesk/Sample.mlua": SAMPLE_SCRIPT.replace("self._T.time = 0", "= 0") });
  await expect
    .poll(async () => (await world()).manifest.image, PATIENCE)
    .toMatch(/Sample\.mlua:\d+:\d+: Expected/);
  const playing = await world();
  expect(playing.problem).toBeUndefined();

  writeFiles(folder, { "ui/Broken.ui": "{\n  oops" });
  await expect.poll(async () => (await world()).problem, PATIENCE).toMatch(/Broken\.ui:2/);
  expect((await world()).version).toBe(playing.version);

  rmSync(join(folder, "ui/Broken.ui"));
  writeFiles(folder, { "RootDesk/MyDesk/Sample.mlua": SAMPLE_SCRIPT.replace("안녕", "반가워") });
  await expect.poll(async () => (await world()).manifest.settings[0]?.initial, PATIENCE).toBe("반가워");
  expect((await world()).problem).toBeUndefined();
});

it("refuses a folder with nothing to play, and a wrong number", () => {
  expect(gravehand("preview", temporaryFolder())).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("has no .mlua"),
  });
  expect(gravehand("preview", "--players", "0")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("from 1 to 16"),
  });
});
