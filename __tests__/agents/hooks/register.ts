import { parse } from 'jsonc-parser';
import { registerGuard } from '../../../src/agents/hooks/registration.ts';
import { Snapshot } from '../../../src/repo/snapshot.ts';
import { projectOf } from '../../support/project.ts';

export const RULES = {
  'AGENTS.md': '- Never edit `gen/`.\n- Never run `terraform apply`.\n',
  'gen/a.ts': '',
};

/** Registers the guard in memory. `again` is what a second registration would change. */
export function register(files, config = {}) {
  const project = projectOf({
    ...files,
    '.agents-init/config.json': JSON.stringify({ agents: ['claude-code'], ...config }),
  });
  const { changes, notes } = registerGuard(project.snapshot, project.config, project.compiled);
  const after = project.snapshot.with(changes);
  const again = registerGuard(after, project.config, project.compiled).changes;
  return { changes, notes: notes.join('\n'), after, again, paths: changes.map(({ path }) => path).sort() };
}

export const commandIn = (after: Snapshot, file: string) =>
  parse(after.text(file)).hooks.PreToolUse.at(-1).hooks[0].command;
