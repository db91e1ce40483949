import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import{structuredPatch}from"./chunk-UO4ZTG2U.js";import{HOME_DIRECTORY,decodeText,isWithin}from"./chunk-XFL73OV7.js";import{require_picocolors,wrap}from"./chunk-HQJVBI2B.js";import{plain}from"./chunk-LMGPVEAA.js";import{count}from"./chunk-MMRXKKXJ.js";import{__toESM}from"./chunk-CXABPCE6.js";var import_picocolors=__toESM(require_picocolors(),1);function planAsList(plan,colour){let colours=import_picocolors.default.createColors(colour);return plan.changes.map(change=>headline(plan,change,colours)).join(`
`)}function planAsPreview(plan,colour){let colours=import_picocolors.default.createColors(colour);return[...plan.changes.flatMap(change=>{let original=plan.original(change.path),before=original&&decodeText(original).text,isTheTeams=before!==void 0&&!isWithin(change.path,HOME_DIRECTORY);return!("text"in change)||!(isTheTeams||change.path.endsWith(".md"))?[]:[[colours.bold(plain(change.path)),...diffLines(before??"",change.text,colours)].join(`
`)]}),`${colours.bold(count(plan.changes.length,"file"))}
${planAsList(plan,colour)}`].join(`

`)}function notesAsList(notes,width){return[...new Set(notes)].map(note=>`  - ${wrap(plain(note),width&&width-4).join(`
    `)}`).join(`
`)}function headline(plan,change,colours){let path=plain(change.path);return"remove"in change?`  ${colours.red("remove")}  ${path}`:"linkTo"in change?`  ${colours.green("link  ")}  ${path} -> ${plain(change.linkTo)}`:`  ${plan.original(change.path)!==void 0?colours.yellow("update"):colours.green("create")}  ${path}`}function diffLines(before,after,colours){let unix=text=>text.replace(/\r\n?/g,`
`),{hunks}=structuredPatch("","",unix(before),unix(after),"","",{context:1}),paint={"+":colours.green,"-":colours.red};return hunks.flatMap(({lines,newStart})=>[...before===""?[]:[colours.dim(`  line ${newStart}`)],...lines.filter(line=>!line.startsWith("\\")).map(line=>(paint[line.charAt(0)]??colours.dim)(`  ${line.charAt(0)} ${plain(line.slice(1))}`.trimEnd()))])}export{planAsList,planAsPreview,notesAsList};
