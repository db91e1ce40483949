import { code } from '../../../model/prose.ts';
import { resolvePath } from '../../../model/repo-path.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { tasksIn, type Task } from '../../../repo/tasks.ts';

export interface Danger {
  kind: 'data' | 'release';
  /** Completes "it …". */
  evidence: string;
  /** Whether its commands show the danger, and not just its name. */
  certain: boolean;
}

/** The graver kind first. `[^\n&;]*` is any further arguments. */
const DANGEROUS_COMMANDS: [Danger['kind'], RegExp][] = [
  ['data', /\bprisma migrate reset|\bprisma db push[^\n&;]* --(force-reset|accept-data-loss)/],
  ['data', /\bsupabase db reset/],
  ['data', /\b(rails|rake) db:(drop|reset|purge|truncate_all)\b/],
  ['data', /\bmanage\.py (flush|reset_db)/],
  ['data', /\bartisan (migrate:(fresh|reset)|db:wipe)/],
  ['data', /\bdropdb\b|\bdrop (database|schema)\b|\bflush(all|db)\b/i],
  ['data', /\bschema:drop|\becto\.(drop|reset)|\bflyway[ :]?clean/i],
  ['data', /\b(dbmate|migrate|sqlx database|ef database)\b[^\n&;]* drop\b/],
  ['data', /\balembic downgrade base/],
  ['data', /\b(docker[ -])?compose\b[^\n&;]* down\b[^\n&;]* (-v|--volumes)\b/],
  ['data', /\bdocker (volume (rm|prune)|system prune)/],
  ['release', /\b(terraform|tofu) (apply|destroy)|\bpulumi (up|destroy)/],
  ['release', /\b(cdk|serverless|sls|fly|flyctl|firebase|wrangler|kamal|sam) deploy\b/],
  ['release', /\b(npm|pnpm|yarn|cargo|changeset|lerna|uv|poetry) publish\b/],
  ['release', /\btwine upload|\bgem push|\brelease-it\b|\bsemantic-release\b/],
  ['release', /\bvercel\b[^\n&;]* --prod|\bgh release create|\bgit push\b/],
];

const HARMLESS_LINE = /^\s*(#|@?(echo|printf)\b[^&;|]*$)|--dry-run/;

const STORE = '(db|database|data|pg|postgres|mysql|mongo|redis|ch|clickhouse)';
const DESTROY = '(reset|drop|wipe|destroy|nuke)';
const DESTRUCTIVE_NAME = new RegExp(
  `(^|[:_-])(${STORE}[:_-]${DESTROY}|${DESTROY}[:_-]${STORE})($|[:_-])|^nuke$`,
);
const RELEASE_NAME = /^(deploy|release|publish)([:_-](prod|production|cloud|staging|live))?$/;

/** A task called `release` may only build. Its name counts when it hands over to a program that cannot be read. */
const OPAQUE_PROGRAM = /\.(sh|[cm]?[jt]s|py|rb)\b|\brake\b/;

const CALLED_TASK = /\b(?:npm|pnpm|yarn|bun|make|just|MAKE\))(?: +(?:--filter +\S+|-\S+|run))* +([\w:.-]+)/g;
const CALLED_SCRIPT = /[\w./-]+\.sh\b/g;

/** What `task` can destroy or ship, itself or through the tasks and shell scripts that it calls. */
export function dangerOf(snapshot: Snapshot, directory: string, task: Task): Danger | undefined {
  const lines = reachableText(snapshot, directory, task)
    .flatMap((text) => text.split('\n'))
    .filter((line) => !HARMLESS_LINE.test(line));
  for (const [kind, pattern] of DANGEROUS_COMMANDS) {
    const found = lines.map((line) => pattern.exec(line)?.[0]).find((match) => match !== undefined);
    if (found) return { kind, evidence: `runs ${code(found)}`, certain: true };
  }
  const called = [...task.body.matchAll(CALLED_TASK)].find(([, name = '']) => DESTRUCTIVE_NAME.test(name));
  if (called) return { kind: 'data', evidence: `runs ${code(called[0])}`, certain: false };
  const byName = { evidence: 'has a name that suggests it', certain: false };
  if (DESTRUCTIVE_NAME.test(task.name)) return { kind: 'data', ...byName };
  return RELEASE_NAME.test(task.name) && OPAQUE_PROGRAM.test(task.body)
    ? { kind: 'release', ...byName }
    : undefined;
}

function reachableText(snapshot: Snapshot, directory: string, start: Task): string[] {
  const siblings = new Map(tasksIn(snapshot, directory).map((task) => [task.name, task.body]));
  const bodies = new Set([start.body]);
  // The loop also visits what it adds.
  for (const body of bodies) {
    for (const [, name = ''] of body.matchAll(CALLED_TASK)) bodies.add(siblings.get(name) ?? '');
  }
  const scripts = [...bodies].flatMap((body) => body.match(CALLED_SCRIPT) ?? []);
  return [...bodies, ...scripts.map((script) => snapshot.text(resolvePath(directory, script) ?? '') ?? '')];
}
