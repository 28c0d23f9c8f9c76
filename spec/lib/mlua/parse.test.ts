import { describe, expect, it } from "vitest";
import { MAX_SOURCE_LENGTH } from "../../../lib/mlua/limits";
import { MluaSyntaxError, parseScript } from "../../../lib/mlua/parse";
import { inMethod, logic, TOUR } from "./support";

function faultOf(text) {
  try {
    parseScript(text);
  } catch (error) {
    if (error instanceof MluaSyntaxError) return error.message;
    throw error;
  }
}

const valueOf = (expression) =>
  parseScript(logic(`property any X = ${expression}`)).properties[0].default.value;

function grouped(node) {
  if (node.kind === "Binary") return `(${grouped(node.left)} ${node.operator} ${grouped(node.right)})`;
  return node.kind === "Unary" ? `(${node.operator} ${grouped(node.operand)})` : node.name;
}

describe("the parser", () => {
  it("gives a script's members with their attributes, types and lines", () => {
    expect(parseScript(TOUR)).toMatchObject({
      kind: "Component",
      name: "Tour",
      parent: "Component",
      properties: [
        {
          name: "Rings",
          line: 4,
          default: { text: "0x10" },
          attributes: [
            { name: "Sync" },
            { name: "DisplayName", args: ["종"] },
            { name: "MinValue", args: [-1] },
          ],
        },
        { name: "Scores", type: "SyncTable<string, table<integer>>", default: undefined },
        { name: "At", default: { text: "Vector2(-1.5e1, .5)" } },
      ],
      methods: [
        {
          name: "Ring",
          line: 10,
          execSpace: "Server",
          returns: [],
          params: [{ type: "integer" }, { name: "why" }],
        },
      ],
      handlers: [{ name: "OnKey", params: [{ name: "event", type: "KeyDownEvent" }] }],
    });
  });

  it.each([
    ["a byte order mark", `\uFEFF${TOUR}`],
    ["CRLF", TOUR.replaceAll("\n", "\r\n")],
    ["CR", TOUR.replaceAll("\n", "\r")],
  ])("reads a file with %s like a clean one", (_, text) => {
    expect(parseScript(text)).toEqual(parseScript(TOUR));
  });

  it.each([
    ["a or b and c == d", "(a or (b and (c == d)))"],
    ["a - b - c * d", "((a - b) - (c * d))"],
    ["a .. b .. c + d", "(a .. (b .. (c + d)))"],
    ["-a ^ -b ^ c", "(- (a ^ (- (b ^ c))))"],
    ["not a == b", "((not a) == b)"],
    ["a | b ~ c & d << e", "(a | (b ~ (c & (d << e))))"],
  ])("groups %s as Lua does", (text, expected) => {
    expect(grouped(valueOf(text))).toBe(expected);
  });

  it.each([
    ["0xFF", 255],
    ["0x.8p1", 1],
    ["3.e-1", 0.3],
    [String.raw`"\65\x42\u{AC00}\t\z   \""`, 'AB가\t"'],
    ["[==[\n]]]==]", "]]"],
  ])("reads the literal %s", (text, value) => {
    expect(valueOf(text).value).toBe(value);
  });

  it.each([
    ["local a = ", "5:1: Expected a value, but found 'end'."],
    ["a != b", "4:3: Unexpected character '!'. Lua writes ~= and not."],
    ["local 종 = 1", "4:7: Unexpected character U+C885."],
    ['log("a)', "4:5: This string does not end"],
    ['log("C:\\Users")', "4:8: Lua has no such escape."],
    ['log("\\256")', "4:6: Lua has no such escape."],
    ["--[[ never", "4:3: This long comment never ends."],
    ["local a = 3x", "4:11: '3x' is not a number."],
    ["a, b += 1", "4:6: A compound assignment takes one target."],
    ["f() = 1", "4:1: Only a variable"],
    ["a.b", "5:1: Expected '=' or a call"],
    ["for i = 1 do end", "4:9: A counting loop"],
    ["return 1 log(2)", "4:10: Nothing may follow 'return'"],
    ["while true do local f = function() continue end end", "4:36: 'continue' is not inside a loop."],
    ["break", "4:1: 'break' is not inside a loop."],
    ["log(...)", "4:5: '...' is used outside"],
    ["goto nowhere", "4:6: No label 'nowhere'"],
    ["goto on local a ::on:: log(a)", "4:6: This goto jumps into the scope of the local 'a'."],
    ["::a:: ::a::", "4:7: This block already has a label"],
    ["end", "6:1: Nothing may follow the script's 'end'."],
  ])("refuses %s with its place and cause", (body, message) => {
    expect(faultOf(inMethod(body))).toContain(message);
  });

  it("names the member that lacks its end", () => {
    const text = logic("method void A()\nif true then\nend\nmethod void B()\nend");
    expect(faultOf(text)).toContain("6:1: Expected 'end' to close the 'method' of line 3");
  });

  it.each([
    ["", "1:1: Expected 'script'"],
    ["script A end", "1:1: The script has no kind."],
    [logic("local a = 1"), "3:1: Expected 'property', 'method' or 'handler'"],
    [logic("method void A(x) end"), "3:16: Expected the parameter's type and then its name"],
  ])("refuses the outline %j", (text, message) => {
    expect(faultOf(text)).toContain(message);
  });

  it.each([
    ["parentheses", inMethod(`return ${"(".repeat(50_000)}`), "200 levels"],
    ["tables", inMethod(`return ${"{".repeat(50_000)}`), "200 levels"],
    ["blocks", inMethod("do ".repeat(50_000)), "200 levels"],
    ["types", logic(`property ${"table<".repeat(50_000)}`), "200 levels"],
    ["a chain", inMethod(`return a${".b".repeat(20_000)}`), "1000 steps"],
    ["a long file", " ".repeat(MAX_SOURCE_LENGTH + 1), "characters long"],
  ])("stops at its limit on %s", (_, text, message) => {
    expect(faultOf(text)).toContain(message);
  });
});
