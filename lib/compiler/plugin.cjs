// TypeScriptToLua loads plugins with require, and reads TypeScript ones only through ts-node.
// eslint-disable-next-line @typescript-eslint/no-require-imports
const { require: requireTypeScript } = require("tsx/cjs/api");

module.exports = requireTypeScript("./plugin.ts", __filename).createPlugin;
