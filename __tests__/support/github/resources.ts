// What the stand-in answers with. Each object has every field that GitHub's OpenAPI description requires.

export const REPOSITORY = 'acme/logistics';
export const SERVER_URL = 'https://github.example.test';

const TIME = '2026-01-01T00:00:00Z';
const times = { created_at: TIME, updated_at: TIME };
const identity = (id: number) => ({ id, node_id: `node-${id}`, url: `${SERVER_URL}/api/${id}` });
const each = (names: string, valueOf: (name: string) => unknown, suffix = '') =>
  Object.fromEntries(names.split(/\s+/).map((name) => [name + suffix, valueOf(name)]));
const urls = (names: string) => each(names, (name) => `${SERVER_URL}/api/${name}`, '_url');

function user(login: string) {
  return {
    ...identity(1),
    ...urls(
      'avatar events followers following gists html organizations received_events repos starred subscriptions',
    ),
    login,
    type: login.endsWith('[bot]') ? 'Bot' : 'User',
    gravatar_id: null,
    site_admin: false,
  };
}

export function profile(login: string) {
  return {
    ...user(login),
    ...times,
    ...each('bio blog company email hireable location name', () => null),
    ...each('followers following public_gists public_repos', () => 0),
  };
}

export function label(name: string) {
  const unset = each('archived_at archived_by', () => null);
  return { ...identity(1), ...unset, name, description: '', color: 'ededed', default: false };
}

export function comment({ id, author, body, thread }) {
  const html_url = `${SERVER_URL}/${REPOSITORY}/pull/${thread}#issuecomment-${id}`;
  return { ...identity(id), ...times, ...urls('issue'), html_url, user: user(author), body };
}

export function issue({ number, author, title, body, state, isPullRequest = false }) {
  return {
    ...identity(number),
    ...times,
    ...urls('comments events labels repository'),
    ...each('assignee closed_at milestone', () => null),
    ...(isPullRequest && { pull_request: { ...urls('diff html patch'), url: null } }),
    ...{ number, title, body, state, locked: false, comments: 0, labels: [], user: user(author) },
    html_url: `${SERVER_URL}/${REPOSITORY}/issues/${number}`,
  };
}

export function pullRequest(number: number, labels: string[]) {
  const branch = {
    label: 'acme:main',
    ref: 'main',
    sha: '1'.repeat(40),
    user: user('acme'),
    repo: repository(),
  };
  const links = 'comments commits statuses html issue review_comments review_comment self';
  return {
    ...identity(number),
    ...times,
    ...urls('comments commits diff html issue patch review_comment review_comments statuses'),
    ...each('assignee auto_merge body closed_at merge_commit_sha merged_at milestone', () => null),
    ...{ number, title: 'A change', state: 'closed', locked: false, author_association: 'MEMBER' },
    ...{ base: branch, head: branch, user: user('author'), labels: labels.map(label) },
    _links: each(links, (name) => ({ href: `${SERVER_URL}/api/${name}` })),
  };
}

function repository() {
  return {
    ...identity(1),
    ...times,
    ...urls(`archive assignees blobs branches clone collaborators comments commits compare contents contributors
      deployments downloads events forks git git_commits git_refs git_tags hooks html issue_comment issue_events
      issues keys labels languages merges milestones notifications pulls releases ssh stargazers statuses
      subscribers subscription svn tags teams trees`),
    ...each('description homepage language license mirror_url pushed_at', () => null),
    ...each(
      'archived disabled fork private has_downloads has_issues has_pages has_projects has_wiki',
      () => false,
    ),
    ...each(
      'forks forks_count open_issues open_issues_count size stargazers_count watchers watchers_count',
      () => 0,
    ),
    ...{ name: 'logistics', full_name: REPOSITORY, default_branch: 'main', owner: user('acme') },
  };
}
