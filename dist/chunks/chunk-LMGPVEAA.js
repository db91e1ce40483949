import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
var UNPRINTABLE=/(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu;function plain(text){return text.replace(/[\t\n\v\f\r\u0085\u2028\u2029]+/g," ").replace(UNPRINTABLE,character=>`<U+${hex(character)}>`).replaceAll("##[","##\\[").replace(/^(\s*)::/,"$1\\::")}function toJson(value){return JSON.stringify(value,null,2).replaceAll("##[","#\\u0023[")}function hex(character){return(character.codePointAt(0)??0).toString(16).toUpperCase().padStart(4,"0")}export{plain,toJson};
