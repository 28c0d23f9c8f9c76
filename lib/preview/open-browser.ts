import { spawn } from "node:child_process";

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { win32: "explorer", darwin: "open" };

/** Where nothing can open it, as on a server, the printed address has to do. */
export function openBrowser(address: string): void {
  spawn(OPENERS[process.platform] ?? "xdg-open", [address], { stdio: "ignore", detached: true })
    .on("error", () => console.log("No browser could be started. Open that address yourself."))
    .unref();
}
