import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { isReadOnly } from "./workspace/files";

/** Where this package is installed, which is not the working folder once a creator depends on it. */
export const PACKAGE_ROOT: string = fileURLToPath(new URL("..", import.meta.url));

/** Whether the package is a creator's dependency rather than a checkout. Nothing is then written inside it. */
export const IS_INSTALLED: boolean =
  PACKAGE_ROOT.includes(`${sep}node_modules${sep}`) || isReadOnly(PACKAGE_ROOT);

const isInCheckout = !IS_INSTALLED && join(process.cwd(), sep).startsWith(PACKAGE_ROOT);

/** Where output goes and settings are looked for: the checkout when run inside it, or else the working folder. */
export const PROJECT_ROOT: string = isInCheckout ? PACKAGE_ROOT : process.cwd();

export function inPackage(path: string): string {
  return join(PACKAGE_ROOT, path);
}
