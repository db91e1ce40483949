import { AGENT_NAMES } from '../../../model/agent-id.ts';
import type { Config } from '../../../model/config.ts';
import type { Problem } from '../../../model/finding.ts';
import { CONFIG_PATH } from '../../../model/layout.ts';
import { code, formatNumber } from '../../../model/prose.ts';
import type { Comparison } from '../../../project/comparison.ts';
import type { Project } from '../../../project/project.ts';
import { positionAt } from '../../../repo/text.ts';

/** For one key of the config: what a change does to it, as phrases that follow "This change". */
interface Watched {
  key: string;
  /** Also worth showing in the change that first adds a config. */
  fromTheStart?: boolean;
  phrases(before: Config, after: Config): (string | false)[];
}

const shown = (value: unknown) =>
  value === undefined ? 'the default' : code(typeof value === 'string' ? value : JSON.stringify(value));
const moves = (what: string, from: unknown, to: unknown) =>
  shown(from) !== shown(to) && `changes ${what} from ${shown(from)} to ${shown(to)}`;
const onlyIn = <Item>(items: readonly Item[], others: readonly Item[]) =>
  items.filter((item) => !others.includes(item));

const WATCHED: Watched[] = [
  {
    key: 'checks',
    fromTheStart: true,
    // No severity is stricter than error, so that is never a weakening.
    phrases: (before, after) =>
      Object.keys({ ...before.checks, ...after.checks })
        .filter((id) => after.checks[id] !== 'error' && before.checks[id] !== 'off')
        .map((id) => moves(`the check ${code(id)}`, before.checks[id], after.checks[id])),
  },
  {
    key: 'suppress',
    fromTheStart: true,
    phrases: (before, after) => onlyIn(after.suppress.map(suppression), before.suppress.map(suppression)),
  },
  {
    key: 'ignore',
    fromTheStart: true,
    phrases: (before, after) =>
      onlyIn(after.ignore, before.ignore).map((pattern) => `stops checking ${code(pattern)}`),
  },
  {
    key: 'limits',
    fromTheStart: true,
    phrases: ({ limits: from }, { limits: to }) => [
      to.tokens > from.tokens &&
        `raises the token limit from ${formatNumber(from.tokens)} to ${formatNumber(to.tokens)}`,
    ],
  },
  {
    key: 'agents',
    phrases: (before, after) =>
      onlyIn(before.agents, after.agents).map((agent) => `stops guarding ${AGENT_NAMES[agent]}`),
  },
  {
    key: 'hooks',
    phrases: ({ hooks: from }, { hooks: to }) => [
      from.failClosed && !to.failClosed && 'lets calls through when the guard cannot run',
      from.nativeDeny && !to.nativeDeny && "drops the agents' own deny rules",
      to.packages !== 'all' && moves('where the guard is registered', from.packages, to.packages),
    ],
  },
  {
    key: 'baseBranch',
    phrases: (before, after) => [
      moves('the branch whose files count as existing', before.baseBranch, after.baseBranch),
    ],
  },
  {
    key: 'pullRequests',
    phrases: ({ pullRequests: from }, { pullRequests: to }) => [
      moves('the label that accepts a violation', from.acceptLabel, to.acceptLabel),
    ],
  },
];

/** Changes to the config after which less is checked or guarded. */
export function changedConfig({ config, snapshot }: Project, { base }: Comparison): Problem[] {
  const text = snapshot.text(CONFIG_PATH) ?? '';
  const hadConfig = base.snapshot.isFile(CONFIG_PATH);
  const watched = WATCHED.filter(({ fromTheStart }) => hadConfig || fromTheStart);
  return watched.flatMap((entry) =>
    entry
      .phrases(base.config, config)
      .filter((phrase) => phrase !== false)
      .map((phrase): Problem => ({
        severity: 'warning',
        file: CONFIG_PATH,
        ...positionAt(text, Math.max(text.indexOf(`"${entry.key}"`), 0)),
        message: `This change ${phrase}.`,
        help: `If that is not meant, restore ${code(entry.key)} in the config.`,
        subject: entry.key,
        variant: phrase,
      })),
  );
}

function suppression({ check, file, subject }: Config['suppress'][number]): string {
  const scope = [subject && `for ${code(subject)}`, file && `in ${code(file)}`].filter(Boolean);
  return `suppresses ${code(check)} ${scope.join(' ') || 'everywhere'}`;
}
