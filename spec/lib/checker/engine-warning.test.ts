import { describe, expect, it } from "vitest";
import { engineWarning } from "../../../lib/checker/engine-warning";
import { missingFrom } from "../../../lib/checker/missing-api";
import { parseScript } from "../../../lib/mlua/parse";
import { engineApi } from "../../../lib/msw/api";
import { folderOf, inMethod, logic } from "../mlua/support";

const { UILogic } = engineApi().types;
const OLDER = {
  coreVersion: "26.1.0.0",
  types: {
    ...Object.fromEntries(Object.entries(engineApi().types).filter(([name]) => !name.startsWith("Match"))),
    UILogic: { ...UILogic, methods: UILogic.methods.filter(({ name }) => name !== "SetSiblingIndex") },
    EditorService: { kind: "Service" },
  },
};
const missingIn = (text) => missingFrom(OLDER, [parseScript(text)]).map(({ name }) => name);

describe("comparing scripts with an older engine", () => {
  it.each([
    ["_UILogic:SetSiblingIndex(nil, 1)", "UILogic.SetSiblingIndex"],
    ["---@type any\nlocal ui = _UILogic\nui:SetSiblingIndex(nil, 1)", "UILogic.SetSiblingIndex"],
    ["if _UILogic ~= nil then _UILogic:SetSiblingIndex(nil, 1) end", "UILogic.SetSiblingIndex"],
    ["_MatchmakingService:Anything()", "_MatchmakingService"],
    ["_ApplicationService:IsMobilePlatform()", "_ApplicationService"],
  ])("finds what %s needs", (body, name) => {
    expect(missingIn(inMethod(body))).toEqual([name]);
  });

  it("finds a type in a signature", () => {
    expect(missingIn(logic("method void Run(MatchInfo info) end"))).toEqual(["MatchInfo"]);
  });

  it.each([
    "if _ApplicationService ~= nil then _ApplicationService:IsMobilePlatform() end",
    "local service = _MatchmakingService if not service then return end service:Anything()",
    "log(_UILogic.SetSiblingIndex and _UILogic:SetSiblingIndex(nil, 1))",
    "pcall(function() _UILogic:SetSiblingIndex(nil, 1) end)",
  ])("passes over a guarded use: %s", (body) => {
    expect(missingIn(inMethod(body))).toEqual([]);
  });
});

describe("the warning about a workspace's engine", () => {
  const SCRIPTS = new Map([["Bell.mlua", Buffer.from(inMethod("_UtilLogic:NewGuid()"))]]);
  const warningFor = (version, declarations = {}) =>
    engineWarning(
      folderOf({ "Environment/config": `{"CoreVersion":"${version}"}`, ...declarations }),
      SCRIPTS,
    );
  const declaring = (members) => ({
    "Environment/NativeScripts/Logic.d.mlua": "@Logic script Logic end",
    "Environment/NativeScripts/UtilLogic.d.mlua": logic(members, "UtilLogic"),
  });

  it("is not given for a supported version that has everything", () => {
    expect(warningFor("26.1.0.0")).toBeUndefined();
    expect(warningFor("26.10.0.0", declaring("method string NewGuid() end"))).toBeUndefined();
  });

  it("names the oldest version", () => {
    expect(warningFor("1.27.0.0")).toContain("CoreVersion 1.27.0.0, and the game needs 26.1 or later");
  });

  it("names what is missing, its place, and what to do", () => {
    expect(warningFor("26.1.0.0", declaring(""))).toMatch(
      /:\n {2}UtilLogic\.NewGuid \(Bell\.mlua:4\)\nOpen the world in the current Maker/,
    );
  });

  it("names a damaged declaration instead of failing", () => {
    expect(warningFor("26.1.0.0", declaring("method ("))).toMatch(/not compared .*UtilLogic\.d\.mlua:3/);
  });
});
