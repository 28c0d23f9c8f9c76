/** The tree of a Lua body. Offsets are into `Script.source`. */
export interface Span {
  start: number;
  end: number;
  line: number;
}

type Of<Kind extends string, Fields = unknown> = Span & { kind: Kind } & Fields;

/** A local or a parameter. */
export interface Variable {
  name: string;
  isReassigned: boolean;
}

/** A name that is not a variable: a field, a method or a label. */
export type Word = Of<"Word", { name: string }>;
/** `variable` is absent for a global. */
export type Name = Of<"Name", { name: string; variable?: Variable }>;
export type Member = Of<"Member", { object: Expression; field: Word }>;
export type Index = Of<"Index", { object: Expression; key: Expression }>;
export type Call = Of<"Call", { callee: Expression; args: Expression[] }>;
export type MethodCall = Of<"MethodCall", { object: Expression; method: Word; args: Expression[] }>;
export type Field = Of<"Field", { key?: Word | Expression; value: Expression }>;
export type Target = Name | Member | Index;

/** How much of Lua's fixed allowances a function takes at its peak. */
export interface Usage {
  locals: number;
  upvalues: number;
  registers: number;
}

export type FunctionBody = Of<
  "Function",
  { params: Name[]; isVariadic: boolean; body: Block; usage?: Usage }
>;

export type Expression =
  | Of<"Nil">
  | Of<"Vararg">
  | Of<"Boolean", { value: boolean }>
  | Of<"Number", { value: number; isInteger: boolean }>
  | Of<"String", { value: string }>
  | Of<"Table", { fields: Field[] }>
  | Of<"Paren", { inner: Expression }>
  | Of<"Unary", { operator: string; operand: Expression }>
  | Of<"Binary", { operator: string; left: Expression; right: Expression }>
  | FunctionBody
  | Target
  | Call
  | MethodCall;

/** Spans everything between the words that open and close it. */
export type Block = Of<"Block", { statements: Statement[] }>;
/** `else` has no condition. */
export type Clause = Of<"Clause", { condition?: Expression; body: Block }>;

/** `typeHint` is what a `---@type` comment above it says. */
export type Local = Of<"Local", { names: Name[]; values: Expression[]; typeHint?: string }>;
export type LocalFunction = Of<"LocalFunction", { name: Name; value: FunctionBody; typeHint?: string }>;
/** `operator` is the binary one: `+` for `+=`. */
export type CompoundAssign = Of<"CompoundAssign", { target: Target; operator: string; value: Expression }>;
export type Repeat = Of<"Repeat", { body: Block; condition: Expression }>;

export type Loop =
  | Repeat
  | Of<"While", { condition: Expression; body: Block }>
  | Of<"NumericFor", { names: Name[]; values: Expression[]; body: Block }>
  | Of<"GenericFor", { names: Name[]; values: Expression[]; body: Block }>;

export type Statement =
  | Local
  | LocalFunction
  | CompoundAssign
  | Loop
  | Call
  | MethodCall
  | Of<"Assign", { targets: Target[]; values: Expression[] }>
  | Of<"FunctionDeclaration", { target: Name | Member; isMethod: boolean; value: FunctionBody }>
  | Of<"If", { clauses: Clause[] }>
  | Of<"Do", { body: Block }>
  | Of<"Return", { values: Expression[] }>
  | Of<"Break">
  | Of<"Continue">
  | Of<"Goto", { label: Word }>
  | Of<"Label", { label: Word }>;

export type Node = Expression | Statement | Word | Field | Block | Clause;
