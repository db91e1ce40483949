// Settings files in which a hook passes its demonstration and then never reaches the team.
import { code } from '../../model/prose.ts';
import { nameOf, parentOf, resolvePath } from '../../model/repo-path.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { tasksIn } from '../../repo/tasks.ts';
import { linesOf } from '../../repo/text.ts';
import type { Cause } from './protocol.ts';

const INSTALL_SCRIPT = /^(preinstall|install|postinstall|prepare)$/;
const WRITES = /writeFile|copyFile|write_text|\bcp |\btee |> *["'$.]/;
const GENERATED = /^linguist-generated(=true)?$/;

/** Sources of the tools that write every agent's hook settings. */
const GENERATOR_SOURCES = ['.rulesync/hooks.json'];

export function isUntracked(snapshot: Snapshot, file: string): boolean {
  return !snapshot.lists(file) && snapshot.isIgnored(file);
}

export function whyUnshared(snapshot: Snapshot, file: string): Cause | undefined {
  const generator = generatorOf(snapshot, file);
  if (generator) {
    return {
      cause: 'generated',
      message: `${code(file)} is generated (${generator}), so the guard's entry is lost when it is next written.`,
      fix: "Copy the guard's entry into the generator's source.",
    };
  }
  if (!isUntracked(snapshot, file)) return undefined;
  return {
    cause: 'ignored',
    message: `git ignores ${code(file)}, so the guard's entry stays on this machine.`,
    fix: `Commit it with ${code(`git add --force ${file}`)}, unless it holds personal settings.`,
  };
}

/** The evidence that a program writes the file without the guard's entry. */
function generatorOf(snapshot: Snapshot, file: string): string | undefined {
  // A generator whose source has the guard's entry keeps it.
  const sources = [...GENERATOR_SOURCES, '.agents/config.json'];
  if (sources.some((source) => snapshot.text(source)?.includes('agents-init'))) return undefined;
  const source = GENERATOR_SOURCES.find((path) => snapshot.isFile(path));
  if (source) return `from ${code(source)}`;
  if (isMarkedGenerated(snapshot, file)) return 'says `.gitattributes`';
  const script = installScripts(snapshot).find(
    ({ text }) =>
      text.includes(parentOf(file)) &&
      text.includes(nameOf(file)) &&
      WRITES.test(text) &&
      !text.includes('agents-init'),
  );
  return script && `by ${code(script.name)} on every install`;
}

function isMarkedGenerated(snapshot: Snapshot, file: string): boolean {
  return linesOf(snapshot.text('.gitattributes') ?? '').some((line) => {
    const [pattern = '', ...attributes] = line.trim().split(/\s+/);
    return pattern.replace(/^\//, '') === file && attributes.some((name) => GENERATED.test(name));
  });
}

/** What a package manager runs on install: those scripts, the scripts that they call, and the files that all of them name. */
function installScripts(snapshot: Snapshot): { name: string; text: string }[] {
  const tasks = tasksIn(snapshot, '').filter(({ runner }) => runner === 'package');
  const wordsOf = (body: string) => body.split(/[\s"';&|]+/);
  const withFiles = ({ name, text }: { name: string; text: string }) => [
    { name, text },
    ...wordsOf(text).flatMap((word) => {
      const path = /\.(sh|[cm]?[jt]s|py)$/.test(word) ? resolvePath('', word) : undefined;
      return path ? [{ name: path, text: snapshot.text(path) ?? '' }] : [];
    }),
  ];
  const direct = tasks
    .filter(({ name }) => INSTALL_SCRIPT.test(name))
    .flatMap(({ name, body }) => withFiles({ name, text: body }));
  const called = new Set(direct.flatMap(({ text }) => wordsOf(text)));
  return [
    ...direct,
    ...tasks
      .filter(({ name }) => called.has(name))
      .flatMap(({ name, body }) => withFiles({ name, text: body })),
  ];
}
