import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { checkFolder } from "../../../lib/checker/check-folder";
import { CATALOGUE } from "../../../lib/checker/findings";
import { folderOf, inMethod, logic } from "../mlua/support";

const NEIGHBOURS = {
  "Tower.mlua": logic(
    `property integer Height = 0
    method string Name(integer floor) return "" end
    @ExecSpace("Client") method void Show(string text) end
    @ExecSpace("ServerOnly") method void Pay() end`,
    "Tower",
  ),
  "Rope.mlua": "@Component\nscript Rope extends Component\nmethod void Pull() end\nend",
  "Chain.mlua": "@Component\nscript Chain extends Rope\nmethod void Rattle() end\nend",
};

const check = (text, others = {}) => checkFolder(folderOf({ ...NEIGHBOURS, "Bell.mlua": text, ...others }));
const striker = (member) => `@Component\nscript Bell extends AttackComponent\n${member}\nend`;
const numbered = (count, spell) => Array.from({ length: count }, (_, index) => spell(index));
const locals = (prefix, count) => numbered(count, (index) => `local ${prefix}${index}`).join(" ");
const sumOf = (prefix, count) => numbered(count, (index) => prefix + index).join(" + ");

/** Code, a body with one fault, part of the message, and the line when it is not the body's first. */
const BAD_BODIES = [
  ["syntax", "local = 1", "Column 7: Expected a name"],
  ["lua-limit", locals("a", 200), "201 locals", 3],
  [
    "lua-limit",
    `${locals("a", 150)} log(function() ${locals("b", 150)} return function() return ${sumOf("a", 150)} + ${sumOf("b", 150)} end end)`,
    "300 outer locals",
  ],
  ["lua-limit", `log(${numbered(260, String)})`, "arguments at once", 3],
  ["reserved-name", "local method = 1", "'method' is reserved"],
  ["reserved-name", "local f = function(self) end", "'self'"],
  ["reserved-name", "for property in pairs({}) do end", "'property'"],
  ["reserved-name", "local t = { handler = 1 }", '["handler"]'],
  ["reserved-name", "local t = {} log(t.script)", '["script"]'],
  ["global-write", "count = 1", "makes count a global"],
  ["global-write", "function helper() end", "makes helper a global"],
  ["global-write", "do local n = 0 end n += 1", "makes n a global"],
  ["missing-library", 'require("a")', "MSW has no require"],
  ["missing-library", "coroutine.yield()", "Use wait"],
  ["unknown-global", "_TimerServce:ClearTimer(1)", "Did you mean _TimerService?"],
  ["unknown-member", "_TimerService:SetTimerOnse(nil, 1)", "Did you mean SetTimerOnce?"],
  ["unknown-member", "self.Count = 1", "Bell has no Count"],
  ["unknown-member", "log(self.Entity)", "Bell has no Entity"],
  ["unknown-member", "_Tower:Climb()", "Tower has no Climb"],
  ["unknown-member", "log(KeyboardKey.Spce)", "Did you mean Space?"],
  [
    "unknown-member",
    "local me = _UserService.LocalPlayer log(me.TransformComponent.Position.w)",
    "Vector3 has no w",
  ],
  ["unknown-member", '_UserService.LocalPlayer:GetComponent("script.Rope"):Push()', "Rope has no Push"],
  ["unknown-member", "---@type Rope\nlocal rope = self._T.rope rope:Push()", "Rope has no Push", 5],
  ["unknown-member", 'os.execute("a")', "os library has no execute"],
  ["unknown-member", "log(Vector2.one.constructor)", "Vector2 has no constructor"],
  ["readonly-write", '_UserService.LocalPlayer.Name = "a"', "Entity.Name is read-only"],
  ["unknown-member", 'log(("a"):trim())', "string library has no trim"],
  ["assignment-type", "_UserService.LocalPlayer.TransformComponent.Position = Vector2(1, 2)", "type Vector2"],
  ["assignment-type", "_UserService.LocalPlayer.TextComponent.Text = _Tower.Height + 1", "given a number"],
  ["argument-type", "_InputService:IsKeyPressed(FontType.Default)", "type FontType"],
  ["argument-type", '_SpawnService:SpawnByModelId("a", "b", Vector3.zero, self)', "type Bell"],
  ["call-style", "_TimerService.ClearTimer(1)", "with a colon"],
  ["call-style", "KeyboardKey:CastFrom(1)", "with a dot"],
  ["argument-count", "_TimerService:ClearTimer()", "given 0 arguments. Call it as ClearTimer(integer id)."],
  ["argument-count", "_Tower:Name(1, 2, 3)", "given 3 arguments"],
  ["argument-count", "_Tower:Name()", "given 0 arguments."],
  ["argument-count", "_TimerService:ClearTimer(1, 2)", "given 2 arguments."],
  ["argument-count", '_Tower:Show("a", "user", 3)', "given 3 arguments"],
  ["argument-count", "log(Vector2(1))", "Vector2(float x, float y)"],
  ["argument-count", '_Tower:Name(string.gsub("a", "a", "b"))', "counting every result"],
  ["argument-count", "local function pick(a, b) end pick(1)", "pick(any a, any b)"],
  ["argument-count", "wait()", "wait(number seconds)"],
  ["argument-type", 'wait("1")', "Argument 1 of wait is a string"],
  ["argument-type", '_Tower:Name("first")', "Argument 1 of Name is a string, but floor is integer."],
  ["argument-type", "_Tower:Name(1.5)", "is a fraction"],
  ["argument-type", "local name = _Tower:Name(1) _TimerService:ClearTimer(name)", "is a string"],
  ["argument-type", "_TimerService:SetTimerOnce(1, 1)", "is a number, but callback is func"],
  ["argument-type", "_UserService.LocalPlayer:AttachTo(true)", "is a boolean, but parent is Entity"],
  ["assignment-type", '_Tower.Height = "tall"', "Tower.Height is integer, but is given a string"],
  ["assignment-type", "_Tower.Height = Vector2.one", "a value of type Vector2"],
  ["return-type", "return 1", "declared void"],
  ["exec-space", "log(senderUserId)", "senderUserId exists only"],
].map(([code, body, message, line = 4]) => [code, message, inMethod(body), line]);

const BAD_MEMBERS = [
  ["reserved-name", "property integer script = 0", "'script'"],
  ["reserved-name", '@ExecSpace("Client") method void A(string targetUserId) end', "'targetUserId'"],
  ["declaration-only", "method void A(integer a = 1) end", "a default"],
  ["declaration-only", "static method void A() end", "'static'"],
  ["duplicate-member", "property integer A = 0 method void A() end", "already declared"],
  ["unknown-type", "property table<int> A = {}", "No type is named int"],
  ["attribute", "@Synk property integer A = 0", "Did you mean Sync?"],
  ["attribute", '@MinValue("1") property integer A = 0', "@MinValue(number)"],
  ["attribute", "handler A(KeyDownEvent event) end", "needs an @EventSender"],
  ["property-default", "property integer A", "has no default"],
  ["assignment-type", 'property integer A = "1"', "its default is a string"],
  ["unknown-member", "method void A(Entity target) target:Destory() end", "Did you mean Destroy?"],
  ["unknown-member", "property Vector2 At = nil method void A() log(self.At.z) end", "Vector2 has no z"],
  ["return-type", "method integer A() log(1) end", "has no return"],
  ["return-type", 'method integer A() return "1" end', "returns a string"],
  ["exec-space", '@ExecSpace("Sever") method void A() end', 'cannot have the ExecSpace "Sever"'],
  ["exec-space", '@ExecSpace("Server") method void OnBeginPlay() end', "Use ServerOnly, ClientOnly or none"],
  [
    "exec-space",
    '@ExecSpace("ServerOnly") method void OnSyncProperty(string name, any value) end',
    "Use ClientOnly",
  ],
  [
    "exec-space",
    '@ExecSpace("Client") @EventSender("Self") handler A(KeyDownEvent event) end',
    "Use ServerOnly",
  ],
  ["wrong-space", '@ExecSpace("ClientOnly") method void A() _Tower:Pay() end', "does nothing"],
  ["rpc-signature", '@ExecSpace("Multicast") method void A(KeyboardKey key) end', "cannot cross"],
  ["sync-type", "@Sync property table A = {}", "cannot be synced"],
  ["attribute", '@ExecSpace("Server") @ExecSpace("Client") method void A() end', "@ExecSpace twice"],
  ["handler", '@EventSender("Self") handler A() end', "takes one event"],
  ["handler", '@EventSender("Self") handler A(Vector2 point) end', "takes one event"],
  ["unknown-type", '@EventSender("Service", "InputServce") handler A(KeyDownEvent e) end', "InputService?"],
  ["property-default", "@Sync property SyncTable<integer> A = {}", "starts empty"],
  ["sync-type", "@Sync property SyncTable<table> A", "cannot be synced"],
].map(([code, member, message]) => [code, message, logic(member), 3]);

const BAD_SCRIPTS = [
  ["file-name", "Rename the file to Gong.mlua", logic("", "Gong"), 2],
  ["wrong-parent", "Rope is @Component", "@Logic\nscript Bell extends Rope\nend", 2],
  ["wrong-parent", "its own ancestor", "@Logic\nscript Bell extends Bell\nend", 2],
  [
    "override-mismatch",
    "void Pull()",
    "@Component\nscript Bell extends Chain\nmethod void Pull(integer force) end\nend",
    3,
  ],
  [
    "exec-space",
    "Only a Component or a Logic",
    '@Event\nscript Bell extends EventType\n@ExecSpace("Server") method void A() end\nend',
    3,
  ],
  [
    "override-mismatch",
    "so it must repeat it: integer CalcDamage(Entity, Entity, string)",
    striker('@ExecSpace("ServerOnly") method integer CalcDamage(Entity a, Entity b, string c) return 1 end'),
    3,
  ],
  ["override-mismatch", "which is sealed", logic("method boolean IsServer() return true end"), 3],
  ["duplicate-script", "A/Bell.mlua is also named Bell", logic(""), 2, { "A/Bell.mlua": logic("") }],
];

const BAD = [...BAD_BODIES, ...BAD_MEMBERS, ...BAD_SCRIPTS];

describe("the checker", () => {
  it.for(BAD)("reports %s: %s", ([code, message, text, line, others]) => {
    const severity = CATALOGUE[code];
    expect(check(text, others)).toEqual([
      { file: "Bell.mlua", line, severity, code, message: expect.stringContaining(message) },
    ]);
  });

  it("has a case above for every finding about scripts", () => {
    const codes = Object.keys(CATALOGUE).filter((code) => !code.startsWith("ui-"));
    expect(new Set(BAD.map(([code]) => code))).toEqual(new Set(codes));
  });

  it.each([
    ["a reserved word in brackets", 'local t = { ["method"] = 1 } log(t["handler"])'],
    ["the free-form slot", "self._T.anything = 1"],
    ["a user id after a Client call", '_Tower:Show("a", "user") _SoundService:PlaySound("a", 1, "user")'],
    [
      "defaults and overloads",
      "_TimerService:SetTimerRepeat(self.Run, 1) log(Vector2.one:Distance(Vector2.up), Vector2.Distance(nil, nil))",
    ],
    ["a last argument that may spread", "log(Vector2(table.unpack({ 1, 2 })))"],
    ["a local that changes its type", 'local a = "1" a = 1 _Tower:Name(a)'],
    ["a local hinted any", "---@type any\nlocal tower = _Tower\ntower:Climb()"],
    ["a function hinted any", "---@type any\nlocal pick = function(a, b) end pick(1)"],
    ["a local that hides a global", "local os, _Tower = {}, {} os.execute(_Tower.Climb)"],
    ["a member of an heir", "_UserService.LocalPlayer.Rope:Rattle()"],
    ["a RUID as a string", '_UserService.LocalPlayer.SpriteGUIRendererComponent.ImageRUID = "a"'],
    ["a fallback between library functions", "log(math.fmod or math.mod)"],
    ["the self of a table's method", "local t = {} function t:m() return self.x end"],
    [
      "a fast vector for a vector",
      "_UserService.LocalPlayer.TransformComponent.Position = FastVector3(1, 2, 3)",
    ],
    ["a newer service behind a test", "if _FutureService ~= nil then _FutureService:Ask() end"],
    ["the profiler", 'profiler.beginscope("a") profiler.endscope()'],
    ["199 locals beside self", locals("a", 199)],
  ])("accepts %s", (_, body) => {
    expect(check(inMethod(body))).toEqual([]);
  });

  it.for([
    ["argument-count", inMethod('_Tower:Name(1, "user")')],
    ["missing-library", inMethod("_G.count = 1 log(count)")],
    ["global-write", inMethod("function helper() end helper()")],
    ["return-type", logic("method integer A() end")],
    [
      "duplicate-script",
      logic(""),
      { "Camera/CameraComponent.mlua": "@Component script CameraComponent end" },
    ],
    ["rpc-signature", logic('@ExecSpace("Server") method integer A() return 1 end')],
    ["rpc-signature", logic('@ExecSpace("Client") method void A(any value) end')],
    ["exec-space", '@BTNode script Bell @ExecSpace("ClientOnly") method void OnInit() end end'],
  ])("only warns where Maker is known to load it: %s", ([code, text, others]) => {
    expect(check(text, others)).toMatchObject([{ code, severity: "warning" }]);
  });

  it("minds a remote method's result only when a caller may be on the other side", () => {
    const calledFrom = (space) =>
      check(
        logic(
          `@ExecSpace("Client") method integer A() return 1 end ${space} method void B() log(self:A()) end`,
        ),
      );
    expect(calledFrom('@ExecSpace("ClientOnly")')).toEqual([]);
    expect(calledFrom('@ExecSpace("ServerOnly")')).toMatchObject([{ code: "rpc-signature" }]);
    expect(calledFrom("")).toMatchObject([{ code: "rpc-signature" }]);
  });

  it("takes the engine's own spellings in an override", () => {
    const members = `method float GetCriticalDamageRate() return 3 end
      method int32 GetDisplayHitCount(string attackInfo) return 2 end`;
    expect(check(striker(members))).toEqual([]);
  });

  it("keeps a Logic apart from the engine's type of the same name", () => {
    const others = { "Vector2.mlua": logic("method number Half() return self:Half() end", "Vector2") };
    expect(check(inMethod("log(_Vector2:Half(), Vector2.one.x)"), others)).toEqual([]);
    expect(check(inMethod("log(_Vector2.one, Vector2.one:Half())"), others)).toHaveLength(2);
  });

  it("reads through references, and still finds what their targets lack", () => {
    const using = (code) =>
      check(
        logic(`property EntityRef A = "id" property RopeRef B = "id" method void Run(Rope rope) ${code} end`),
      );
    expect(
      using(
        "self.A.Rope:Pull() self.B:Rattle() log(self.A.EntityId, self.B.Entity) self:Run(self.B) self.B = rope",
      ),
    ).toEqual([]);
    for (const code of ["self.A:Destory()", "self.B:Push()", "log(rope.Entity.EntityId)"])
      expect(using(code)).toMatchObject([{ code: "unknown-member" }]);
  });

  it("reports a broken script once, not at each use", () => {
    const findings = check(inMethod("_Gong:Ring()"), { "Gong.mlua": "@Logic script" });
    expect(findings).toMatchObject([{ file: "Gong.mlua", code: "syntax" }]);
  });

  it("lets two worlds in one folder use the same name", () => {
    expect(
      checkFolder(folderOf({ "a/MyDesk/Bell.mlua": logic(""), "b/MyDesk/Bell.mlua": logic("") })),
    ).toEqual([]);
  });

  it("believes a workspace's own declarations", () => {
    const declaration = "@Service\nscript TimerService extends Service\nmethod void Pause() end\nend";
    expect(
      check(inMethod("_TimerService:Pause()"), { "Environment/TimerService.d.mlua": declaration }),
    ).toEqual([]);
  });

  it("passes over a guarded use of a member that only a newer engine has, but not over a misspelt one", () => {
    const older = { "Environment/UILogic.d.mlua": logic("", "UILogic") };
    const guarded = (name) => inMethod(`pcall(function() _UILogic:${name}(nil, 1) end)`);
    expect(check(guarded("SetSiblingIndex"), older)).toEqual([]);
    expect(check(guarded("SetSiblingIndx"), older)).toMatchObject([{ code: "unknown-member" }]);
    expect(check(inMethod("_UILogic:SetSiblingIndex(nil, 1)"), older)).toMatchObject([
      { code: "unknown-member" },
    ]);
  });

  it("reads the declarations of CoreVersion 1.21, which have C#'s names and no defaults", () => {
    const declarations = {
      "Environment/Changed`1.d.mlua": "@Event script Changed`1 property HashSet`1 Items end",
      "Environment/TimerService.d.mlua": `@Service script TimerService extends Service
        method integer SetTimerRepeat(func callback, float intervalSeconds, float startDelaySeconds) end end`,
    };
    const calling = (args) => check(inMethod(`_TimerService:SetTimerRepeat(${args})`), declarations);
    expect(calling("self.Run, 1")).toEqual([]);
    expect(calling("self.Run")).toMatchObject([{ code: "argument-count" }]);
  });

  it("checks a linked folder once, even one that links back", () => {
    const [world, shared] = [folderOf({}), folderOf({ "Bell.mlua": inMethod("self:Nothing()") })];
    for (const name of ["a", "b"]) symlinkSync(shared, join(world, name), "junction");
    symlinkSync(world, join(shared, "back"), "junction");
    expect(checkFolder(world)).toMatchObject([{ file: "a/Bell.mlua", code: "unknown-member" }]);
  });

  it("checks a file whose ending is in capitals", () => {
    const findings = checkFolder(folderOf({ "Bell.MLUA": inMethod("self:Nothing()") }));
    expect(findings.map(({ code }) => code)).toEqual(["file-name", "unknown-member"]);
  });

  it("warns of a chain of branches that is too long for Lua's jumps", () => {
    const chain = (count) => inMethod(`local x if x then ${"elseif x == 1 then log(x) ".repeat(count)} end`);
    expect(check(chain(20_000))).toMatchObject([{ code: "lua-limit", line: 4 }]);
    expect(check(chain(5000))).toEqual([]);
  });

  it("reads UTF-16, and names the line of a file that is in a Korean code page", () => {
    const [before, after] = inMethod("-- #").split("#");
    const eucKr = Buffer.concat([Buffer.from(before), Buffer.from([0xb0, 0xa1]), Buffer.from(after)]);
    expect(check(Buffer.from(`\uFEFF${inMethod("-- 가")}`, "utf16le"))).toEqual([]);
    expect(check(eucKr)).toMatchObject([
      { code: "syntax", line: 4, message: expect.stringContaining("not UTF-8") },
    ]);
  });
});
