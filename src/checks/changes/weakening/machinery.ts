import { isDeepStrictEqual } from 'node:util';
import { parse } from 'jsonc-parser';
import { HOOK_PROTOCOLS } from '../../../agents/hooks/index.ts';
import type { Problem } from '../../../model/finding.ts';
import { isJsonObject } from '../../../model/json.ts';
import { GUARD_PATH, LOCAL_ACTION_DIRECTORY, WORKFLOW_PATH } from '../../../model/layout.ts';
import { code, list } from '../../../model/prose.ts';
import { isWithin, nameOf, parentOf } from '../../../model/repo-path.ts';
import type { Comparison } from '../../../project/comparison.ts';
import type { Project } from '../../../project/project.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';

interface Part {
  name: string;
  help: string;
  holds: (path: string, snapshot: Snapshot) => boolean;
  /** What matters in a file's text. */
  essence?: (text: string) => unknown;
}

const GUARD_NAME = nameOf(GUARD_PATH);
const UPGRADE =
  'That is expected when agents-init is upgraded. Otherwise, restore it with `agents-init sync`.';

const PARTS: Part[] = [
  { name: 'the guard, which enforces every rule', help: UPGRADE, holds: (path) => path === GUARD_PATH },
  { name: "the guard's registration", help: UPGRADE, holds: isLiveSettings, essence: guardEntries },
  {
    name: 'the copy of the Action that checks it',
    help: UPGRADE,
    holds: (path) => isWithin(path, LOCAL_ACTION_DIRECTORY),
  },
  {
    name: 'the workflow that checks it',
    help: 'Make sure that it still runs on every pull request, and still fails for errors.',
    holds: (path) => path === WORKFLOW_PATH,
  },
];

/** Edits to what enforces the rules or judges the change. Adding any of it weakens nothing. */
export function changedMachinery({ snapshot }: Project, { base, changes }: Comparison): Problem[] {
  const touched = changes
    .filter(({ status }) => status !== 'added')
    .map((change) => (change.status === 'renamed' ? change.from : change.path));
  return PARTS.flatMap(({ name, help, holds, essence = (text) => text }): Problem[] => {
    const essenceIn = (side: Snapshot, path: string) => {
      const text = side.text(path);
      return text === undefined ? undefined : essence(text.replaceAll('\r\n', '\n'));
    };
    const files = touched.filter((path) => {
      const before = holds(path, snapshot) ? essenceIn(base.snapshot, path) : undefined;
      return before !== undefined && !isDeepStrictEqual(before, essenceIn(snapshot, path));
    });
    const [file] = files;
    if (file === undefined) return [];
    const verb = files.every((path) => essenceIn(snapshot, path) === undefined) ? 'removes' : 'edits';
    const where = files.length > 1 ? `, in ${list(files.map(code), { most: 3 })}` : '';
    const message = `This change ${verb} ${name}${where}.`;
    return [{ severity: 'warning', file, line: 1, column: 1, message, help, subject: file }];
  });
}

/** An agent's settings, unless they went with the whole package that they were for. */
function isLiveSettings(path: string, snapshot: Snapshot): boolean {
  return Object.values(HOOK_PROTOCOLS).some(
    ({ file }) =>
      path === file ||
      (path.endsWith(`/${file}`) && snapshot.isDirectory(parentOf(path.slice(0, -file.length)))),
  );
}

/** The hook entries that run the guard, by event, so that the team may change the settings around them. */
function guardEntries(text: string): unknown {
  if (!text.includes(GUARD_NAME)) return undefined;
  const settings: unknown = parse(text);
  // A plugin is ours as a whole.
  if (!isJsonObject(settings) || !isJsonObject(settings.hooks)) return text;
  return Object.entries(settings.hooks).flatMap(([event, entries]) =>
    [entries]
      .flat()
      .filter((entry) => JSON.stringify(entry).includes(GUARD_NAME))
      .map((entry) => ({ event, entry })),
  );
}
