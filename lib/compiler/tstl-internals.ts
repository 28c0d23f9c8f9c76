/*
 * The only imports from inside TypeScriptToLua's package. Its public API transpiles whole programs to Lua text,
 * while this compiler needs one file's tree at a time. The paths may move in any release, so the version is pinned.
 */
export { createVisitorMap } from "typescript-to-lua/dist/transformation/index.js";
export { transformLanguageExtensionCallExpression } from "typescript-to-lua/dist/transformation/visitors/language-extensions/call-extension.js";
