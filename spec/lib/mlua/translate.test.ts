import { describe, expect, it } from "vitest";
import { parseScript } from "../../../lib/mlua/parse";
import { translateScript } from "../../../lib/mlua/translate";
import { runLua } from "./run-lua";
import { inMethod, logic, TOUR } from "./support";

function evaluate(text, expression) {
  const callBase = `function(self, ...) return self .. ":" .. table.concat({ ... }, ",") end`;
  const code = `local script = assert(load(TEXTS[1], "=Bell"))(${callBase}) return tostring(${expression})`;
  return runLua(code, [translateScript(parseScript(text))]);
}

const resultOf = (body) => evaluate(inMethod(body), `script.bodies.Run("me")`);

describe("the translation", () => {
  it("makes a fresh default on each call", () => {
    expect(evaluate(logic("property table T = {}"), "script.defaults.T() ~= script.defaults.T()")).toBe(
      "true",
    );
  });

  it("gives a Server body the sender before its arguments", () => {
    const text = logic(`@ExecSpace("Server") method void Ring(string a) return senderUserId .. a end`);
    expect(evaluate(text, `script.bodies.Ring({}, "user", "!")`)).toBe("user!");
  });

  it("has handlers among the bodies", () => {
    expect(evaluate(TOUR, "type(script.bodies.OnKey)")).toBe("function");
  });

  it("sends __base calls to __callBase", () => {
    expect(resultOf(`return __base:A() .. __base:B(1, __base:C "x")`)).toBe("me:Ame:B,1,me:C,x");
  });

  it("keeps each line where it is", () => {
    const body = `local t = { a = {} }\nt -- note\n.a[\n1\n] = 1 t.a[1]\n+=\n2 __base\n:M(\n)\nerror("here")`;
    expect(() => resultOf(body)).toThrow("Bell:13: here");
    expect(translateScript(parseScript(TOUR)).split("\n")).toHaveLength(TOUR.split("\n").length);
  });

  it.each([
    ["if 2 > 0.5then return 1else return 2end", "1"],
    ["for i = 1, 3do if i == 0x2then return 1e1or 0 end end", "10.0"],
    ["return 1and 2", "2"],
  ])("reads a keyword right after a number: %s", (body, result) => {
    expect(resultOf(body)).toBe(result);
  });

  it("leaves strings and comments alone", () => {
    expect(resultOf(`-- a += 1\nreturn "continue; a += __base:M()"`)).toBe("continue; a += __base:M()");
  });

  it.each(["+", "-", "*", "/", "//", "%", "^", "..", "&", "|", "<<", ">>"])(
    "applies %s= to its whole right side",
    (operator) => {
      const body = `local a, t = 13, { x = 13, 13 } a ${operator}= nil or 2 t.x ${operator}= nil or 2 t[1] ${operator}= nil or 2
      local expected = 13 ${operator} 2 return a == expected and t.x == expected and t[1] == expected`;
      expect(resultOf(body)).toBe("true");
    },
  );

  it("evaluates the target of a compound assignment once, before its value", () => {
    const body = `local t, order = { 1, x = 1 }, ""
      local function note(mark, value) order ..= mark return value end
      note("t", t)[note("k", 1)] += note("v", 5) note("T", t).x += 1
      return order .. t[1] .. t.x`;
    expect(resultOf(body)).toBe("tkvT62");
  });

  it.each([
    ["for", `for i = 1, 4 do if i % 2 == 0 then continue end local c = i s ..= c end`, "13"],
    ["for in", `for _, v in ipairs({ 1, 2, 3 }) do if v == 2 then continue end s ..= v end`, "13"],
    ["while", `local i = 0 while i < 3 do i += 1 if i == 1 then continue end s ..= i end`, "23"],
    [
      "nested loops",
      `for i = 1, 3 do for j = 1, 2 do if j == 1 then continue end s ..= j end if i == 2 then continue end s ..= i end`,
      "21223",
    ],
    ["a loop that ends in return", `for i = 1, 9 do if i < 3 then continue end return i end`, "3"],
    [
      "a loop that also breaks",
      `for i = 1, 9 do if i == 1 then continue end if i == 3 then break end s ..= i end`,
      "2",
    ],
    [
      "repeat, whose test still runs",
      `local i = 0 repeat i += 1 local done = i == 3 if i > 1 then continue end s ..= i until done s ..= i`,
      "13",
    ],
    [
      "repeat, past a local of its test",
      `local i, stop = 0, "outer" repeat i += 1 s ..= stop if i == 1 then continue end local stop, other = true until stop`,
      "outerouter",
    ],
    [
      "repeat, with a function in its test",
      `local i = 0 repeat i += 1 local function done() return i == 2 end local idle if i then continue end until done() or idle s ..= i`,
      "2",
    ],
  ])("continues in %s", (_, loop, expected) => {
    expect(resultOf(`local s = "" ${loop} return s`)).toBe(expected);
  });
});
