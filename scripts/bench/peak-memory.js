// Loaded with --import: prints the process's peak resident memory, in kilobytes, when it exits.
import fs from 'node:fs';

process.on('exit', () => {
  // On Linux, maxRSS starts from the parent's own peak.
  const status = process.platform === 'linux' ? fs.readFileSync('/proc/self/status', 'utf8') : '';
  fs.writeSync(2, `peak ${/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS}\n`);
});
