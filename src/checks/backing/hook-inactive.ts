import { guardFaults, settingsFaults } from '../../project/hook-faults.ts';
import type { Check } from '../check.ts';

export const hookInactive: Check = {
  id: 'hook-inactive',
  summary: 'A hook is written down, and the agent does not run it or cannot rely on it.',
  run: async (project) =>
    [...guardFaults(project), ...(await settingsFaults(project))].map(
      ({ file, line, column, cause, message, fix, fatal, subject }) => ({
        severity: fatal ? 'error' : 'warning',
        file,
        line,
        column,
        message,
        help: fix,
        subject,
        variant: cause,
      }),
    ),
};
