import { join } from "node:path";
import { keepCached, readCached, toolDigest } from "../emulator/host/cache";
import { PACKAGE_ROOT } from "../package-root";

const PAGE = "lib/preview/page";
/** All that the page is made from. package.json stands for the libraries. */
const SOURCES = [
  "lib/preview",
  `${PAGE}/index.html`,
  `${PAGE}/style.css`,
  "lib/emulator/host/vm.ts",
  "lib/emulator/host/lua-literal.ts",
  "package.json",
];

/** The package may sit in a creator's project, whose own Vite, PostCSS and environment files must not apply. */
async function buildPage(): Promise<[address: string, base64: string][]> {
  const { build } = await import("vite");
  const result = await build({
    root: join(PACKAGE_ROOT, PAGE),
    configFile: false,
    envDir: false,
    publicDir: false,
    css: { postcss: {} },
    logLevel: "error",
    build: { write: false, minify: false, reportCompressedSize: false },
  });
  const files = [result].flat().flatMap((bundle) => ("output" in bundle ? bundle.output : []));
  return files.map((file) => [
    `/${file.fileName}`,
    Buffer.from(file.type === "chunk" ? file.code : file.source).toString("base64"),
  ]);
}

/** The page's files by address. Vite builds them once for each version of their sources. */
export async function pageFiles(): Promise<Map<string, Buffer>> {
  const key = toolDigest(...SOURCES);
  const packed = readCached("page", key) ?? keepCached("page", key, JSON.stringify(await buildPage()));
  const files: [string, string][] = JSON.parse(packed);
  return new Map(files.map(([address, base64]) => [address, Buffer.from(base64, "base64")]));
}
