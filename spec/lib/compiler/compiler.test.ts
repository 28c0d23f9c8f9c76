// One file, so that TypeScript is loaded and warmed up once and the typings are parsed once.
import "./as-node.suite";
import "./generated.suite";
import "./shortcuts.suite";
import "./scripts.suite";
import "./bundles.suite";
import "./diagnostics.suite";
import "./depth.suite";
import "./incremental.suite";
