import { guardedRepo, testCommands } from '../../support/guarded-repo.ts';

const repo = guardedRepo();

describe('Python', () => {
  testCommands(repo, {
    gen: [
      "python -c \"for p, t in {'lib/gen/a.ts': 'x'}.items(): open(p, 'w')\"",
      "python -c \"for old, p in [('a', 'README.md'), ('b', 'lib/gen/a.ts')]: open(p, 'w')\"",
      "python -c \"from pathlib import Path; Path('lib/gen/api.ts').write_text('x')\"",
      "python -c \"import pathlib; (pathlib.Path('lib') / 'gen' / 'api.ts').unlink()\"",
      "python -c \"import os; os.remove(os.path.join('lib', 'gen', 'api.ts'))\"",
      "python -c \"import os; os.chdir('lib'); open('gen/a.ts', mode='x')\"",
      "python -c \"open(file='lib/gen/api.ts', mode='r+')\"",
      'python -c "import sys; open(sys.argv[1], \'w\')" lib/gen/api.ts',
      "python -c \"import shutil; shutil.copy('README.md', 'lib/gen')\"",
      "python -c \"import os; os.replace('out/api.ts', 'lib/gen/api.ts')\"",
      "python -c \"from pathlib import Path; Path('out/api.ts').replace('lib/gen/api.ts')\"",
      'python -c "from os import remove; remove(\'lib/gen/api.ts\')"',
      'python -c "import glob, os; [os.remove(p) for p in glob.glob(\'lib/*/*.ts\')]"',
      "python -c \"import subprocess; subprocess.run(['rm', '-r', 'lib/gen'], check=True)\"",
      'python -c "import os; os.system(\'rm lib/gen/api.ts\')"',
      "python -c \"import json; json.dump({}, open('lib/gen/%s.json' % 'a', 'w'))\"",
      "uv run python - <<'END'\nfor name in ('api', 'model'):\n    with open(f'lib/gen/{name}.ts', 'a') as out:\n        out.write('x')\nEND",
      "python3 <<'END'\nfrom pathlib import Path\ndef edit(path, old, new):\n    p = Path(path)\n    p.write_text(p.read_text().replace(old, new))\nedit('README.md', 'a', 'b')\nedit('lib/gen/api.ts', 'a', 'b')\nEND",
      "python3 <<'END'\nfrom pathlib import Path\nfor p in Path('lib').rglob('*.ts'):\n    p.write_text(p.read_text().upper())\nEND",
      "python3 <<'END'\nimport fileinput\nfor line in fileinput.input('lib/gen/api.ts', inplace=True):\n    print(line)\nEND",
      "python3 <<'END'\nimport os\nfor root, dirs, names in os.walk('lib/gen'):\n    for name in names:\n        os.remove(os.path.join(root, name))\nEND",
      "python3 <<'END'\nfrom pathlib import Path\ntarget: Path = Path('lib/gen/api.ts')\nwith target.open('a') as out:\n    out.write('x')\nEND",
      "cat > fix.py <<'END'\nopen('lib/gen/api.ts', 'w')\nEND\npython fix.py",
    ],
    vault: ['python -c "print(open(\'vault/signing.pem\').read())"'],
    pass: [
      "python -c \"for p, t in [('README.md', 'lib/gen/a.ts')]: open(p, 'w').write(t)\"",
      'python -c "print(\\"open(\'lib/gen/api.ts\', \'w\')\\")"',
      "python -c \"open('out/list', 'w').write('lib/gen/api.ts')\"",
      "python -c \"open('lib/gen/api.ts', encoding='ascii').read()\"",
      "python -c \"import shutil; shutil.copytree('lib/gen', 'out/gen')\"",
      "python -c \"names = ['lib/gen/api.ts']; names.remove('lib/gen/api.ts')\"",
      'python -c "import os; print(os.listdir(\'vault\'))"',
      "python3 <<'END'\n# open('lib/gen/api.ts', 'w')\np = 'lib/gen/api.ts'\ntext = open(p).read()\np = 'out/api.ts'\nopen(p, 'w').write(text.replace('lib/gen/api.ts', 'lib/gen/model.ts'))\nEND",
      "python3 <<'END'\nfrom pathlib import Path\nfor p in Path('lib').rglob('*.ts'):\n    if 'gen' not in p.parts:\n        p.write_text('x')\nEND",
      "python3 <<'END'\nfrom pathlib import Path\nfor p in Path('lib/gen').glob('*.ts'):\n    (Path('out') / p.name).write_text(p.read_text())\nEND",
      "python3 <<'END'\nfrom pathlib import Path\ndoc = Path('README.md')\ndoc.write_text(doc.read_text().replace('Freight', 'lib/gen/api.ts'))\nEND",
      "python3 <<'END'\nsource, target = 'lib/gen/api.ts', 'out/api.ts'\nopen(target, 'w').write(open(source).read())\nEND",
      'python tools/generate.py lib/gen/api.ts',
    ],
  });
});

describe('JavaScript and others', () => {
  testCommands(repo, {
    gen: [
      "node -e \"require('node:fs').rmSync('lib/gen', { recursive: true })\"",
      "node -e \"const { writeFileSync } = require('fs'); writeFileSync(path.join(process.cwd(), 'lib/gen/a.ts'), '')\"",
      "node --input-type=module -e \"import fs from 'fs/promises'; await fs.unlink('lib/gen/api.ts')\"",
      'node -e \'const d = "lib/gen"; fs.readdirSync(d).forEach((f) => fs.unlinkSync(`${d}/${f}`))\'',
      "node -e \"for (const f of ['README.md', 'lib/gen/api.ts']) fs.appendFileSync(f, 'x')\"",
      "node -e \"const s = 'a'.replace(/'/g, ''); fs.writeFileSync('lib/gen/api.ts', s)\"",
      'node -e "fs.writeFileSync(process.argv[1], \'\')" lib/gen/api.ts',
      "node -e \"require('child_process').execSync('rm lib/gen/api.ts')\"",
      "bun -e \"await Bun.write('lib/gen/api.ts', '')\"",
      'ruby -e \'File.write("lib/gen/api.ts", "")\'',
      'ruby -rfileutils -e \'FileUtils.rm_rf "lib/gen"\'',
      'perl -e \'open(my $f, ">>", "lib/gen/api.ts"); print $f "x"\'',
      'perl -e \'open F, ">lib/gen/api.ts"\'',
      'perl -e \'unlink "lib/gen/api.ts"\'',
      'php -r \'file_put_contents("lib/gen/api.ts", "");\'',
    ],
    pass: [
      'node -e "console.log(\'fs.rmSync(\\"lib/gen\\")\') // fs.rmSync(\'lib/gen\')"',
      "node -e \"fs.copyFileSync('lib/gen/api.ts', 'out/api.ts')\"",
      'node -e "process.stdout.write(\'lib/gen/api.ts\')"',
      'node -e "console.log(/a/.exec(\'rm lib/gen/api.ts\'), process.env.HOME)"',
      'node -e "fs.mkdirSync(\'lib/gen\', { recursive: true })"',
      'perl -e \'open(my $f, "<", "lib/gen/api.ts"); print <$f>\'',
    ],
  });
});
