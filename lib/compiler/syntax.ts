import ts from "typescript";

/** Questions about TypeScript's tree that need no type checker. */

export function hasModifier(node: ts.Node, flag: ts.ModifierFlags): boolean {
  return (ts.getCombinedModifierFlags(node as ts.Declaration) & flag) !== 0;
}

export function isAmbient(node: ts.Node): boolean {
  if (node.getSourceFile().isDeclarationFile) return true;
  const isDeclared = (each: ts.Node): boolean =>
    ts.canHaveModifiers(each) && hasModifier(each, ts.ModifierFlags.Ambient);
  return ts.findAncestor(node, isDeclared) !== undefined;
}

/** Such a value is never undefined or a function. Asking for its type would have TypeScript check all of it again. */
export function isWrittenValue(node: ts.Node): boolean {
  if (ts.isObjectLiteralExpression(node)) return !node.properties.some(ts.isSpreadAssignment);
  return ts.isArrayLiteralExpression(node) || ts.isStringLiteral(node) || ts.isNumericLiteral(node);
}

export function isStatic(node: ts.Node): boolean {
  return ts.isClassStaticBlockDeclaration(node) || hasModifier(node, ts.ModifierFlags.Static);
}

type Wrapper =
  ts.ParenthesizedExpression | ts.AssertionExpression | ts.SatisfiesExpression | ts.NonNullExpression;

export function isWrapper(node: ts.Node): node is Wrapper {
  return (
    ts.isParenthesizedExpression(node) ||
    ts.isAssertionExpression(node) ||
    ts.isSatisfiesExpression(node) ||
    ts.isNonNullExpression(node)
  );
}

/** Strips parentheses and type assertions, which do nothing at run time. */
export function unwrap(node: ts.Expression): ts.Expression {
  return isWrapper(node) ? unwrap(node.expression) : node;
}

/** The outermost expression that is still the same value. */
export function withWrappers(node: ts.Node): ts.Node {
  return isWrapper(node.parent) ? withWrappers(node.parent) : node;
}

export type Access = ts.PropertyAccessExpression | ts.ElementAccessExpression;

export function isAccess(node: ts.Node): node is Access {
  return ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
}

/** Whether the expression is `a` or `a.b.c`. */
export function isEntityName(node: ts.Expression): boolean {
  return ts.isPropertyAccessExpression(node) ? isEntityName(node.expression) : ts.isIdentifier(node);
}

export function isAssignment(node: ts.Node): node is ts.BinaryExpression {
  if (!ts.isBinaryExpression(node)) return false;
  const { kind } = node.operatorToken;
  return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
}

export type Increment = ts.PrefixUnaryExpression | ts.PostfixUnaryExpression;

export function isIncrement(node: ts.Node): boolean {
  if (!ts.isPrefixUnaryExpression(node) && !ts.isPostfixUnaryExpression(node)) return false;
  return node.operator === ts.SyntaxKind.PlusPlusToken || node.operator === ts.SyntaxKind.MinusMinusToken;
}

/** Whether the expression is assigned to, directly or as part of a pattern. */
export function isWritten(expression: ts.Node): boolean {
  const node = withWrappers(expression);
  const { parent } = node;
  if (isAssignment(parent)) return parent.left === node;
  if (ts.isForOfStatement(parent) || ts.isForInStatement(parent)) return parent.initializer === node;
  if (ts.isPropertyAssignment(parent)) return parent.initializer === node && isWritten(parent.parent);
  if (ts.isShorthandPropertyAssignment(parent) || ts.isSpreadAssignment(parent) || ts.isSpreadElement(parent))
    return isWritten(parent.parent);
  return ts.isArrayLiteralExpression(parent) ? isWritten(parent) : isIncrement(parent);
}

/** Whether nobody reads the value of the expression. */
export function isDiscarded(expression: ts.Node): boolean {
  const node = withWrappers(expression);
  const { parent } = node;
  if (ts.isForStatement(parent)) return parent.condition !== node;
  if (ts.isBinaryExpression(parent) && parent.operatorToken.kind === ts.SyntaxKind.CommaToken)
    return parent.left === node || isDiscarded(parent);
  return ts.isExpressionStatement(parent) || ts.isVoidExpression(parent);
}

export function contains(outer: ts.Node, inner: ts.Node): boolean {
  return outer.pos <= inner.pos && inner.end <= outer.end;
}

export function someDescendant(node: ts.Node, test: (node: ts.Node) => boolean): boolean {
  return test(node) || (ts.forEachChild(node, (child) => someDescendant(child, test)) ?? false);
}

export function forEachDescendant(node: ts.Node, visit: (node: ts.Node) => void): void {
  visit(node);
  ts.forEachChild(node, (child) => forEachDescendant(child, visit));
}

/** The nearest function or field initializer: code that runs later than what surrounds it. */
export function enclosingFunction(node: ts.Node): ts.Node | undefined {
  return ts.findAncestor(
    node.parent,
    (each) => ts.isFunctionLike(each) || (ts.isPropertyDeclaration(each) && !isStatic(each)),
  );
}

/** The function or class member that gives `this` its meaning at the node. */
export function ownerOfThis(node: ts.Node): ts.Node | undefined {
  return ts.findAncestor(
    node.parent,
    (each) => ts.isClassElement(each) || (ts.isFunctionLike(each) && !ts.isArrowFunction(each)),
  );
}

export function usesThis(owner: ts.Node): boolean {
  return someDescendant(
    owner,
    (node) => node.kind === ts.SyntaxKind.ThisKeyword && ownerOfThis(node) === owner,
  );
}

export function isClassMethod(
  node: ts.Node,
): node is ts.MethodDeclaration & { parent: ts.ClassLikeDeclaration } {
  return ts.isMethodDeclaration(node) && ts.isClassLike(node.parent);
}

export function baseClassOf(node: ts.ClassLikeDeclaration): ts.Expression | undefined {
  return node.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types[0]
    .expression;
}

/** The parameters that exist at run time: `this: T` is only a type. */
export function parametersOf(node: ts.SignatureDeclarationBase): ts.ParameterDeclaration[] {
  return node.parameters.filter(({ name }) => !(ts.isIdentifier(name) && name.text === "this"));
}

/** The declarations of each name in `a` or `{ a, b: [c] }`. */
export function boundDeclarations(
  node: ts.VariableDeclaration | ts.ParameterDeclaration | ts.BindingElement,
): ts.NamedDeclaration[] {
  if (ts.isIdentifier(node.name)) return [node];
  return [...node.name.elements].filter(ts.isBindingElement).flatMap(boundDeclarations);
}

export function isConstant(declaration: ts.Node): boolean {
  if (ts.isVariableDeclaration(declaration) || ts.isBindingElement(declaration))
    return (ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Const) !== 0;
  return !ts.isParameter(declaration);
}

/** Whether the declaration is a statement of its file, or a name bound by one. */
export function isTopLevel(declaration: ts.Node): boolean {
  const root = ts.isBindingElement(declaration)
    ? ts.walkUpBindingElementsAndPatterns(declaration)
    : declaration;
  const statement = ts.isVariableDeclaration(root) ? root.parent.parent : root;
  return (
    statement.parent !== undefined &&
    ts.isSourceFile(statement.parent) &&
    (statement === root || ts.isVariableStatement(statement))
  );
}

export function lineOf(node: ts.Node): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;
}

/** What the function returns. Undefined if some `return` has no value. */
export function returnedValues(owner: ts.FunctionLikeDeclaration): ts.Expression[] | undefined {
  if (!ts.isBlock(owner.body!)) return [owner.body!];
  const values: (ts.Expression | undefined)[] = [];
  forEachDescendant(owner.body, (node) => {
    if (ts.isReturnStatement(node) && enclosingFunction(node) === owner) values.push(node.expression);
  });
  return values.every((value) => value !== undefined) ? values : undefined;
}
