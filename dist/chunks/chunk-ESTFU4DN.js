import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import{isatty}from"node:tty";var EXIT={fine:0,findings:1,failure:2,cancelled:130};function print(text){process.stdout.write(endLine(text))}function tell(text){process.stderr.write(endLine(text))}function wantsColour(stream=process.stdout){let{NO_COLOR,FORCE_COLOR,TERM}=process.env;return NO_COLOR||FORCE_COLOR==="0"?!1:!!FORCE_COLOR||isatty(stream.fd)&&TERM!=="dumb"}function widthOf(stream=process.stdout){return stream.isTTY&&stream.columns||void 0}function isInteractive(){return process.stdin.isTTY&&
process.stderr.isTTY}function endLine(text){return text===""||text.endsWith(`
`)?text:`${text}
`}export{EXIT,print,tell,wantsColour,widthOf,isInteractive};
