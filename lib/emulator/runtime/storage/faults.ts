import { fail } from "../core/lua";
import type { Random } from "../core/random";
import { CODES } from "./codes";

export interface Fault {
  /** Which requests it strikes: `Get`, `Set`, `Update` and so on, or `write` for all that change something. Default: any. */
  operation?: string;
  key?: string;
  /** How many requests it strikes. Default: one. */
  times?: number;
  /** The code that the script gets. Without one the request is only delayed. */
  code?: keyof typeof CODES;
  /** Whether a write takes effect in spite of the code. */
  lands?: boolean;
  /** Extra seconds before the request reaches the store. */
  delay?: number;
  /** Extra seconds after the script has had its code before the write lands. */
  late?: number;
}

const LONGEST_DELAY_SECONDS = 4;

function randomFault(random: Random): Fault {
  const seconds = random.fraction() * LONGEST_DELAY_SECONDS;
  const kinds: Fault[] = [
    { code: "InternalError" },
    { code: "ResourceExhausted" },
    { code: "TimedOut", delay: seconds },
    { code: "TimedOut", delay: seconds, lands: true },
    { code: "TimedOut", lands: true, late: seconds },
    { delay: seconds },
  ];
  return kinds[random.between(0, kinds.length - 1)];
}

function strikes(fault: Fault, operation: string, keys: string[]): boolean {
  const wanted = fault.operation ?? operation;
  const isOperation = wanted === operation || (wanted === "write" && !operation.includes("Get"));
  return isOperation && (fault.key === undefined || keys.includes(fault.key));
}

/** The faults that a spec has staged, and random ones at a rate. */
export class Faults {
  private staged: Fault[] = [];

  constructor(private readonly random: Random) {}

  stage(fault: Fault): void {
    if (fault.code !== undefined && CODES[fault.code] === undefined)
      fail(`Storage has no code named ${fault.code}.`);
    this.staged.push({ times: 1, ...fault });
  }

  clear(): void {
    this.staged = [];
  }

  next(operation: string, keys: string[], rate: number): Fault | undefined {
    const fault = this.staged.find((candidate) => strikes(candidate, operation, keys));
    if (!fault) return this.random.chance(rate) ? randomFault(this.random) : undefined;
    fault.times! -= 1;
    this.staged = this.staged.filter(({ times }) => times! > 0);
    return fault;
  }
}
