import { fileURLToPath } from "node:url";

/** Where this package is installed, which is not the working folder once a creator depends on it. */
export const PACKAGE_ROOT: string = fileURLToPath(new URL("..", import.meta.url));
