/** Finds the line on which a table's source gives a value. */
import ts from "typescript";
import { readText } from "../workspace/json/read";

interface Found {
  node: ts.Node;
  /** How many keys of the path led to it. */
  depth: number;
}

function deepest(candidates: Found[]): Found | undefined {
  return candidates.toSorted((a, b) => b.depth - a.depth)[0];
}

export class TableSources {
  private readonly constants: ts.VariableDeclaration[];

  constructor(files: string[]) {
    this.constants = files
      .flatMap((file) => ts.createSourceFile(file, readText(file), ts.ScriptTarget.Latest, true).statements)
      .filter(ts.isVariableStatement)
      .flatMap(({ declarationList }) => declarationList.declarations);
  }

  /**
   * `file:line:column` of as much of the path as is written out. The path starts with a table's name, or with a row's
   * id in a table whose file is `near`. Of two equal finds, one that is `near` wins.
   */
  placeOf(path: string[], near: (file: string) => boolean): string | undefined {
    const isNear = (node: ts.Node): boolean => near(node.getSourceFile().fileName);
    const nearFirst = this.constants.toSorted((a, b) => Number(isNear(b)) - Number(isNear(a)));
    const found = deepest(
      nearFirst.flatMap(({ name, initializer }) => {
        if (name.getText() === path[0]) return this.below(name, initializer, path);
        return isNear(name) ? (this.descend(initializer, path) ?? { node: name, depth: 0 }) : [];
      }),
    );
    if (!found) return undefined;
    const file = found.node.getSourceFile();
    const { line, character } = file.getLineAndCharacterOfPosition(found.node.getStart());
    return `${file.fileName}:${line + 1}:${character + 1}`;
  }

  /** `node` is what the path's first key names, and `value` what it holds. */
  private below(node: ts.Node, value: ts.Node | undefined, path: string[]): Found {
    const inner = this.descend(value, path.slice(1));
    return { node: inner?.node ?? node, depth: 1 + (inner?.depth ?? 0) };
  }

  private descend(node: ts.Node | undefined, path: string[]): Found | undefined {
    if (!node || path.length === 0) return undefined;
    const inAny = (nodes: readonly (ts.Node | undefined)[]): Found | undefined =>
      deepest(nodes.flatMap((each) => this.descend(each, path) ?? []));
    if (ts.isSatisfiesExpression(node) || ts.isAsExpression(node)) return inAny([node.expression]);
    if (ts.isCallExpression(node)) return inAny(node.arguments);
    if (ts.isIdentifier(node))
      return inAny(
        this.constants.filter(({ name }) => name.getText() === node.text).map((each) => each.initializer),
      );
    if (ts.isArrayLiteralExpression(node)) {
      const item = node.elements[Number(path[0])];
      return item && this.below(item, item, path);
    }
    if (!ts.isObjectLiteralExpression(node)) return undefined;
    const member = node.properties.find(({ name }) => name?.getText().replaceAll('"', "") === path[0]);
    if (member)
      return this.below(member, ts.isPropertyAssignment(member) ? member.initializer : member.name, path);
    return inAny(node.properties.filter(ts.isSpreadAssignment).map(({ expression }) => expression));
  }
}
