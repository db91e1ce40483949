// Programs that run package scripts by name.
import type { Table } from '../../table.ts';
import type { Program } from '../../trace/process.ts';
import { parseOptions } from '../options.ts';

export const SCRIPT_RUNNERS: Table<Program> = {
  'run-s run-p npm-run-all npm-run-all2'(process) {
    for (const script of parseOptions(process.args).operands)
      process.exec(['npm', 'run', ...script.split(' ')]);
  },
  concurrently(process) {
    for (const script of parseOptions(process.args, { valued: '-n --names -c' }).operands)
      process.shell(script.replace(/^(npm|pnpm|yarn|bun):/, '$1 run '));
  },
  turbo(process) {
    const options = parseOptions(process.args, { valued: '-F --filter --concurrency --cache-dir' });
    if (options.has('--dry --dry-run --graph')) return;
    const filters = options.values('-F --filter').flatMap((name) => ['--filter', name]);
    for (const task of options.operands.slice(0, options.separatorAt).filter((word) => word !== 'run'))
      process.exec(['npm', 'run', task, ...(filters.length > 0 ? filters : ['--workspaces'])]);
  },
};
