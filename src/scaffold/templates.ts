import Handlebars from 'handlebars';
import { code } from '../model/prose.ts';
import { packageFile } from './package-files.ts';

// Plop's own instance turns backticks into HTML entities and renders a misspelt variable as nothing.
const handlebars = Handlebars.create();
handlebars.registerHelper('code', code);

/** Renders `templates/<name>.hbs`. */
export function renderTemplate(name: string, data: object): string {
  return handlebars.compile(packageFile(`templates/${name}.hbs`), { noEscape: true, strict: true })(data);
}
