/** Finds what can be overridden, from the types of the sources, so that a new table needs no registering. */
import { relative } from "node:path";
import ts from "typescript";
import { inPackage } from "../package-root";
import type { Schema, Table } from "./schema";
import type { ObjectShape, Shape } from "./shape";
import { idSetKey, ShapeReader } from "./shape-of-type";

const LAYOUT_LANGUAGE = inPackage("lib/workspace/ui/layout.ts");
const OPTIONS: ts.CompilerOptions = {
  strict: true,
  lib: ["lib.es5.d.ts"],
  types: [],
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
};

type Constant = ts.VariableDeclaration & { initializer: ts.Expression };

function exportedConstants(file: ts.SourceFile): Constant[] {
  return file.statements
    .filter(ts.isVariableStatement)
    .filter(({ modifiers }) => modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword))
    .flatMap(({ declarationList }) => declarationList.declarations)
    .filter((each): each is Constant => ts.isIdentifier(each.name) && each.initializer !== undefined);
}

/** The tables that were spread into a larger one, which is the one that the game reads. */
function partNames(constants: Constant[]): string[] {
  return constants.flatMap(({ initializer }) =>
    ts.isObjectLiteralExpression(initializer) && initializer.properties.every(ts.isSpreadAssignment)
      ? initializer.properties.filter(ts.isSpreadAssignment).map(({ expression }) => expression.getText())
      : [],
  );
}

/** `{ ... } satisfies Record<string, Row>` marks a table whose keys are a type, and which may have more rows. */
function rowTypeOfIdTable(checker: ts.TypeChecker, value: ts.Expression | undefined): ts.Type | undefined {
  if (value && ts.isSatisfiesExpression(value))
    return checker.getTypeFromTypeNode(value.type).getStringIndexType();
  const source = value && ts.isIdentifier(value) && checker.getSymbolAtLocation(value)?.valueDeclaration;
  return source && ts.isVariableDeclaration(source)
    ? rowTypeOfIdTable(checker, source.initializer)
    : undefined;
}

function nameConstants(constants: Constant[], folder: string): Map<Constant, string> {
  const names = constants.map(({ name }) => name.getText());
  return new Map(
    constants.map((constant, index) => {
      const name = names[index];
      const [area] = relative(folder, constant.getSourceFile().fileName).split(/[\\/.]/);
      return [constant, names.indexOf(name) === names.lastIndexOf(name) ? name : `${area}/${name}`];
    }),
  );
}

function readTables(checker: ts.TypeChecker, files: ts.SourceFile[], folder: string): Record<string, Table> {
  const all = files.flatMap(exportedConstants);
  const parts = partNames(all);
  const names = nameConstants(
    all.filter(({ name }) => !parts.includes(name.getText())),
    folder,
  );
  const idTables = new Map<string, string>();
  for (const [constant, name] of names) {
    const ids = checker
      .getTypeAtLocation(constant.name)
      .getProperties()
      .map((each) => each.name);
    if (rowTypeOfIdTable(checker, constant.initializer) && ids.length > 1) idTables.set(idSetKey(ids), name);
  }
  const reader = new ShapeReader(checker, idTables);
  const shapeOf = ({ name, initializer }: Constant): Shape => {
    const row = rowTypeOfIdTable(checker, initializer);
    if (row) return { kind: "rows", row: reader.shapeOf(row), isSparse: false };
    return reader.shapeOf(checker.getWidenedType(checker.getTypeAtLocation(name)));
  };
  const tableOf = (constant: Constant): Table => ({
    file: constant.getSourceFile().fileName,
    exportName: constant.name.getText(),
    value: { start: constant.initializer.getStart(), end: constant.initializer.end },
    end: constant.parent.parent.end,
    shape: shapeOf(constant),
  });
  return Object.fromEntries([...names].map(([constant, name]) => [name, tableOf(constant)]));
}

/** An entity takes the options of the function that made it. */
function readNodeOptions(checker: ts.TypeChecker, language: ts.SourceFile): Schema["nodes"] {
  const optionsOf = (kind: string): ObjectShape => {
    const builder = language.statements
      .filter(ts.isFunctionDeclaration)
      .find(({ name }) => name?.text === kind)!;
    return new ShapeReader(checker).shapeOf(checker.getTypeAtLocation(builder.parameters[1])) as ObjectShape;
  };
  return {
    empty: optionsOf("empty"),
    sprite: optionsOf("sprite"),
    text: optionsOf("text"),
    button: optionsOf("button"),
  };
}

export function readSchema(folder: string, paths: string[]): Schema {
  const host = ts.createCompilerHost(OPTIONS, true);
  const program = ts.createProgram([...paths, LAYOUT_LANGUAGE], OPTIONS, host);
  const checker = program.getTypeChecker();
  return {
    tables: readTables(
      checker,
      paths.map((path) => program.getSourceFile(path)!),
      folder,
    ),
    nodes: readNodeOptions(checker, program.getSourceFile(LAYOUT_LANGUAGE)!),
  };
}
