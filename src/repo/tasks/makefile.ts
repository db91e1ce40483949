import { hasWildcard, matchesPattern } from '../../model/path-pattern.ts';
import { parentOf, resolvePath } from '../../model/repo-path.ts';
import type { Snapshot } from '../snapshot.ts';
import { linesOf } from '../text.ts';
import type { Task, TaskList } from './task.ts';

const INCLUDE = /^ *(-include|sinclude|include)\s+(.+)/;
const ASSIGNMENT = /^ *(?:(?:export|override)\s+)*([\w.-]+)\s*(\+|\?|!|:{1,3})?=(.*)/;
/** Targets, prerequisites, and a command on the same line. */
const RULE = /^([^\t:=][^:=]*)::?(?![:=])([^;]*)(?:;(.*))?/;
const CONDITIONAL = /^ *(ifn?eq|ifn?def|else|endif)\b/;
const INNERMOST_EXPANSION = /\$[({]([^(){}]*)[)}]/g;
const CONTINUATION = /\\\r?\n[ \t]*/g;
/** Included files that define no task: settings, and a compiler's lists of dependencies. */
const WITHOUT_TASKS = /(^|[/.])env\b|\.d$/;
/** A developer's own file, on whose targets shared instructions cannot rely. */
const PERSONAL = /local|override|custom|user/i;
const MAX_NESTING = 8;
const MAX_VALUE_LENGTH = 10_000;

/** The targets of a makefile and of the files that it includes. Nothing is run, so what is computed becomes a pattern. */
export function readMakefile(snapshot: Snapshot, file: string): TaskList {
  const reader = new MakefileReader(snapshot, parentOf(file));
  reader.read(file);
  return { file, tasks: [...reader.tasks.values()], patterns: [...reader.patterns] };
}

class MakefileReader {
  readonly tasks = new Map<string, Task>();
  readonly patterns = new Set<string>();
  private readonly variables = new Map([['CURDIR', '.']]);
  private readonly seen = new Set<string>();
  private readonly snapshot: Snapshot;
  private readonly directory: string;

  constructor(snapshot: Snapshot, directory: string) {
    this.snapshot = snapshot;
    this.directory = directory;
  }

  read(file: string): void {
    if (this.seen.has(file)) return;
    this.seen.add(file);
    let current: Task[] = [];
    for (const line of linesOf((this.snapshot.text(file) ?? '').replace(CONTINUATION, ' '))) {
      if (line.startsWith('\t')) {
        for (const task of current) addCommand(task, line);
        continue;
      }
      const statement = line.replace(/#.*/, '');
      if (statement.trim() !== '' && !CONDITIONAL.test(statement))
        current = this.readStatement(statement, file);
    }
  }

  /** Returns the tasks to which the following commands belong. */
  private readStatement(statement: string, file: string): Task[] {
    const [, variable, operator, value = ''] = ASSIGNMENT.exec(statement) ?? [];
    const [, directive, included = ''] = INCLUDE.exec(statement) ?? [];
    if (variable) this.assign(variable, operator, value);
    else if (directive) for (const name of this.words(included)) this.include(name, directive !== 'include');
    else return this.readRule(this.expand(statement), file);
    return [];
  }

  private assign(variable: string, operator: string | undefined, value: string): void {
    const before = operator === '+' ? (this.variables.get(variable) ?? '') : '';
    const after = operator === '!' ? '*' : `${before} ${this.expand(value)}`.trim();
    this.variables.set(variable, after.length > MAX_VALUE_LENGTH ? '*' : after);
  }

  private include(name: string, optional: boolean): void {
    const files = this.filesMatching(name);
    for (const file of files) this.read(file);
    const isPersonal = optional && !hasWildcard(name) && PERSONAL.test(name);
    if (files.length === 0 && !isPersonal && !WITHOUT_TASKS.test(name)) this.patterns.add('*');
  }

  private filesMatching(name: string): readonly string[] {
    const path = name.startsWith('/') ? undefined : resolvePath(this.directory, name);
    if (path === undefined || name.startsWith('*')) return [];
    if (!hasWildcard(path)) return this.snapshot.isFile(path) ? [path] : [];
    const fixedPart = parentOf(path.replace(/[*?{].*/, ''));
    return this.snapshot.filesUnder(fixedPart).filter((file) => matchesPattern(path, file));
  }

  private readRule(statement: string, file: string): Task[] {
    const [, targets = '', prerequisites = '', command = ''] = RULE.exec(statement) ?? [];
    const names = targets.trim() === '.PHONY' ? [] : this.words(targets);
    if (names.includes('.DEFAULT')) this.patterns.add('*');
    // `target: VARIABLE = value` only sets a variable.
    if (prerequisites.includes('=')) return [];
    return names.flatMap((name) => {
      if (/[%*]/.test(name)) this.patterns.add(name.replace(/[%*]+/g, '*'));
      if (/^\.[A-Z_]+$|[%*]/.test(name)) return [];
      const task = this.tasks.get(name) ?? { runner: 'make', name, body: '', file };
      this.tasks.set(name, task);
      addCommand(task, command);
      return task;
    });
  }

  private words(text: string): string[] {
    return this.expand(text).match(/\S+/g) ?? [];
  }

  /** Fills in known variables. Anything else that make would compute becomes `*`. */
  private expand(text: string): string {
    let expanded = text;
    for (let depth = 0; depth < MAX_NESTING && expanded.includes('$'); depth++) {
      expanded = expanded.replace(INNERMOST_EXPANSION, (_, inner: string) =>
        inner.startsWith('wildcard ') ? inner.slice('wildcard '.length) : (this.variables.get(inner) ?? '*'),
      );
    }
    return expanded.replace(/\$./g, '*');
  }
}

function addCommand(task: Task, line: string): void {
  const command = line.replace(/^[\s@+-]+/, '').trimEnd();
  if (command !== '') task.body += task.body === '' ? command : `\n${command}`;
}
