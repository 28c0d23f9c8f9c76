import type { Machine } from "../machine";

const KEEP_EVERY_MS = 1000;

/** The world's data storage, kept in the browser between visits. */
export class Saves {
  private readonly key: string;
  private kept: string | null;
  private isReset = false;

  constructor(savesKey: string) {
    this.key = `preview-saves:${savesKey}`;
    this.kept = localStorage.getItem(this.key);
  }

  load(): object | undefined {
    try {
      return this.kept === null ? undefined : JSON.parse(this.kept);
    } catch {
      throw new Error("The saves that this browser kept cannot be read. Choose Reset saves to start afresh.");
    }
  }

  /** Leaving the page counts as leaving the world, so what scripts save on leaving is kept too. */
  follow(machine: Machine): void {
    setInterval(() => this.keep(machine.saves()), KEEP_EVERY_MS);
    window.addEventListener("pagehide", () => this.keep(machine.close()));
  }

  reset(): void {
    this.isReset = true;
    localStorage.removeItem(this.key);
    location.reload();
  }

  private keep(saves: object): void {
    const text = JSON.stringify(saves);
    if (this.isReset || text === this.kept) return;
    localStorage.setItem(this.key, text);
    this.kept = text;
  }
}
