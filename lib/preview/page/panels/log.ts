import type { LogEntry } from "../../../emulator/runtime/scene/format";
import { byId, create, setPanelOpen } from "./dom";

const MAX_ENTRIES = 1000;

export class LogPanel {
  /** The latest entries, oldest first. */
  readonly entries: LogEntry[] = [];
  private readonly list = byId("log");
  private readonly button = byId("show-log");
  private errors = 0;
  private isScrollDue = false;

  constructor(private readonly opensOnError: boolean) {}

  add(entry: LogEntry): void {
    this.entries.push(entry);
    this.list.append(create("li", { className: entry.level }, `[${entry.side}] ${entry.text}`));
    if (this.entries.length > MAX_ENTRIES) {
      this.entries.shift();
      this.list.firstChild?.remove();
    }
    if (entry.level === "error") this.countError();
    this.scrollSoon();
  }

  private countError(): void {
    this.errors++;
    this.button.classList.add("failing");
    this.button.textContent = `Log: ${this.errors} ${this.errors === 1 ? "error" : "errors"}`;
    if (this.errors === 1 && this.opensOnError) setPanelOpen(this.button, true);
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
