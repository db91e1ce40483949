import { CLAUDE } from '../../../support/hooks.ts';
import { register } from '../register.ts';

test.each([
  ['git ignores `.claude/settings.json`', { '.gitignore': '.claude/\n' }],
  [
    'is generated (says `.gitattributes`)',
    { '.gitattributes': '/.claude/settings.json linguist-generated\n' },
  ],
  [
    'is generated (by `tools/shims.mjs` on every install)',
    {
      'package.json': '{"scripts":{"postinstall":"npm run shims","shims":"node tools/shims.mjs"}}',
      'tools/shims.mjs': "writeFileSync(join('.claude', 'settings.json'), text);",
    },
  ],
  ['has a comment', { [CLAUDE]: '{\n  // mine\n  "model": "x"\n}\n' }],
  ['switches every hook off', { [CLAUDE]: '{"disableAllHooks": true}' }],
  ['is a link that leaves the repository', { '.claude': { linkTo: '../dotfiles' } }],
])('the notes say: %s', (note, files) => {
  expect(register(files).notes).toContain(note);
});
