import { nameOf } from '../../model/repo-path.ts';

/** `/usr/bin/python3.12`, `python.exe` and `py` are all `python`; `prisma@5` is `prisma`. */
export function programName(word: string): string {
  const name = nameOf(word.replaceAll('\\', '/'))
    .replace(/\.(exe|cmd|bat)$/i, '')
    .replace(/(?<=.)@[\w.^~-]+$/, '');
  return name === 'py' ? 'python' : name.replace(/^(python|pip)[\d.]+$/, '$1');
}
