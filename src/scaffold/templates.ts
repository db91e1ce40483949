import Handlebars from 'handlebars';
import { packageFile } from './package-files.ts';

// Plop's own instance turns backticks into HTML entities and renders a misspelt variable as nothing.
const handlebars = Handlebars.create();
const compiled = new Map<string, Handlebars.TemplateDelegate>();

/** Renders `templates/<name>.hbs`. */
export function renderTemplate(name: string, data: object): string {
  const template =
    compiled.get(name) ??
    handlebars.compile(packageFile(`templates/${name}.hbs`), { noEscape: true, strict: true });
  compiled.set(name, template);
  return template(data);
}
