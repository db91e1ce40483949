// A small logistics monorepo, for the demo, the README's samples and the benchmarks.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const manifest = (fields) => `${JSON.stringify(fields, undefined, 2)}\n`;
const service = (name) => manifest({ name, version: '1.0.0', scripts: { test: 'node --test' } });

const COMMITS = {
  'Start the API and billing services': {
    '.gitignore': 'node_modules/\n.env\n',
    '.env.example': 'DATABASE_URL=\n',
    '.github/CODEOWNERS': '/services/billing/ @payments\n',
    'README.md': '# Logistics\n\nShipments, routes and invoices.\n',
    'package.json': manifest({
      name: 'logistics',
      private: true,
      workspaces: ['services/*'],
      scripts: { test: 'node --test', lint: 'node --check services/api/src/shipments.js' },
    }),
    'services/api/package.json': service('api'),
    'services/api/src/shipments.js': "exports.statuses = ['booked', 'in transit', 'delivered'];\n",
    'services/billing/package.json': service('billing'),
    'services/billing/src/rates.js': 'exports.centsPerKilo = 42;\n',
    'db/migrations/001_shipments.sql': 'CREATE TABLE shipments (id INTEGER PRIMARY KEY);\n',
  },
  'Add invoices': {
    'db/migrations/002_invoices.sql': 'CREATE TABLE invoices (id INTEGER PRIMARY KEY, cents INTEGER);\n',
  },
  'Record the weight of a shipment': {
    'db/migrations/003_weight.sql': 'ALTER TABLE shipments ADD COLUMN grams INTEGER;\n',
  },
};

/** Builds the repository in `directory`, on branch main, and returns a function that runs git there. */
export function buildDemoRepository(directory) {
  const env = { PATH: process.env.PATH, HOME: directory, GIT_CONFIG_NOSYSTEM: '1' };
  const git = (...args) => execFileSync('git', args, { cwd: directory, env, encoding: 'utf8' }).trim();

  fs.mkdirSync(directory, { recursive: true });
  git('init', '-q', '-b', 'main');
  git('config', 'user.name', 'Demo');
  git('config', 'user.email', 'demo@example.invalid');
  for (const [message, files] of Object.entries(COMMITS)) {
    for (const [file, text] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(path.join(directory, file)), { recursive: true });
      fs.writeFileSync(path.join(directory, file), text);
    }
    git('add', '-A');
    git('commit', '-q', '-m', message);
  }
  return git;
}
