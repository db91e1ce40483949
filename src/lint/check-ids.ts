import { CHECKS } from '../checks/index.ts';
import type { Config } from '../model/config.ts';
import { CONFIG_PATH } from '../model/layout.ts';
import { code, list } from '../model/prose.ts';
import { REPORT_KINDS } from '../model/report.ts';
import { UserError } from '../model/user-error.ts';

/** A misspelt id would silently leave its check as it was. */
export function assertKnownChecks(config: Config): void {
  const ids = CHECKS.map(({ id }) => id);
  const known = new Set([...ids, ...REPORT_KINDS]);
  const unknown = [
    ...Object.keys(config.checks).map((id) => ({ id, key: `checks.${id}` })),
    ...config.suppress.map(({ check }, index) => ({ id: check, key: `suppress.${index}.check` })),
  ].filter(({ id }) => !known.has(id));
  if (unknown.length === 0) return;
  const causes = unknown.map(({ id, key }) => `${code(key)}: there is no check ${code(id)}`);
  throw new UserError(
    `${CONFIG_PATH} is not valid: ${causes.join('; ')}.`,
    `The checks are ${list(ids.toSorted())}. The report's entries are ${list(REPORT_KINDS)}.`,
  );
}
