import type { Problem } from '../../model/finding.ts';
import { sha256 } from '../../repo/digest.ts';
import type { Check } from '../check.ts';
import { matchesIn } from './matches.ts';

/** Only formats that their issuer made recognisable. Where there is a group, it is the secret part. */
const FORMATS: Record<string, RegExp> = {
  'an AWS access key': /\b(?:AKIA|ASIA)([A-Z2-7]{16})\b/g,
  'a GitHub token': /\b(?:gh[pousr]_|github_pat_)(\w{36,255})\b/g,
  'a GitLab token': /\bglpat-([\w-]{20,255})/g,
  'an npm token': /\bnpm_([A-Za-z0-9]{36})\b/g,
  'a Slack token': /\bxox[abpr]-\d{8,14}-([\w-]{20,255})/g,
  'a Slack webhook': /\bhooks\.slack\.com\/services\/T\w{6,12}\/B\w{6,12}\/(\w{24})/g,
  'a live Stripe key': /\b[sr]k_live_([A-Za-z0-9]{24,255})/g,
  'a Google API key': /\bAIza([\w-]{35})/g,
  "a model provider's API key": /\bsk-((?:ant-|proj-|or-)[\w-]{40,255}|[A-Za-z0-9]{32,64}\b)/g,
  'a password in a URL':
    /:\/\/[\w.-]{1,64}:([^\s:@/]{10,128})@(?!localhost|127\.|[\w.-]*example\.)[\w-]+\.[\w-]/g,
};

const PRIVATE_KEY_HEADER = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----/g;
const PRIVATE_KEY = /PRIVATE KEY-----(?:\s|\\n)+[A-Za-z0-9+/]{60}/;
const PLACEHOLDER =
  /example|sample|your|dummy|fake|placeholder|redacted|changeme|passw|xxxx|0000|123456|abcdef|\.\.\.|[<>{}$*[\]]/i;

export const exposedSecret: Check = {
  id: 'exposed-secret',
  summary: 'An instruction file holds a key, token or password.',
  run: ({ files }) =>
    files.flatMap(({ path, text }) =>
      secretsIn(text).map(({ name, match, place }): Problem => ({
        severity: 'error',
        file: path,
        ...place,
        message: `This looks like ${name}. Every agent that loads the file sends it to its model provider.`,
        help: 'Revoke it, since it stays in the history, and name the environment variable that holds it instead.',
        subject: name,
        variant: sha256(match[0]).slice(0, 4),
        confidential: true,
      })),
    ),
};

function secretsIn(text: string) {
  const tokens = Object.entries(FORMATS).flatMap(([name, format]) =>
    matchesIn(text, format)
      .filter(({ match }) => looksReal(match[1] ?? ''))
      .map((found) => ({ name, ...found })),
  );
  const keys = PRIVATE_KEY.test(text) ? matchesIn(text, PRIVATE_KEY_HEADER) : [];
  return [...tokens, ...keys.map((found) => ({ name: 'a private key', ...found }))];
}

function looksReal(secret: string): boolean {
  return !PLACEHOLDER.test(secret) && new Set(secret).size >= 8 && /[\dA-Z]/.test(secret);
}
