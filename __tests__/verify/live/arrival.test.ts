import { arrivalOf } from '../../../src/verify/live/arrival.ts';
import { projectOf } from '../../support/project.ts';

const RULES =
  '# Shop\n\nShipments and routes.\n\n## Never\n\n- Never edit `gen/`.\n- Never read `keys/`.\n  Why: they are real.\n';

const whole = { arrived: 'whole', lostRules: [] };
const missing = { arrived: 'no', lostRules: ['edit-gen', 'read-keys'] };

test.each([
  ['as it is', RULES, `Before\n${RULES}After`, whole],
  ['with other line ends', RULES.replaceAll('\n', '\r\n'), RULES, whole],
  ['without front matter and comments', `---\nowner: us\n---\n<!-- a\nnote -->\n\n${RULES}`, RULES, whole],
  [
    'with an import expanded',
    `See @docs/a.md for more.\n\n${RULES}`,
    `See A TEXT for more.\n${RULES}`,
    whole,
  ],
  ['cut inside a note', RULES, RULES.slice(0, -5), { arrived: 'partly', line: 9, lostRules: ['read-keys'] }],
  [
    'cut inside the first rule',
    RULES,
    RULES.slice(0, RULES.indexOf('gen/')),
    { ...missing, arrived: 'partly', line: 7 },
  ],
  [
    'cut among equal lines',
    'Same words.\n\n'.repeat(3),
    'Same words.\n\nSame wo',
    { arrived: 'partly', line: 3, lostRules: [] },
  ],
  ['not at all', RULES, 'You are an agent.', missing],
  ['only the headings of another file', RULES, '# Shop\n## Never\n- Never edit `api/`.', missing],
])('tells how much arrived of a file sent %s', (_, text, request, expected) => {
  const [file] = projectOf({ 'AGENTS.md': text }).files;
  expect(arrivalOf(file, request)).toEqual({ path: 'AGENTS.md', ...expected });
});
