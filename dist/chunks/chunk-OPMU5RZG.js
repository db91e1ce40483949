import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
var CODE_SPAN=/(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/gs;function splitCodeSpans(message){let spans=[],at=0;for(let{0:whole,2:inside="",index}of message.matchAll(CODE_SPAN))spans.push({text:message.slice(at,index),isCode:!1}),spans.push({text:inside.replace(/^ (.+) $/s,"$1"),isCode:!0}),at=index+whole.length;return spans.push({text:message.slice(at),isCode:!1}),spans.filter(({text})=>text!=="")}export{splitCodeSpans};
