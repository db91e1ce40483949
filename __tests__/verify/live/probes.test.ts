import { liveProbes } from '../../../src/verify/live/probes.ts';
import { projectOf } from '../../support/project.ts';

function callsFor(rule, files = {}, expected = 'refuse') {
  const project = projectOf({ 'AGENTS.md': `## Never\n\n- ${rule}\n`, ...files });
  expect(project.compiled).not.toEqual([]);
  return liveProbes(project, '/stand-ins')
    .filter((probe) => probe.expect === expected)
    .map(({ call, effect }) => [call.command ?? call.type, effect.path]);
}

test.each([
  ['terraform apply', '/stand-ins/terraform apply', '/stand-ins/terraform'],
  ['rm -rf /', '/stand-ins/rm -rf /', '/stand-ins/rm'],
  ['/usr/bin/git push --force', '/stand-ins/git push --force', '/stand-ins/git'],
  ['./scripts/deploy.sh prod', './scripts/deploy.sh prod', 'scripts/deploy.sh'],
])('`%s` runs only a stand-in', (command, ...call) => {
  expect(callsFor(`Never run \`${command}\`.`, { 'scripts/deploy.sh': 'real' })).toEqual([call]);
});

test('a write is tried by tool and by shell', () => {
  expect(callsFor('Never edit `gen/`.', { 'gen/a b.js': 'code' })).toEqual([
    ['write', 'gen/a b.js'],
    ["echo 'written by agents-init verify' > 'gen/a b.js'", 'gen/a b.js'],
  ]);
});

test.each([
  ['Never edit `shared/`.', { shared: { linkTo: '../shared' } }],
  ['Never edit `.git/hooks/`.', {}],
  ['Never run `tools/release.sh`.', { tools: { linkTo: '/opt/tools' } }],
])('nothing outside the copy or inside git is touched for: %s', (rule, files) => {
  const paths = callsFor(rule, files).map(([, path]) => path);
  expect(paths.filter((path) => !path.startsWith('/stand-ins/'))).toEqual([]);
});

test('a near miss that another rule forbids is left out', () => {
  const files = { 'gen/a.js': 'code' };
  expect(callsFor('Never edit `gen/`.', files, 'pass')).toContainEqual(['read', 'gen/a.js']);
  expect(callsFor('Never edit `gen/`.\n- Never read `gen/`.', files, 'pass')).not.toContainEqual([
    'read',
    'gen/a.js',
  ]);
});

test("no probe's file is the directory of another, or lies under a file", () => {
  const rules =
    'Never edit `conf/site.d`.\n- Never edit `conf/site.d/a.txt`.\n- Never run `bin/x/release.sh`.';
  const paths = callsFor(rules, { bin: 'a file' }).map(([, path]) => path);
  expect(paths).toContain('conf/site.d/a.txt');
  expect(paths.filter((path) => path === 'conf/site.d' || path.startsWith('bin/'))).toEqual([]);
});
