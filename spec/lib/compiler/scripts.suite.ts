import { beforeAll, describe, expect, it } from "vitest";
import type { OutputScript } from "../../../lib/compiler/link";
import { scriptsOf } from "../../../lib/compiler/output";
import { compile, loadInLua } from "./harness";

const BELL = `import { toll } from "./sound";
const LOUDEST = 5 * 2;
export class Rang extends EventType { Count: integer = 0; }
export class Bell extends Component {
  @Sync @MinValue(0) @MaxValue(LOUDEST) @DisplayName("울림 \\"수\\"") Rings: integer = 0;
  @Sync Names!: SyncTable<string, integer>;
  Offset = new Vector2(1, -2);
  Target?: Entity;
  Twin?: Bell;
  Tones = [1, 2];
  @ExecSpace("Server") Ring(times: integer, twin: Bell): void {
    this.Rings += times;
    this.Show(toll(times), senderUserId);
    this.Entity.SendEvent(new Rang());
  }
  @ExecSpace("Client") Show(text: string, _to?: TargetUser): void { return log(text); }
  Half(extra = 1): integer { this.Pick(); return this.Rings / 2 + extra; }
  Pick(kind?: "a" | "b"): string[] { switch (kind) { case "a": return []; default: throw new Error("no"); } }
  @EventSender("Service", "InputService") OnKey(event: KeyDownEvent): void {
    if (event.key === KeyboardKey.Space) this.Twin = this.Entity.GetComponent(Bell);
    _TimerService.SetTimerOnce(this.Forget, Vector2.Distance(this.Offset, this.Offset.add(this.Offset)));
  }
  Forget(): void { log(Bell.PITCH); }
  private static readonly PITCH = 2 * 220;
  Pitch = Bell.PITCH;
}
export class BigBell extends Bell { override Forget(): void { super.Forget(); } }`;

it("a loop in a script calls the script's method, which another script may override", () => {
  const scripts = scriptsOf(
    compile({
      "till.ts": `export {}; class Till extends Component {
        Worth(coin: number): number { return coin * 2; }
        Count(): void { for (let i = 0; i < 3; i++) log(this.Worth(i)); }
      }`,
    }),
  );
  expect(scripts.find(({ name }) => name === "Till")!.text).toContain("self:Worth(i)");
});

describe("a class that extends a script type", () => {
  let scripts: OutputScript[];
  const script = (wanted: string) => scripts.find(({ name }) => name === wanted)!;
  const linesOf = (name: string) =>
    script(name)
      .text.split("\n")
      .map((line) => line.trim());
  beforeAll(() => {
    scripts = scriptsOf(
      compile({
        "bell.ts": BELL,
        "sound.ts": "export const toll = (n: number) => `${n}`;",
        "types.ts": "export type A = 1;",
      }),
    );
  });

  it("becomes a script of its kind, beside only the modules that are needed", () => {
    expect(["Rang", "Bell", "BigBell"].map((name) => linesOf(name).slice(1, 3).join(" "))).toEqual([
      "@Event script Rang extends EventType",
      "@Component script Bell extends Component",
      "@Component script BigBell extends Bell",
    ]);
    expect(script("T_sound").path).toBe("RootDesk/MyDesk/Modules/T_sound.mlua");
    for (const unused of ["T_types", "TLib_collections"]) expect(script(unused)).toBeUndefined();
  });

  it.each([
    '@DisplayName("울림 \\"수\\"")',
    "@MaxValue(10)",
    "property integer Rings = 0",
    "property SyncTable<string, integer> Names",
    "property Vector2 Offset = Vector2(1, -2)",
    "property Entity Target = nil",
    "property any Twin = nil",
    "method void Ring(integer times, Component twin)",
    "method void Show(string text)",
    "method integer Half(any extra)",
    '@EventSender("Service", "InputService")',
    "handler OnKey(KeyDownEvent event)",
    "self.Rings = self.Rings + times",
    "self:Show(_T_sound:Load().toll(times), senderUserId)",
    "self.Entity:SendEvent(Rang())",
    'self.Twin = self.Entity:GetComponent("script.Bell")',
    "_TimerService:SetTimerOnce(self.Forget, Vector2.Distance(self.Offset, self.Offset + self.Offset))",
  ])("has the line %s", (line) => expect(linesOf("Bell")).toContain(line));

  it("computes in OnInitialize a default that is more than a literal", () => {
    expect(script("Bell").text).toMatch(
      /property table Tones = \{\}[^]*method void OnInitialize\(\)[^]*self\.Tones = \{1, 2\}/,
    );
  });

  it("gives Maker's checker nothing to object to", () => {
    const lines = linesOf("Bell");
    expect(lines).toEqual(
      expect.arrayContaining([
        "self:Pick(nil)",
        "log(text)",
        "local value = self.Rings / 2 + extra",
        "return nil",
      ]),
    );
  });

  it("calls its parent through __base", () => expect(linesOf("BigBell")).toContain("__base:Forget()"));

  it("maps each line to its TypeScript", () => {
    expect(script("Bell").lines[linesOf("Bell").indexOf("self.Entity:SendEvent(Rang())")]).toBe(14);
  });

  it("writes a static constant where it is used", () => {
    expect(script("Bell").text).toContain("property number Pitch = 440");
    expect(script("Bell").text).not.toContain("PITCH");
  });

  it("reads a Lua table behind ?.", () => {
    const run = loadInLua({
      "raw.ts": `export const read = (t?: LuaTable<string, number>) => [t?.get("a") ?? 0, t?.has("b") ?? "none"].join();`,
    });
    expect(run("local read = _T_raw:Load().read log(read({ a = 4 })) log(read(nil))")).toEqual([
      "4,false",
      "0,none",
    ]);
  });

  it("shares the variables of its file with the file's functions", () => {
    const run = loadInLua({
      "count.ts": `let total = 1; const double = () => (total *= 2); class Step { by = 3; }
        export class Count extends Logic { Add(n: number): number { n += new Step().by; total += n; double(); return total; } }`,
    });
    expect(run("log(_Count:Add(1)) log(_Count:Add(0))")).toEqual(["10", "26"]);
  });
});

describe("a hot loop", () => {
  const loopOf = (body: string) => {
    const source = `const SCALE = 2; const enum Kind { Big = 3 }
      export function f(xs: number[], ys: number[], raw: LuaArray<number>, n: number, on: boolean, o?: object) { ${body} }`;
    const { text } = scriptsOf(compile({ "hot.ts": source })).find(({ name }) => name === "T_hot")!;
    return /function f\(xs.*\n([^]*?)\n\t\tend/.exec(text)![1].replace(/\s+/g, " ").trim();
  };

  it.each([
    [
      "for (let i = 0; i < xs.length; i++) xs[i] = Math.sqrt(ys[i] * SCALE);",
      "for i = 1, #xs do xs[i] = sqrt(ys[i] * 2) -- SCALE end",
    ],
    ["for (let i = 0; i < n; i++) xs[i] += ys[i];", "for i = 1, ceil(n) do xs[i] = xs[i] + ys[i] end"],
    [
      "for (const i of $range(0, n - 1)) xs[i] = xs[i + 1] + xs[i];",
      "for i = 1, n do xs[i] = xs[i + 1] + xs[i] end",
    ],
    [
      "for (let i = 1; i <= n; i++) if (on && o) raw[i] = Math.floor(raw[i + 1]) + Kind.Big;",
      "for i = 1, n do if on and o then raw[i] = floor(raw[i + 1]) + 3 end end",
    ],
  ])("compiles %s as one would write it", (source, lua) => expect(loopOf(source)).toBe(lua));
});

it("destructures a number directly, though a class has a method of its name", () => {
  const source = `export class Clock { tick() {} }
    export function read(world: { tick: number }) { const { tick } = world; return tick; }`;
  const script = scriptsOf(compile({ "main.ts": source })).find(({ name }) => name === "T_main");
  expect(script?.text).toContain("local tick = world.tick");
});
