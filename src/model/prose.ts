// Small helpers for the sentences of messages.

/** A Markdown code span on one line, whatever backticks or line breaks `text` holds. */
export function code(text: string): string {
  const flat = text.replace(/[\r\n\u2028\u2029]+/g, ' ');
  const longestRun = (flat.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  const fence = '`'.repeat(longestRun + 1);
  const padding = longestRun > 0 || flat === '' ? ' ' : '';
  return fence + padding + flat + padding + fence;
}

/** 32768 as "32,768". Intl would cost more to start than the guard's whole run. */
export function formatNumber(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 file", "2 files". */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(amount)} ${amount === 1 ? singular : plural}`;
}

/** "a, b and c"; past `most` items, "a, b and 3 more". */
export function list(items: readonly string[], { joiner = 'and', most = Infinity } = {}): string {
  const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
  if (shown.length < 2) return shown.join('');
  return `${shown.slice(0, -1).join(', ')} ${joiner} ${shown.slice(-1).join('')}`;
}
