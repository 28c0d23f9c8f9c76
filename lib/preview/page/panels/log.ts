import type { LogEntry } from "../../../emulator/runtime/scene/format";
import { byId, create, setPanelOpen } from "./dom";

const MAX_ENTRIES = 1000;

const COUNTED = ["error", "warning"] as const;

export class LogPanel {
  /** The latest entries, oldest first. */
  readonly entries: LogEntry[] = [];
  private readonly list = byId("log");
  private readonly button = byId("show-log");
  private readonly counts = { error: 0, warning: 0 };
  private isScrollDue = false;

  constructor(private readonly opensOnProblem: boolean) {}

  add(entry: LogEntry): void {
    this.entries.push(entry);
    this.list.append(create("li", { className: entry.level }, `[${entry.side}] ${entry.text}`));
    if (this.entries.length > MAX_ENTRIES) {
      this.entries.shift();
      this.list.firstChild?.remove();
    }
    if (entry.level === "error" || entry.level === "warning") this.count(entry.level);
    this.scrollSoon();
  }

  private count(level: (typeof COUNTED)[number]): void {
    const { counts, button } = this;
    counts[level]++;
    const totals = COUNTED.filter((each) => counts[each] > 0).map(
      (each) => `${counts[each]} ${each}${counts[each] === 1 ? "" : "s"}`,
    );
    button.classList.add("failing");
    button.textContent = `Log: ${totals.join(", ")}`;
    if (counts[level] === 1 && this.opensOnProblem) setPanelOpen(button, true);
  }

  /** Once a frame, however many lines it logs. */
  private scrollSoon(): void {
    if (this.isScrollDue) return;
    this.isScrollDue = true;
    requestAnimationFrame(() => {
      this.isScrollDue = false;
      if (!this.list.matches(":hover")) this.list.scrollTop = this.list.scrollHeight;
    });
  }
}
