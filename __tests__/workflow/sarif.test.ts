import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { ScratchRepo } from '../support/scratch-repo.ts';
import { publishedSchema } from './tools.ts';

const ajv = addFormats(new Ajv({ strict: false, allErrors: true, unicodeRegExp: false }));
const validate = ajv.compile(publishedSchema('sarif-2.1.0-rtm.5.json'));
const faultsOf = (log: unknown) => (validate(log) ? [] : validate.errors);
const sarifOf = (repo: ScratchRepo, ...flags: string[]) =>
  JSON.parse(repo.cli(['lint', '--format', 'sarif', ...flags]).stdout);

const RULES = '## Never\n\n- Never edit `gen/`.\n- Never touch generated files.\n- Never read `.env`.\n';

test('a log without results is valid', () => {
  const repo = new ScratchRepo({ '.agents-init/config.json': '{ "checks": { "missing-tier": "off" } }' });
  const log = sarifOf(repo);
  expect([log.runs[0].results, faultsOf(log)]).toEqual([[], []]);
});

test.each([[[]], [['--base', 'main']]])('a log with results in oddly named files is valid (%j)', (flags) => {
  const repo = new ScratchRepo({ 'AGENTS.md': RULES, 'gen/a.ts': '' });
  repo.write({
    'app/[id] 订单 #1/AGENTS.md':
      'See [the guide](docs/100%.md).\n\n## Never\n\n- Never write sloppy code.\n',
  });
  const log = sarifOf(repo, ...flags);
  expect(JSON.stringify(log)).toContain('app/%5Bid%5D%20%E8%AE%A2%E5%8D%95%20%231/AGENTS.md');
  expect(faultsOf(log)).toEqual([]);

  log.runs[0].results[0].level = 'notice';
  expect(faultsOf(log)).not.toEqual([]);
});
