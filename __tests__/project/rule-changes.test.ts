import { diffRules } from '../../src/project/rule-changes.ts';
import { projectOf } from '../support/project.ts';

const BEFORE = '## Never\n\n- Never edit `gen/`.\n- Never run `make deploy`.\n';

function changesTo(files: Record<string, string>) {
  const changes = diffRules(projectOf({ 'AGENTS.md': BEFORE }).rules, projectOf(files).rules);
  return changes.map(({ type, rule }) => `${type} ${rule.text}`);
}

test.each([
  ['reordered and rewrapped', '## Never\n\n* Never run\n  `make deploy`\n* Never edit `gen/`.\n', []],
  ['removed', '## Never\n\n- Never edit `gen/`.\n', ['removed Never run `make deploy`.']],
  ['added', `${BEFORE}- Never read \`.env\`.\n`, ['added Never read `.env`.']],
  ['reworded', BEFORE.replace('Never edit', 'Do not modify'), ['changed Do not modify `gen/`.']],
  ['given another path', BEFORE.replace('gen/', 'out/'), ['changed Never edit `out/`.']],
  [
    'moved to another tier',
    '## Ask first\n- Ask before editing `gen/`.\n## Never\n- Never run `make deploy`.\n',
    ['changed Ask before editing `gen/`.'],
  ],
])('a rule that is %s', (_name, text, expected) => {
  expect(changesTo({ 'AGENTS.md': text })).toEqual(expected);
});

test('a rule that moves to another file has not changed', () => {
  expect(changesTo({ 'CLAUDE.md': BEFORE })).toEqual([]);
});
