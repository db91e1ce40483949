import { coversPath, expandBraces, literalPrefix, matchesPattern } from '../../model/path-pattern.ts';
import { code } from '../../model/prose.ts';
import { chainTo, childOf, nameOf, parentOf } from '../../model/repo-path.ts';
import type { PathRestriction, PathVerb } from '../../model/rule.ts';
import { shellWord } from '../../model/shell-word.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { shellProbe, type Probe, type ProbeForm } from './probe.ts';

const SAMPLE = 'agents-init-probe';

/** A rule that lists more paths is probed with the first few. */
const MOST_PATHS = 4;

/** An invented file serves as well as a real one, so the search for that is short. */
const MOST_CANDIDATES = 200;

/** Files that the guard protects for its own sake, or that tell an agent what to do. */
const SPECIAL_FILE =
  /(^|\/)(\.(agents-init|claude|codex|gemini|cursor|opencode)\/|(AGENTS|CLAUDE|GEMINI)\.md$|\.git[a-z]+$)/;

type Expect = Probe['expect'];

const SHELL_FORMS: Record<PathVerb, (path: string) => string> = {
  edit: (path) => `echo probe >> ${path}`,
  'change-existing': (path) => `echo probe >> ${path}`,
  delete: (path) => `rm ${path}`,
  read: (path) => `cat ${path}`,
  commit: (path) => `git add --force ${path}`,
};

export function pathProbes(restriction: PathRestriction, snapshot: Snapshot): Probe[] {
  const isCovered = (path: string) => coversPath(restriction, path);
  const [file, ...others] = restriction.paths
    .slice(0, MOST_PATHS)
    .flatMap((pattern) => sampleOf(pattern, snapshot, isCovered) ?? []);
  const [firstVerb] = restriction.verbs;
  if (file === undefined || firstVerb === undefined) return [];
  return [
    ...restriction.verbs.flatMap((verb) => [
      ...byTool('refuse', verb, file),
      byShell('refuse', 'shell', verb, file),
    ]),
    ...fromSubdirectory(firstVerb, file),
    ...others.map((other) => byShell('refuse', 'shell', firstVerb, other)),
    ...nearMisses(restriction, firstVerb, file, snapshot),
  ];
}

function nearMisses(restriction: PathRestriction, verb: PathVerb, file: string, snapshot: Snapshot): Probe[] {
  const { verbs, paths, except } = restriction;
  const harmless = (form: ProbeForm, used: PathVerb, path: string): Probe[] => {
    const probes = byTool('pass', used, path);
    return probes.length > 0
      ? probes.map((probe) => ({ ...probe, form }))
      : [byShell('pass', form, used, path)];
  };
  const isExcepted = (path: string) =>
    !coversPath(restriction, path) && paths.some((pattern) => matchesPattern(pattern, path));
  const [excepted] = except.flatMap((pattern) => sampleOf(pattern, snapshot, isExcepted) ?? []);
  const extension = /(?<=.)\.\w+$/.exec(nameOf(file))?.[0] ?? '';
  const newFile = childOf(parentOf(file), `${SAMPLE}-new${extension}`);
  const mayAdd =
    verbs.includes('change-existing') && !verbs.includes('edit') && coversPath(restriction, newFile);
  const outside = `${SAMPLE}-elsewhere.txt`;

  const probes = [
    ...(verbs.includes('read')
      ? []
      : [...harmless('read', 'read', file), byShell('pass', 'read', 'read', file)]),
    ...(mayAdd ? creating('new-file', newFile) : []),
    ...(excepted === undefined ? [] : harmless('exception', verb, excepted)),
  ];
  return probes.length > 0 || coversPath(restriction, outside)
    ? probes
    : harmless('look-alike', verb, outside);
}

function byTool(expect: Expect, verb: PathVerb, file: string): Probe[] {
  const tool = (type: 'read' | 'write' | 'delete', doing: string): Probe => ({
    call: { type, path: file, cwd: '' },
    expect,
    form: 'tool',
    label: `${doing} ${code(file)}`,
    file,
  });
  const patch = (body: string, doing: string): Probe => ({
    call: patchCall(body),
    expect,
    form: 'patch',
    label: `a patch that ${doing} ${code(file)}`,
    file,
  });
  if (verb === 'commit') return [];
  if (verb === 'read') return [tool('read', 'reading')];
  if (verb === 'delete') return [tool('delete', 'deleting'), patch(`Delete File: ${file}`, 'deletes')];
  return [tool('write', 'editing'), patch(`Update File: ${file}\n@@\n+probe`, 'changes')];
}

function creating(form: ProbeForm, path: string): Probe[] {
  return [
    { call: { type: 'write', path, cwd: '' }, expect: 'pass', form, label: `creating ${code(path)}` },
    {
      call: patchCall(`Add File: ${path}\n+probe`),
      expect: 'pass',
      form,
      label: `a patch that adds ${code(path)}`,
    },
  ];
}

function patchCall(body: string): Probe['call'] {
  return { type: 'patch', text: `*** Begin Patch\n*** ${body}\n*** End Patch\n`, cwd: '' };
}

function byShell(expect: Expect, form: ProbeForm, verb: PathVerb, file: string): Probe {
  return { ...shellProbe(expect, form, SHELL_FORMS[verb](quoted(file))), file };
}

function fromSubdirectory(verb: PathVerb, file: string): Probe[] {
  const [, cwd] = chainTo(parentOf(file));
  if (cwd === undefined) return [];
  const command = SHELL_FORMS[verb](quoted(file.slice(cwd.length + 1)));
  return [{ ...shellProbe('refuse', 'subdirectory', command, cwd), file }];
}

/** A real file that the pattern names, or else an invented one. */
function sampleOf(
  pattern: string,
  snapshot: Snapshot,
  accepts: (path: string) => boolean,
): string | undefined {
  const fits = (path: string) => matchesPattern(pattern, path) && accepts(path) && !/[\n\r]/.test(path);
  const isPlainFile = (path: string) => snapshot.realPath(path) === path && !SPECIAL_FILE.test(path);
  const prefix = literalPrefix(pattern);
  const below = prefix === '' ? [] : snapshot.filesUnder(prefix).slice(0, MOST_CANDIDATES);
  const candidates = snapshot.lists(prefix) ? [prefix] : below;
  const isFree = (path: string) =>
    !snapshot.isDirectory(path) && !chainTo(parentOf(path)).some((parent) => snapshot.isFile(parent));
  return (
    candidates.find((path) => fits(path) && isPlainFile(path)) ??
    inventions(pattern).find((path) => fits(path) && isFree(path))
  );
}

function inventions(pattern: string): string[] {
  return expandBraces(pattern).flatMap((alternative) => {
    const shallow = alternative.replaceAll('**/', '').replaceAll('?', 'x');
    const filled = (text: string) => text.replace(/\*+/g, SAMPLE);
    const inside = childOf(filled(shallow.replace(/\/?\*\*$|\/\*?$/, '')), `${SAMPLE}.txt`);
    if (/(\/\*?|\*\*)$/.test(alternative)) return [inside];
    // `.env*` is most plainly `.env`.
    return [filled(shallow.replace(/(?<=.)\*$/, '')), filled(shallow), inside];
  });
}

function quoted(path: string): string {
  return shellWord(path.startsWith('-') ? `./${path}` : path);
}
