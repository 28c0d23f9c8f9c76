import { beforeAll, describe, expect, it } from "vitest";
import { scriptsOf } from "../../../lib/compiler/output";
import { runInNode } from "../../../scripts/soak/programs/engines";
import { compile, loadInLua } from "./harness";
import { SHORTCUTS } from "./programs/shortcuts";

const programs = Object.entries(SHORTCUTS).map(([title, text], at) => ({ title, text, name: `case${at}` }));
const sources = Object.fromEntries(programs.map(({ name, text }) => [`${name}.ts`, text]));

// A build of their own: one getter or one subclass of Map in a build turns some of the shortcuts off.
describe("a program that the compiler speeds up", () => {
  let runLua: ReturnType<typeof loadInLua>;
  beforeAll(() => void (runLua = loadInLua(sources)));

  it("is built with the look-ups of Map and Set on", () => {
    const texts = scriptsOf(compile(sources)).flatMap(({ name, text }) =>
      name.startsWith("T_") ? text : [],
    );
    expect(texts.some((text) => text.includes(".__places"))).toBe(true);
  });

  for (const { title, name } of programs)
    it(title, () => expect(runLua(`_T_${name}:Load()`)).toEqual(runInNode(sources, name)));
});
