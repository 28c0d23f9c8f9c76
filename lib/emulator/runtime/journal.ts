import type { LogLevel, Settings } from "./options";
import type { Space } from "./space";

const KEPT_LINES = 2000;
const SHOWN_ERRORS = 3;

/** A long run must not grow with its own log. */
export function keepRecent<T>(list: T[], item: T, most: number): void {
  if (list.length >= most) list.splice(0, most >>> 1);
  list.push(item);
}

/** What a world's scripts have logged and thrown. */
export class Journal {
  readonly logs: string[] = [];
  readonly warnings: string[] = [];
  readonly errors: string[] = [];
  private readonly warned = new LuaSet<string>();

  constructor(private readonly settings: Settings) {}

  write(space: Space, level: LogLevel, text: string): void {
    if (level === "error") keepRecent(this.errors, `[${space.name}] ${text}`, KEPT_LINES);
    else keepRecent(level === "log" ? this.logs : this.warnings, text, KEPT_LINES);
    this.settings.onLog?.(level, text, space.name);
  }

  hasWarned(subject: string): boolean {
    return this.warned.has(subject);
  }

  warnOnce(space: Space, text: string, subject = text): void {
    if (this.warned.has(subject)) return;
    this.warned.add(subject);
    this.write(space, "warning", text);
  }

  /** Raises the errors so far, once. */
  check(): void {
    if (this.errors.length === 0 || this.settings.tolerateErrors) return;
    const errors = this.errors.splice(0);
    const more = errors.length > SHOWN_ERRORS ? `\n(and ${errors.length - SHOWN_ERRORS} more)` : "";
    error(errors.slice(0, SHOWN_ERRORS).join("\n") + more, 0);
  }
}
