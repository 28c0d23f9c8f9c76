import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { Refusal } from "../refusal";
import { digest } from "../workspace/files";
import { pageFiles } from "./bundle";
import type { BuildStatus, Manifest } from "./manifest";

const LOOPBACK = "127.0.0.1";
/** Any other name is a foreign site that has pointed its own domain at this machine. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;
const ONLY_OWN_CONTENT = "default-src 'self' data: blob: 'unsafe-eval'";
const CONTENT_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};

/** Serves the page and the latest world, on loopback only, and tells open pages of each build. */
export class PreviewServer {
  private readonly http = createServer((request, response) => this.answer(request, response));
  private readonly listeners = new Set<ServerResponse>();
  private manifest?: Manifest;
  private status: BuildStatus = { version: "" };

  private constructor(private readonly files: Map<string, Buffer>) {}

  /** Port 0 is any free one. */
  static async start(port: number): Promise<PreviewServer> {
    const server = new PreviewServer(await pageFiles());
    await once(server.http.listen(port, LOOPBACK), "listening").catch((error: NodeJS.ErrnoException) => {
      const cause = error.code === "EADDRINUSE" ? "is in use" : `cannot be opened (${error.code})`;
      throw new Refusal(`Port ${port} ${cause}. Choose another with --port.`);
    });
    return server;
  }

  get address(): string {
    return `http://${LOOPBACK}:${(this.http.address() as AddressInfo).port}/`;
  }

  /** Open pages reload, unless nothing has changed. */
  show(manifest: Manifest): void {
    this.manifest = manifest;
    this.announce({ version: digest(JSON.stringify(manifest)) });
  }

  /** Open pages show the problem, and keep the last good world. */
  fail(problem: string): void {
    this.announce({ version: this.status.version, problem });
  }

  async close(): Promise<void> {
    this.http.close();
    this.http.closeAllConnections();
    await once(this.http, "close");
  }

  private announce(status: BuildStatus): void {
    this.status = status;
    for (const listener of this.listeners) this.tell(listener);
  }

  private tell(listener: ServerResponse): void {
    listener.write(`data: ${JSON.stringify(this.status)}\n\n`);
  }

  private answer(request: IncomingMessage, response: ServerResponse): void {
    if (!OWN_HOST.test(request.headers.host ?? "")) {
      response.writeHead(403).end(`Open the preview at ${this.address}`);
      return;
    }
    const asked = request.url!.split("?")[0];
    const path = asked === "/" ? "/index.html" : asked;
    if (path === "/builds") return this.subscribe(response);
    const body =
      path === "/world.json"
        ? JSON.stringify({ ...this.status, manifest: this.manifest })
        : this.files.get(path);
    response.writeHead(body === undefined ? 404 : 200, {
      "Content-Type": CONTENT_TYPES[extname(path)] ?? "text/plain",
      "Content-Security-Policy": ONLY_OWN_CONTENT,
      "Cache-Control": "no-cache",
    });
    response.end(body);
  }

  private subscribe(response: ServerResponse): void {
    response.writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-cache" });
    this.listeners.add(response);
    response.on("close", () => this.listeners.delete(response));
    this.tell(response);
  }
}
