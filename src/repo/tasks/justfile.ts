import { parentOf, resolvePath } from '../../model/repo-path.ts';
import type { Snapshot } from '../snapshot.ts';
import { linesOf } from '../text.ts';
import type { Task, TaskList } from './task.ts';

/** A name, then parameters whose quoted defaults may hold a colon, then a colon that starts no `:=`. */
const RECIPE = /^@?([a-z_][\w-]*)(?:\s(?:[^:"']|"[^"]*"|'[^']*')*)?:(?!=)/i;
const ALIAS = /^alias\s+([\w-]+)\s*:=\s*([\w:-]+)/;
const IMPORT = /^import(\??)\s+["'](.+?)["']/;
const MODULE = /^mod\??\s+([\w-]+)/;
const FALLBACK = /^set\s+fallback\b(?!.*false)/;

/** The recipes and aliases of a justfile and of the files that it imports. Modules are not looked into. */
export function readJustfile(snapshot: Snapshot, justfile: string): TaskList {
  const list: TaskList = { file: justfile, tasks: [], patterns: [] };
  const aliases: Task[] = [];
  const files = new Set([justfile]);
  for (const file of files) {
    let current: Task | undefined;
    for (const line of linesOf(snapshot.text(file) ?? '')) {
      if (/^(\s|$)/.test(line)) {
        if (current) current.body = `${current.body}\n${line.replace(/^[\s@-]+/, '')}`.trim();
        continue;
      }
      const name = RECIPE.exec(line)?.[1];
      current = name === undefined ? undefined : { runner: 'just', name, body: '', file };
      if (current) list.tasks.push(current);

      const [, alias, recipe] = ALIAS.exec(line) ?? [];
      if (alias) aliases.push({ runner: 'just', name: alias, body: `just ${recipe ?? ''}`, file });
      const module = MODULE.exec(line)?.[1];
      if (module) list.patterns.push(module, `${module}::*`);
      if (FALLBACK.test(line)) list.patterns.push('*');

      const [, optional, imported] = IMPORT.exec(line) ?? [];
      const path = imported && resolvePath(parentOf(file), imported);
      if (path && snapshot.isFile(path)) files.add(path);
      else if (imported && !optional) list.patterns.push('*');
    }
  }
  return { ...list, tasks: [...list.tasks, ...aliases] };
}
