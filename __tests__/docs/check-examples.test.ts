// Replays the examples of docs/checks/*.md, so that a page cannot say what its check does not do.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { toString } from 'mdast-util-to-string';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { CHECKS } from '../../src/checks/index.ts';
import { lintProject } from '../../src/lint/index.ts';
import { compareWith } from '../../src/project/comparison.ts';
import { projectAt } from '../support/project.ts';
import { CLI, PROJECT_ROOT, ScratchRepo } from '../support/scratch-repo.ts';

const PAGES = path.join(PROJECT_ROOT, 'docs/checks');
const SECTIONS = { Reported: true, 'Not reported': false };
const IDS = CHECKS.map(({ id }) => id);

function examplesOf(id: string) {
  const page = path.join(PAGES, `${id}.md`);
  const examples = [];
  let section: string | undefined;
  for (const node of unified()
    .use(remarkParse)
    .parse(fs.existsSync(page) ? fs.readFileSync(page) : '').children) {
    if (node.type === 'heading') {
      if (node.depth <= 2) section = toString(node);
      const name = node.depth <= 2 ? section : `${section}: ${toString(node)}`;
      examples.push({ name, isReported: SECTIONS[section], steps: [] });
    } else if (node.type === 'code') {
      const file = /title="([^"]+)"/.exec(node.meta ?? '')?.[1];
      if (file || node.lang === 'sh')
        examples.at(-1)?.steps.push({ file, text: node.value && `${node.value}\n` });
    }
  }
  return examples.filter(({ isReported, steps }) => isReported !== undefined && steps.length > 0);
}

async function replay(steps): Promise<string[]> {
  const repo = new ScratchRepo();
  const env = { ...repo.env, CLI };
  for (const { file, text } of steps) {
    if (file) repo.write({ [file]: text });
    else
      execFileSync('bash', ['-ec', `agents-init() { node "$CLI" "$@"; }\n${text}`], {
        cwd: repo.root,
        env,
        stdio: 'pipe',
      });
  }
  const project = projectAt(repo.root);
  const comparison = repo.git('tag', '--list', 'base') ? compareWith(project, 'base') : undefined;
  return (await lintProject(project, { comparison })).findings.map(({ check }) => check);
}

test('the pages, and the rows of their index, are exactly the checks', () => {
  expect(fs.readdirSync(PAGES).toSorted()).toEqual(IDS.map((id) => `${id}.md`).toSorted());
  const index = fs.readFileSync(`${PAGES}.md`, 'utf8');
  const rows = [...index.matchAll(/^\| \[`([\w-]+)`\]\(checks\/\1\.md\)/gm)].map((match) => match[1]);
  expect(rows.toSorted()).toEqual(IDS.toSorted());
});

describe.each(IDS)('%s', (id) => {
  const examples = examplesOf(id);

  test('has an example of each kind', () => {
    expect(new Set(examples.map(({ isReported }) => isReported))).toEqual(new Set([true, false]));
  });

  for (const { name, isReported, steps } of examples) {
    test(name, async () => {
      const reported = await replay(steps);
      if (isReported) expect(reported).toContain(id);
      else expect(reported).not.toContain(id);
    });
  }
});
