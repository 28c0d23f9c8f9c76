// TypeScriptToLua loads plugins with require, and reads TypeScript ones only through ts-node.
const { require: requireTypeScript } = require("tsx/cjs/api");

module.exports = requireTypeScript("./plugin.ts", __filename).createPlugin;
