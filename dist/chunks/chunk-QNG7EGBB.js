import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import{UserError}from"./chunk-HUTBPEDK.js";import fs from"node:fs";import path from"node:path";import{fileURLToPath}from"node:url";function packageFile(file){let directory=path.dirname(fileURLToPath(import.meta.url));for(;!fs.existsSync(path.join(directory,"templates"))&&directory!==path.dirname(directory);)directory=path.dirname(directory);let absolute=path.join(directory,file);if(!fs.existsSync(absolute))throw new UserError(`This copy of agents-init lacks ${file}.`,"Install it again.");return fs.readFileSync(absolute,"utf8").replaceAll(`\r
`,`
`)}export{packageFile};
