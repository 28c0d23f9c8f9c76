import type { Method, Script } from "../mlua/script";
import type { Report } from "./findings";
import type { Inference } from "./infer";
import type { TypeTable } from "./type-table";

/** What every rule for scripts is given. */
export interface Context {
  script: Script;
  types: TypeTable;
  inference: Inference;
  report: Report;
  /** The method or handler whose body is being checked. */
  method?: Method;
}
