import fc from 'fast-check';
import { staleReferences } from '../../../src/project/references/index.ts';
import { withFixes } from '../../support/checks.ts';
import { projectOf } from '../../support/project.ts';

const files = {
  'docs/Guide.md': '',
  'src/cart.ts': '',
  Makefile: 'up:\n',
  'package.json': '{"scripts":{"dev":"x"}}',
};

const LAYOUT = ['\n', '\r\n', '\n\n', ' ', '\t', '\u00a0', '\n- ', '\n> ', '\n## Never\n', '\n├── ', '|'];
const CODE_MARKS = ['`', '``', '\n```\n', '\n```sh\n'];
const PUNCTUATION = '[ ]( ) < > @ * \\ / ../ ./ % %20 : # " && $( 。'.split(' ');
const REFERENCES = ['`docs/guide.md`', '[a](DOCS/Guide.md)', '`src/gone.ts`', '`make down`'];
const WORDS = ['src', 'cart.ts', 'npm run ', 'cd ', 'lint'];
const PIECES = [...LAYOUT, ...CODE_MARKS, ...PUNCTUATION, ...REFERENCES, ...WORDS];
const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 30 }).map((pieces) => pieces.join(''));
const referencesIn = (instructions: string) =>
  staleReferences(projectOf({ ...files, 'AGENTS.md': instructions }));

test('whatever the text, each reference stands where it is said to, and a fix leaves nothing to fix', () => {
  let fixed = 0;
  fc.assert(
    fc.property(text, (instructions) => {
      const references = referencesIn(instructions);
      const lines = instructions.split(/\r\n?|\n/);
      for (const { start, line, column, subject } of references) {
        expect(instructions.slice(start, start + subject.length)).toBe(subject);
        expect(lines[line - 1][column - 1]).toBe(subject[0]);
      }
      const fixes = references.flatMap(({ fix }) => fix ?? []);
      fixed += fixes.length;
      expect(referencesIn(withFixes(instructions, references)).filter(({ fix }) => fix)).toEqual([]);
    }),
    { seed: 4, numRuns: 300 },
  );
  expect(fixed).toBeGreaterThan(50);
});
