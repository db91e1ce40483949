import { exposedSecret } from '../../../src/checks/rules/exposed-secret.ts';
import { problemsOf } from '../../support/checks.ts';

// Made up, and assembled here so that no scanner takes this file for a leak.
const noise = (length: number, alphabet = 'k3Zq9Lm7Tb2Wv5Rn8Hd4') => alphabet.repeat(5).slice(0, length);

test.each([
  ['an AWS access key', 'AKIA%', noise(16, 'Q7ZK3MWV5RN2HD4T')],
  ['a GitHub token', 'ghp_%', noise(36)],
  ["a model provider's API key", 'sk-ant-%', noise(60)],
  ['a live Stripe key', 'sk_live_%', noise(24)],
  ['a password in a URL', 'postgres://app:%@db.corp.invalid/app', noise(14)],
  ['a private key', `-----BEGIN RSA ${'PRIVATE'} KEY-----\n%`, noise(64)],
])('reports %s without repeating it', async (subject, format, secret) => {
  const problems = await problemsOf(exposedSecret, {
    'AGENTS.md': `# Setup\r\n\r\n\`\`\`\r\nKEY=${format.replace('%', secret)}\r\n\`\`\``,
  });
  expect(problems).toMatchObject([{ severity: 'error', line: 4, subject, confidential: true }]);
  expect(JSON.stringify(problems)).not.toContain(secret.slice(0, 8));
});

test.each([
  `AKIA${'Q7ZK3MWV5'}EXAMPLE`,
  `ghp_${'x'.repeat(36)}`,
  'sk-ant-your-key-goes-here-and-is-very-long-indeed-1',
  `postgres://app:${noise(14)}@localhost/app`,
  'https://user:${DB_PASSWORD}@db.corp.invalid',
  `A key file starts with -----BEGIN ${'PRIVATE'} KEY-----.`,
  `Commit ${noise(40)} broke the task-runner.`,
])('accepts %s', async (text) => expect(await problemsOf(exposedSecret, { 'AGENTS.md': text })).toEqual([]));
