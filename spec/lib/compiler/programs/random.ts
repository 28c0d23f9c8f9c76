import fc from "fast-check";

const SEED = Number(process.env.GRAVEHAND_SEED ?? 1);
const pick = fc.constantFrom<string[]>;
const variable = pick("a", "b", "o.n", "list[1]", "list[at++ & 1]");
const OPERATORS = ["+", "-", "%", "&", "|", "^", "<<", ">>", ">>>", "&&", "||"];

const { expression } = fc.letrec<{ expression: string }>((tie) => {
  const inner = tie("expression");
  const join = (template: string, ...parts: fc.Arbitrary<string>[]) =>
    fc.tuple(...parts).map((texts) => template.replace(/\$(\d)/g, (_, at) => texts[at]));
  return {
    expression: fc.oneof(
      { maxDepth: 4 },
      fc.oneof(variable, pick("n(0)", "n(3)", "n(-7)", "n(2.5)", "bump()")),
      join("n($0 $1 $2)", inner, pick(...OPERATORS), inner),
      join("($0 $1 $2)", variable, pick(...OPERATORS), inner),
      join("($0 $1= $2)", variable, pick("", ...OPERATORS), inner),
      join("($0$1)", variable, pick("++", "--")),
      join("($0 $1 $2 ? $3 : $4)", variable, pick("<", ">=", "&&", "||"), inner, inner, inner),
      join("[$0, $1][$2]", inner, inner, pick("0", "1")),
      join("(maybe($0)?.add($1) ?? $2)", inner, inner, inner),
    ),
  };
});

const { statement } = fc.letrec<{ statement: string }>((tie) => {
  const inner = fc.array(tie("statement"), { minLength: 1, maxLength: 2 }).map((parts) => parts.join(" "));
  const around = (template: string) =>
    fc.tuple(inner, inner, inner).map((parts) => template.replace(/\$(\d)/g, (_, at) => parts[at]));
  return {
    statement: fc.oneof(
      { maxDepth: 3 },
      pick("", "break", "continue", "break outer", "continue outer", "return at", "throw at").map(
        (jump) => `if (coin()) { ${jump}; }`,
      ),
      around("for (let i = 0; i < 2; i++) { $0 }"),
      around("for (let i = 0.5; i < 2; i++) { $0 trace.push(i); }"),
      around("do { $0 } while (coin());"),
      around("switch (n(at % 3)) { case 0: $0 default: $1 break; case 1: $2 }"),
      around("switch (n(at % 2)) { case 0: $0 break; default: $1 }"),
      around("try { $0 } catch (e) { trace.push(e); $1 }"),
      around("try { $0 } finally { $1 }"),
      around("try { $0 } catch { $1 } finally { $2 }"),
    ),
  };
});

const PRELUDE = `const n = (value: number) => value, o = { n: 5 }, list = [1, 2], trace: unknown[] = []; let at = 0;
  const coin = () => (trace.push(at), (at = (at * 37 + 11) % 101) % 3 === 0);
  const maybe = (value: number) => (value > 1 ? { add: (more: number) => value + more } : undefined);`;

export const RANDOM = {
  "expressions with side effects": [
    PRELUDE,
    ...fc
      .sample(expression, { seed: SEED, numRuns: 150 })
      .map(
        (text) =>
          `(() => { let a = n(1), b = n(-2); const bump = () => (b += ++a); console.log(${text}, a, b, o.n, list); })();`,
      ),
  ].join("\n"),
  "jumps through loops, switches and try": [
    PRELUDE,
    ...fc
      .sample(statement, { seed: SEED, numRuns: 40 })
      .map(
        (text) =>
          `try { console.log((() => { outer: for (const round of [1, 2, 3]) { ${text} trace.push("round"); } })()); } catch (e) { console.log("threw", e); } console.log(trace.splice(0));`,
      ),
  ].join("\n"),
};
