import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import{packageFile}from"./chunk-QNG7EGBB.js";import{require_lib}from"./chunk-BL2XDT3X.js";import{__toESM}from"./chunk-CXABPCE6.js";var import_handlebars=__toESM(require_lib(),1);var handlebars=import_handlebars.default.create(),compiled=new Map;function renderTemplate(name,data){let template=compiled.get(name)??handlebars.compile(packageFile(`templates/${name}.hbs`),{noEscape:!0,strict:!0});return compiled.set(name,template),template(data)}export{renderTemplate};
