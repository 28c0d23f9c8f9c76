import * as lua from "typescript-to-lua";

/** Short constructors for TypeScriptToLua's tree, so that a lowering reads like the Lua it makes. */
export type Expression = lua.Expression;
export type Statement = lua.Statement;
export type Target = lua.AssignmentLeftHandSideExpression;

/** A name, with what tidying should know about the local that it declares. */
export interface Identifier extends lua.Identifier {
  /** A temporary has none, and may be replaced by its value. A `load` holds a module in a script's method. */
  origin?: "variable" | "function" | "load";
  /** Its `---@type`. A temporary that has one stays. */
  hint?: string;
  /** It is declared ahead of its place, for the functions that use it. */
  isHoisted?: boolean;
  isImported?: boolean;
  /** It holds a function such as `math.floor`, whose result is always a number. */
  givesNumber?: boolean;
}

/** A look-up in a module's exports. */
export interface Export extends lua.TableIndexExpression {
  isFunction?: boolean;
}

/** A number or a formula that is written in place of the constant or the function that it stands for. */
export interface Named extends Expression {
  standsFor?: string;
}

const Kind = lua.SyntaxKind;

/** From the loosest binding to the tightest. */
export const OPERATORS = {
  or: [Kind.OrOperator, 1],
  and: [Kind.AndOperator, 2],
  "==": [Kind.EqualityOperator, 3],
  "~=": [Kind.InequalityOperator, 3],
  "<": [Kind.LessThanOperator, 3],
  "<=": [Kind.LessEqualOperator, 3],
  ">": [Kind.GreaterThanOperator, 3],
  ">=": [Kind.GreaterEqualOperator, 3],
  "|": [Kind.BitwiseOrOperator, 4],
  "&": [Kind.BitwiseAndOperator, 6],
  "<<": [Kind.BitwiseLeftShiftOperator, 7],
  ">>": [Kind.BitwiseRightShiftOperator, 7],
  "..": [Kind.ConcatOperator, 8],
  "+": [Kind.AdditionOperator, 9],
  "-": [Kind.SubtractionOperator, 9],
  "*": [Kind.MultiplicationOperator, 10],
  "/": [Kind.DivisionOperator, 10],
  "//": [Kind.FloorDivisionOperator, 10],
  "%": [Kind.ModuloOperator, 10],
  "^": [Kind.PowerOperator, 12],
} as const;
export type Operator = keyof typeof OPERATORS;

export const name = (text: string): Identifier => lua.createIdentifier(text);
export const nil = (): Expression => lua.createNilLiteral();

export function literal(value: string | number | boolean): Expression {
  if (typeof value === "string") return lua.createStringLiteral(value);
  return typeof value === "number" ? lua.createNumericLiteral(value) : lua.createBooleanLiteral(value);
}

export const named = (value: Expression, standsFor: string): Named => ({ ...value, standsFor });

export function binary(left: Expression, operator: Operator, right: Expression): Expression {
  return lua.createBinaryExpression(left, right, OPERATORS[operator][0]);
}

export function isBinary(node: Expression, ...operators: Operator[]): node is lua.BinaryExpression {
  return lua.isBinaryExpression(node) && operators.some((each) => OPERATORS[each][0] === node.operator);
}

export function chain(operator: Operator, operands: Expression[]): Expression {
  return operands.reduce((left, right) => binary(left, operator, right));
}

export function not(operand: Expression): Expression {
  if (isBinary(operand, "==")) return binary(operand.left, "~=", operand.right);
  if (isBinary(operand, "~=")) return binary(operand.left, "==", operand.right);
  return lua.createUnaryExpression(operand, Kind.NotOperator);
}

export const negate = (operand: Expression): Expression =>
  lua.createUnaryExpression(operand, Kind.NegationOperator);
export const lengthOf = (operand: Expression): Expression =>
  lua.createUnaryExpression(operand, Kind.LengthOperator);
export const isNil = (operand: Expression): Expression => binary(operand, "==", nil());

/** Adds a whole number to an index, folding it into one that is already there: `i - 1` plus 1 is `i`. */
export function offset(value: Expression, amount: number): Expression {
  if (lua.isNumericLiteral(value)) return literal(value.value + amount);
  if (isBinary(value, "+", "-") && lua.isNumericLiteral(value.right) && Number.isInteger(value.right.value)) {
    const sign = value.operator === Kind.AdditionOperator ? 1 : -1;
    return offset(value.left, amount + sign * value.right.value);
  }
  return amount === 0 ? value : binary(value, amount > 0 ? "+" : "-", literal(Math.abs(amount)));
}

export function index(table: Expression, key: Expression | string): lua.TableIndexExpression {
  return lua.createTableIndexExpression(table, typeof key === "string" ? literal(key) : key);
}

export function call(callee: Expression | string, ...args: Expression[]): Expression {
  return lua.createCallExpression(typeof callee === "string" ? name(callee) : callee, args);
}

export function callMethod(receiver: Expression, method: string, ...args: Expression[]): Expression {
  return lua.createMethodCallExpression(receiver, name(method), args);
}

export function list(values: Expression[]): Expression {
  return lua.createTableExpression(values.map((value) => lua.createTableFieldExpression(value)));
}

export function record(fields: [key: Expression, value: Expression][]): Expression {
  return lua.createTableExpression(fields.map(([key, value]) => lua.createTableFieldExpression(value, key)));
}

export function isJump(statement: Statement): boolean {
  return [Kind.ReturnStatement, Kind.BreakStatement, Kind.ContinueStatement].includes(statement.kind);
}

/** Lua accepts nothing after a jump, so whatever follows one is dropped. */
export function block(statements: Statement[]): lua.Block {
  const jump = statements.findIndex(isJump);
  return lua.createBlock(jump < 0 ? statements : statements.slice(0, jump + 1));
}

export function closure(parameters: Identifier[], body: Statement[]): lua.FunctionExpression {
  return lua.createFunctionExpression(block(body), parameters);
}

export const local = (names: Identifier | Identifier[], value?: Expression): Statement =>
  lua.createVariableDeclarationStatement(names, value);
export const assign = (target: Target, value: Expression): Statement =>
  lua.createAssignmentStatement(target, value);
export const returns = (...values: Expression[]): Statement => lua.createReturnStatement(values);
export const breaks = (): Statement => lua.createBreakStatement();
export const loop = (condition: Expression, body: Statement[]): Statement =>
  lua.createWhileStatement(block(body), condition);
/** A block that `break` can leave. */
export const once = (body: Statement[]): Statement => lua.createRepeatStatement(block(body), literal(true));

export function when(condition: Expression, then: Statement[], otherwise: Statement[] = []): Statement {
  const [first] = otherwise;
  if (otherwise.length === 1 && lua.isIfStatement(first))
    return lua.createIfStatement(condition, block(then), first);
  return lua.createIfStatement(condition, block(then), first && block(otherwise));
}

export function isCall(node: Expression): boolean {
  return lua.isCallExpression(node) || lua.isMethodCallExpression(node);
}

export function isLiteral(node: Expression): boolean {
  return (
    lua.isNumericLiteral(node) ||
    lua.isStringLiteral(node) ||
    lua.isBooleanLiteral(node) ||
    lua.isNilLiteral(node)
  );
}

/** Whether the form of the expression alone rules out nil and false. */
export function isAlwaysTruthy(node: Expression): boolean {
  if (lua.isUnaryExpression(node)) return node.operator !== Kind.NotOperator;
  if (lua.isCallExpression(node)) return (node.expression as Identifier).givesNumber === true;
  if (isBinary(node, "or")) return isAlwaysTruthy(node.right);
  return (
    isBinary(node, "+", "-", "*", "/", "%", "^", "..") ||
    [Kind.NumericLiteral, Kind.StringLiteral, Kind.TrueKeyword, Kind.TableExpression].includes(node.kind)
  );
}
