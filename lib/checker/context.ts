import type { Method, Script } from "../mlua/script";
import type { Verdict } from "../msw/rules";
import { IGNORE, type Report } from "./findings";
import type { Inference } from "./infer";
import type { TypeTable } from "./type-table";

/** What every rule for scripts is given. */
export interface Context {
  script: Script;
  types: TypeTable;
  inference: Inference;
  /** Gives a finding the severity of its code. */
  report: Report;
  /** For a case that Maker is known to load, of a code that is otherwise an error. */
  warn: Report;
  /** The method or handler whose body is being checked. */
  method?: Method;
  /** Whether the code is inside a `pcall`. */
  isProtected?: boolean;
}

export function reporterFor({ report, warn }: Pick<Context, "report" | "warn">, verdict: Verdict): Report {
  return { illegal: report, doubtful: warn, legal: IGNORE }[verdict];
}
