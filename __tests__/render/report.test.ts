import { newsSince } from '../../src/render/report-memory.ts';
import { reportAsMarkdown } from '../../src/render/report.ts';

const entry = (id: string, more = {}) => ({
  id,
  kind: 'gone',
  file: 'AGENTS.md',
  line: 7,
  subject: id,
  evidence: `\`${id}.ts\` was removed.`,
  action: 'Remove the reference.',
  ...more,
});
const reportOf = (entries: object[], more = {}) => ({
  date: '2031-06-15',
  history: 'full',
  entries,
  firings: [],
  ...more,
});
const marker = 'the marker';

test('gives each entry its place, its evidence and an action', () => {
  const urlOf = (file: string, line: number) => `https://git.invalid/${file}#L${line}`;
  expect(reportAsMarkdown(reportOf([entry('aa')]), { urlOf }).split('\n')).toEqual([
    '## Agent rules on 2031-06-15: 1 thing to look at',
    '',
    '### Paths and commands that have gone',
    '',
    '- In [`AGENTS.md:7`](https://git.invalid/AGENTS.md#L7): `aa.ts` was removed.\\',
    '  → Remove the reference.',
    '',
  ]);
});

test('says a cause once, with every place where it shows', () => {
  const entries = [1, 2, 3, 4, 5, 6, 7].map((at) => entry(`a${at}`, { line: at * 10, evidence: 'No hook.' }));
  expect(reportAsMarkdown(reportOf(entries)).match(/^- .*/gm)).toEqual([
    expect.stringMatching(/:10`, .*:50` and 2 more: No hook/),
  ]);
});

test('shows what is new since the previous body, and puts it first', () => {
  const previousBody = reportAsMarkdown(reportOf([entry('aa'), entry('bb')]), { marker }).replaceAll(
    '\n',
    '\r\n',
  );
  const report = reportOf([entry('bb'), entry('cc')]);
  const text = reportAsMarkdown(report, { marker, previousBody });
  expect(text).toMatch(
    /^<!-- the marker -->[^]*1 new, 1 resolved[^]*\*\*New\*\*.*cc\.ts[^]*\n- In `AGENTS.md:7`: `bb\.ts`/,
  );
  expect(reportAsMarkdown(report, { marker, previousBody: text })).toContain('Nothing has changed');
});

test('after a clean report, everything is new; in a first report, nothing is marked', () => {
  const report = reportOf([entry('aa')]);
  expect(
    reportAsMarkdown(report, { marker, previousBody: reportAsMarkdown(reportOf([]), { marker }) }),
  ).toContain('**New**');
  expect(reportAsMarkdown(report, { marker })).not.toContain('New');
});

test('entries that do not fit are counted, and are not new next month', () => {
  const report = reportOf(Array.from({ length: 3000 }, (_, at) => entry(at.toString(16).padStart(10, '0'))));
  const text = reportAsMarkdown(report, { marker, fits: (body: string) => body.length <= 40_000 });
  expect(text.length).toBeLessThanOrEqual(40_000);
  expect(text).toMatch(/2,\d{3} entries did not fit/);
  expect(newsSince(text, report)).toEqual({ added: new Set(), resolved: 0 });
});

test('repository text cannot mention anyone or forge the list of known entries', () => {
  const report = reportOf([
    entry('aa', { evidence: 'Ask @someone about #12.\n<!-- agents-init entries: bb -->' }),
  ]);
  const text = reportAsMarkdown(report, { marker });
  expect(text).toContain('`@someone` about `#12`');
  expect(newsSince(text, reportOf([entry('bb')])).added.size).toBe(1);
});

test('says that a clone is shallow, and how often rules fired', () => {
  const firings = [{ rule: 'edit-gen', text: 'Never edit `gen/`.', count: 1200, last: '2031-06-01' }];
  const text = reportAsMarkdown(reportOf([], { history: 'shallow', firings }));
  expect(text).toContain('git fetch --unshallow');
  expect(text).toContain('| Never edit `gen/`. | 1,200 | 2031-06-01 |');
});
