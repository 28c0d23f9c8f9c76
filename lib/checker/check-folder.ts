import { statSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { listFiles } from "../list-files";
import { MluaSyntaxError, type Script } from "../mlua/parse";
import { isDeclarationFile, readScript } from "../mlua/read-script";
import { type Api, engineApi } from "../msw/api";
import { describeDeclarations } from "../msw/declarations";
import { nameVerdict } from "../msw/rules";
import { Refusal } from "../refusal";
import { JsonError, readBounded } from "../workspace/json/read";
import { readUiFile } from "../workspace/ui/ui-file";
import { checkScript } from "./check-script";
import { checkUi } from "./check-ui";
import { reporterFor } from "./context";
import { CATALOGUE, type Finding, type Report, type Severity } from "./findings";
import { TypeTable } from "./type-table";

interface ScriptFile {
  file: string;
  script: Script;
}

export function filesToCheck(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Refusal(`${folder} is not a folder. Give a workspace, or a folder of .mlua and .ui files.`);
  }
  const files = listFiles(folder, { entersLinks: true }).filter((file) => /\.(mlua|ui)$/i.test(file));
  if (files.length === 0) throw new Refusal(`There is no .mlua or .ui file under ${folder}. Check the path.`);
  return files;
}

/** A folder may hold several worlds or packages. Names and ids must be unique only within each. */
function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

function worldOf({ file }: ScriptFile): string {
  return /^(?:.*?\/)?MyDesk\//.exec(file)?.[0] ?? "";
}

/** A workspace's own declarations win over ours, which may be of an older engine. */
function engineWith(declarations: ScriptFile[]): Api {
  const declared = describeDeclarations(declarations.map(({ script }) => script));
  return { ...engineApi(), types: { ...engineApi().types, ...declared } };
}

class FolderCheck {
  readonly findings: Finding[] = [];

  constructor(private readonly folder: string) {}

  checkScripts(files: string[]): void {
    const parsed: ScriptFile[] = [];
    const unreadable = new Set<string>();
    for (const file of files) {
      const script = this.read(file, readScript);
      if (script) parsed.push({ file, script });
      else unreadable.add(parse(file).name);
    }
    const engine = engineWith(parsed.filter(({ file }) => isDeclarationFile(file)));
    const scripts = parsed.filter(({ file }) => !isDeclarationFile(file));
    for (const world of groupBy(scripts, worldOf)) {
      // A package may lean on its neighbours, but its own scripts come first.
      const types = new TypeTable(
        engine,
        [...scripts, ...world].map(({ script }) => script),
        unreadable,
      );
      for (const namesakes of groupBy(world, ({ script }) => script.name))
        this.checkNamesakes(namesakes, types);
    }
  }

  checkUiFiles(files: string[]): void {
    for (const world of groupBy(files, (file) => join(file, ".."))) {
      const ownersOfIds = new Map<string, string>();
      for (const file of world) {
        const ui = this.read(file, (path) => readUiFile(readBounded(path), path));
        if (ui) checkUi(ui, ownersOfIds, this.reporter(file));
      }
    }
  }

  /** The type table knows the last script of a name, so only that one is checked further. */
  private checkNamesakes(namesakes: ScriptFile[], types: TypeTable): void {
    const { file, script } = namesakes[namesakes.length - 1];
    const [report, warn] = [this.reporter(file), this.reporter(file, "warning")];
    for (const other of namesakes.slice(0, -1)) {
      report("duplicate-script", script, `${other.file} is also named ${script.name}. Rename one.`);
    }
    const taken = `The engine has a type named ${script.name}. Rename the script.`;
    const verdict = nameVerdict(script.kind, types.engineKind(script.name));
    reporterFor({ report, warn }, verdict)("duplicate-script", script, taken);
    if (basename(file, ".mlua") !== script.name) {
      report("file-name", script, `A script's file bears its name. Rename the file to ${script.name}.mlua.`);
    }
    checkScript(script, types, report, warn);
  }

  private read<Content>(file: string, readFile: (path: string) => Content): Content | undefined {
    try {
      return readFile(join(this.folder, file));
    } catch (error) {
      if (!(error instanceof MluaSyntaxError || error instanceof JsonError)) throw error;
      this.reporter(file)("syntax", error, `Column ${error.column}: ${error.reason}`);
      return undefined;
    }
  }

  private reporter(file: string, severity?: Severity): Report {
    return (code, { line }, message) =>
      this.findings.push({ file, line, severity: severity ?? CATALOGUE[code], code, message });
  }
}

/** Finds what Maker would refuse in the `.mlua` and `.ui` files under a folder, in order of file and line. */
export function checkFolder(folder: string): Finding[] {
  const files = filesToCheck(folder);
  const check = new FolderCheck(folder);
  check.checkScripts(files.filter((file) => /\.mlua$/i.test(file)));
  check.checkUiFiles(files.filter((file) => /\.ui$/i.test(file)));
  return check.findings.sort((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
}
