import { agentsInUse } from '../agents/in-use.ts';
import { documentAt } from '../markdown/document-cache.ts';
import type { Document } from '../markdown/document.ts';
import { idAllocator } from '../markdown/reading/rule-id.ts';
import { readRules, type TierSection } from '../markdown/rules.ts';
import type { Config } from '../model/config.ts';
import type { PolicyRule } from '../model/policy.ts';
import type { Rule } from '../model/rule.ts';
import type { Git } from '../repo/git.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import { compileRules } from './compile.ts';
import { readConfig } from './config.ts';
import { findInstructionFiles } from './instruction-files.ts';

export interface InstructionFile extends Document {
  /**
   * The directory that it speaks for. It is not always the file's own: `.claude/rules/db.md` and
   * a `docs/rules.md` that the root file imports both speak for the root.
   */
  scope: string;
  rules: readonly Rule[];
  sections: readonly TierSection[];
}

export interface ProjectSource {
  snapshot: Snapshot;
  git?: Git | undefined;
  /** The commit that the snapshot shows. Absent for the work tree, whose history is that of HEAD. */
  commit?: string;
}

/** Everything that the checks know about a repository. */
export interface Project extends ProjectSource {
  config: Config;
  /** The project's own instruction files, the root's first. */
  files: readonly InstructionFile[];
  rules: readonly Rule[];
  /** The scope of the file that a rule stands in. */
  scopeOf: (rule: Pick<Rule, 'file'>) => string;
  /** What `sync` would put into the policy now. */
  compiled: readonly PolicyRule[];
}

export function loadProject(
  { snapshot, git, commit }: ProjectSource,
  override: Partial<Config> = {},
): Project {
  const config = { ...readConfig(snapshot, () => agentsInUse(snapshot)), ...override };
  const uniqueId = idAllocator();
  const scopes = findInstructionFiles(snapshot, config);
  const files = [...scopes].map(([path, scope]): InstructionFile => {
    const document = documentAt(snapshot, path);
    const { rules, ...read } = readRules(document);
    return { ...document, ...read, scope, rules: rules.map((rule) => ({ ...rule, id: uniqueId(rule.id) })) };
  });
  const rules = files.flatMap((file) => file.rules);
  const scopeOf: Project['scopeOf'] = ({ file }) => scopes.get(file) ?? '';
  const compiled = files.flatMap((file) => compileRules(file.rules, file.scope, snapshot));
  return { snapshot, git, commit, config, files, rules, scopeOf, compiled };
}
