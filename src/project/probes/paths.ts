import { coversPath, matchesPattern } from '../../model/path-pattern.ts';
import { code } from '../../model/prose.ts';
import { chainTo, childOf, nameOf, parentOf } from '../../model/repo-path.ts';
import type { PathRestriction, PathVerb } from '../../model/rule.ts';
import { shellWord } from '../../model/shell-word.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { shellProbe, type Probe, type ProbeForm } from './probe.ts';
import { SAMPLE, sampleOf } from './sample-path.ts';

/** A rule that lists more paths is probed with the first few. */
const MOST_PATHS = 4;

type Expect = Probe['expect'];

const SHELL_FORMS: Record<PathVerb, (path: string) => string> = {
  edit: (path) => `echo probe >> ${path}`,
  'change-existing': (path) => `echo probe >> ${path}`,
  create: (path) => `echo probe > ${path}`,
  delete: (path) => `rm ${path}`,
  read: (path) => `cat ${path}`,
  commit: (path) => `git add --force ${path}`,
};

export function pathProbes(restriction: PathRestriction, snapshot: Snapshot): Probe[] {
  const verbs = restriction.verbs.filter((verb) => verb !== 'create');
  return [
    ...(restriction.verbs.includes('create') ? creationProbes(restriction, snapshot) : []),
    ...(verbs.length > 0 ? fileProbes({ ...restriction, verbs }, restriction.verbs, snapshot) : []),
  ];
}

/** These need a file that is not there, where all others need one that is. */
function creationProbes(restriction: PathRestriction, snapshot: Snapshot): Probe[] {
  const isCovered = (path: string) => coversPath(restriction, path);
  const isNew = (path: string) => isCovered(path) && !snapshot.exists(path);
  const patterns = restriction.paths.slice(0, MOST_PATHS);
  // Other probes have their samples made before the first one runs.
  const [file, ...others] = patterns.flatMap(
    (pattern) => sampleOf(pattern, snapshot, isNew)?.replace(SAMPLE, `${SAMPLE}-new`) ?? [],
  );
  if (file === undefined) return [];
  const isExisting = (path: string) => isCovered(path) && snapshot.isFile(path);
  const [existing] = patterns.flatMap((pattern) => sampleOf(pattern, snapshot, isExisting) ?? []);
  const outside = `${SAMPLE}-elsewhere.txt`;
  const mayChange =
    existing !== undefined &&
    !restriction.verbs.some((verb) => verb === 'edit' || verb === 'change-existing');
  return [
    ...creating('refuse', file),
    ...[file, ...others].map((path) => shellProbe('refuse', 'shell', SHELL_FORMS.create(quoted(path)))),
    ...(mayChange ? inForm('existing-file', byTool('pass', 'edit', existing)) : []),
    ...(isCovered(outside) ? [] : inForm('look-alike', creating('pass', outside))),
  ];
}

function inForm(form: ProbeForm, probes: readonly Probe[]): Probe[] {
  return probes.map((probe) => ({ ...probe, form }));
}

function fileProbes(
  restriction: PathRestriction,
  allVerbs: readonly PathVerb[],
  snapshot: Snapshot,
): Probe[] {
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
    ...nearMisses({ ...restriction, verbs: [...allVerbs] }, firstVerb, file, snapshot),
  ];
}

function nearMisses(restriction: PathRestriction, verb: PathVerb, file: string, snapshot: Snapshot): Probe[] {
  const { verbs, paths, except } = restriction;
  const harmless = (form: ProbeForm, used: PathVerb, path: string): Probe[] => {
    const probes = byTool('pass', used, path);
    return probes.length > 0 ? inForm(form, probes) : [byShell('pass', form, used, path)];
  };
  const isExcepted = (path: string) =>
    !coversPath(restriction, path) && paths.some((pattern) => matchesPattern(pattern, path));
  const [excepted] = except.flatMap((pattern) => sampleOf(pattern, snapshot, isExcepted) ?? []);
  const extension = /(?<=.)\.\w+$/.exec(nameOf(file))?.[0] ?? '';
  const newFile = childOf(parentOf(file), `${SAMPLE}-new${extension}`);
  const mayAdd =
    verbs.includes('change-existing') &&
    !verbs.includes('edit') &&
    !verbs.includes('create') &&
    coversPath(restriction, newFile);
  const outside = `${SAMPLE}-elsewhere.txt`;

  const probes = [
    ...(verbs.includes('read')
      ? []
      : [...harmless('read', 'read', file), byShell('pass', 'read', 'read', file)]),
    ...(mayAdd ? inForm('new-file', creating('pass', newFile)) : []),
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

function creating(expect: Expect, path: string): Probe[] {
  return [
    { call: { type: 'write', path, cwd: '' }, expect, form: 'tool', label: `creating ${code(path)}` },
    {
      call: patchCall(`Add File: ${path}\n+probe`),
      expect,
      form: 'patch',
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

function quoted(path: string): string {
  return shellWord(path.startsWith('-') ? `./${path}` : path);
}
