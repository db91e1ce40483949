// What a JavaScript or TypeScript module imports and exports, from its syntax alone.
import { parse, type ParseError, type ParserPlugin } from '@babel/parser';
import { isJsonObject } from '../../../model/json.ts';

type Statement = ReturnType<typeof parse>['program']['body'][number];
type NamedExport = Extract<Statement, { type: 'ExportNamedDeclaration' }>;

export interface Import {
  specifier: string;
  offset: number;
  /** The exports that it asks for by name. */
  names: string[];
}

export interface Outline {
  syntaxError?: { offset: number; message: string };
  /** Those that are loaded when the module is. */
  imports: Import[];
  /** Undefined when the syntax does not show all of them. */
  exports?: string[];
  /** The named exports that are plainly data. */
  constants: { name: string; offset: number }[];
}

/** Of the errors that Babel can read past, these are errors to every parser. The others may be its own strictness. */
const CERTAIN_ERRORS = [
  'MissingSemicolon',
  'UnexpectedToken',
  'UnexpectedReservedWord',
  'AwaitNotInAsyncContext',
  'InvalidCoverInitializedName',
  'DuplicateDefaultExport',
];
/** In TypeScript, a type and a value may share a name. */
const CERTAIN_IN_JAVASCRIPT = [...CERTAIN_ERRORS, 'VarRedeclaration'];

const EXTRA_SYNTAX: ParserPlugin[] = ['decorators', 'decoratorAutoAccessors', 'deprecatedImportAssert'];
const NO_VALUES = /^(Import|TSInterface|TSTypeAlias)Declaration$|^ExportSpecifier$/;
const TYPE_POSITION = /^(type|superType|returnType|implements)/;
const DATA = /Literal$|^(Array|Object)Expression$/;

export function outlineOf(text: string, isTypeScript: boolean): Outline {
  const unknown = { imports: [], constants: [] };
  try {
    const { program, errors } = parse(text, {
      sourceType: 'unambiguous',
      errorRecovery: true,
      attachComment: false,
      plugins: [isTypeScript ? 'typescript' : 'jsx', ...EXTRA_SYNTAX],
    });
    const certain = isTypeScript ? CERTAIN_ERRORS : CERTAIN_IN_JAVASCRIPT;
    const error = errors?.find(({ reasonCode }) => certain.includes(reasonCode));
    if (error) return { ...unknown, syntaxError: describe(error) };
    // TypeScript drops an import that serves only as a type.
    const values = isTypeScript ? new Set(valueNamesIn(program.body)) : undefined;
    const isLoaded = (name: string) => values?.has(name) ?? true;
    return {
      imports: program.body.flatMap((statement) => importOf(statement, isLoaded) ?? []),
      exports: program.sourceType === 'module' ? exportsOf(program.body) : undefined,
      constants: program.body.flatMap(constantsOf),
    };
  } catch (error) {
    // Syntax that Babel would need another plugin for, or nesting too deep for it, proves nothing.
    const isCertain = error instanceof SyntaxError && !('missingPlugin' in error);
    return isCertain ? { ...unknown, syntaxError: describe(error as ParseError) } : unknown;
  }
}

function describe({ pos, message }: ParseError): Outline['syntaxError'] {
  return { offset: pos, message: message.replace(/\.? \(\d+:\d+\)$/, '') };
}

function valueNamesIn(node: unknown): string[] {
  if (Array.isArray(node)) return node.flatMap(valueNamesIn);
  if (!isJsonObject(node) || typeof node.type !== 'string' || NO_VALUES.test(node.type)) return [];
  if (node.type === 'Identifier') return [String(node.name)];
  return Object.entries(node).flatMap(([key, child]) => (TYPE_POSITION.test(key) ? [] : valueNamesIn(child)));
}

function importOf(statement: Statement, isLoaded: (name: string) => boolean): Import | undefined {
  const offset = statement.start ?? 0;
  if (statement.type === 'ExportAllDeclaration' && statement.exportKind !== 'type')
    return { specifier: statement.source.value, offset, names: [] };
  if (statement.type !== 'ImportDeclaration' || statement.importKind === 'type') return undefined;
  const loaded = statement.specifiers.filter(({ local }) => isLoaded(local.name));
  if (loaded.length === 0 && statement.specifiers.length > 0) return undefined;
  const names = loaded.flatMap((one) =>
    one.type === 'ImportSpecifier' && one.imported.type === 'Identifier' && one.importKind !== 'type'
      ? one.imported.name
      : [],
  );
  return { specifier: statement.source.value, offset, names };
}

function exportsOf(statements: readonly Statement[]): string[] | undefined {
  const names = statements.flatMap((statement) => {
    if (statement.type === 'ExportDefaultDeclaration') return 'default';
    if (statement.type === 'ExportNamedDeclaration') return namesOf(statement);
    return statement.type === 'ExportAllDeclaration' ? undefined : [];
  });
  return names.length > 0 && names.every((name) => name !== undefined) ? names : undefined;
}

/** Undefined stands for a name that is not written plainly. */
function namesOf({ declaration, specifiers }: NamedExport): (string | undefined)[] {
  const declared = declaration?.type === 'VariableDeclaration' ? declaration.declarations : [declaration];
  const names = declaration
    ? declared.map((one) => (one && 'id' in one ? one.id : undefined))
    : specifiers.map(({ exported }) => exported);
  return names.map((name) => (name?.type === 'Identifier' ? name.name : undefined));
}

function constantsOf(statement: Statement): Outline['constants'] {
  if (statement.type !== 'ExportNamedDeclaration' || statement.declaration?.type !== 'VariableDeclaration')
    return [];
  return statement.declaration.declarations.flatMap(({ id, init, start }) => {
    const value =
      init?.type === 'TSAsExpression' || init?.type === 'TSSatisfiesExpression' ? init.expression : init;
    return id.type === 'Identifier' && DATA.test(value?.type ?? '')
      ? { name: id.name, offset: start ?? 0 }
      : [];
  });
}
