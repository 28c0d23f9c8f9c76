import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { checkScript } from "../../../lib/checker/check-script";
import { TypeTable } from "../../../lib/checker/type-table";
import { MluaSyntaxError, parseScript } from "../../../lib/mlua/parse";
import { translateScript } from "../../../lib/mlua/translate";
import { engineApi } from "../../../lib/msw/api";
import { runLua } from "./run-lua";
import { inMethod, TOUR } from "./support";

const RUNS = Number(process.env.GRAVEHAND_FUZZ_RUNS ?? 2000);
const seeded = { seed: 20, numRuns: RUNS };
const TOUR_PIECES = TOUR.match(/\w+|\s+|[^]/g);
const LUA_PIECES =
  `a|a|b|1|0x|1e|"s"|'|[[|]]|--|\n|\\|nil|...|=|==|,|.|:|;|(|)|()|{|}|[|]|+|-|..|not|local|local a|function|end|end|do
  |if a then|else|while a do|for a = 1, 2 do|for a in b do|repeat|until a|return|break|goto a|::a::|a()|a = 1`.split(
    "|",
  );

const edit = fc.tuple(
  fc.nat(),
  fc.nat(3),
  fc.oneof(fc.constantFrom("", ...TOUR_PIECES), fc.string({ unit: "binary", maxLength: 2 })),
);
const damagedTour = fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => {
  const pieces = [...TOUR_PIECES];
  for (const [at, removed, added] of edits) pieces.splice(at % pieces.length, removed, added);
  return pieces.join("");
});
const luaSoup = fc.array(fc.constantFrom(...LUA_PIECES), { maxLength: 7 }).map((pieces) => pieces.join(" "));

/** Any other error, or one without a true position, fails the test. */
function parseOrRefuse(text) {
  try {
    return parseScript(text);
  } catch (error) {
    if (!(error instanceof MluaSyntaxError)) throw error;
    const line = text.split(/\r\n?|\n/)[error.line - 1];
    expect(error.column).toBeGreaterThan(0);
    expect(error.column).toBeLessThanOrEqual(line.length + 1);
    return undefined;
  }
}

/** One Lua for many texts, few enough at a time for its stack. */
function loadsInLua(texts) {
  const code = `local out = {} for i, text in ipairs(TEXTS) do out[i] = load(text) and "y" or "n" end return table.concat(out)`;
  const batches = Array.from({ length: Math.ceil(texts.length / 20) }, (_, at) =>
    texts.slice(at * 20, at * 20 + 20),
  );
  return batches.flatMap((batch) => [...runLua(code, batch)].map((answer) => answer === "y"));
}

describe("on damaged input", () => {
  it("any text gets a message with a position", () => {
    fc.assert(
      fc.property(fc.string({ unit: "binary" }), (text) => parseOrRefuse(text) === undefined),
      seeded,
    );
  });

  it("a damaged script is refused with a position, or is checked and translates to Lua that loads", () => {
    const scripts = fc.sample(damagedTour, seeded).map(parseOrRefuse).filter(Boolean);
    expect(scripts.length).toBeGreaterThan(RUNS / 20);
    const types = new TypeTable(engineApi(), [parseScript(TOUR)], new Set());
    for (const script of scripts)
      checkScript(script, types, (_, { line }) => expect(line).toBeGreaterThan(0));
    const translations = scripts.map(translateScript);
    const loads = loadsInLua(translations);
    expect(translations.filter((_, index) => !loads[index])).toEqual([]);
  });

  it("the parser takes exactly the bodies that Lua 5.3 takes", () => {
    const bodies = fc.sample(luaSoup, seeded);
    const loads = loadsInLua(bodies.map((body) => `do local function run()\n${body}\nend end`));
    expect(loads.filter(Boolean).length).toBeGreaterThan(RUNS / 20);
    const disputed = bodies.filter((body, index) => Boolean(parseOrRefuse(inMethod(body))) !== loads[index]);
    // After a stray `end`, Lua is in a block but mLua is among the members.
    expect(disputed.filter((body) => !/\bend\b.*\b(do|then|function)\b/s.test(body))).toEqual([]);
  });
});
