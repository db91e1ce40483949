import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import{isInteractive,tell}from"./chunk-ESTFU4DN.js";import{plain}from"./chunk-LMGPVEAA.js";async function mayRunHooks(hooks,yes=!1){let lines=new Set(hooks.map(({file,line,command})=>plain(`  ${file}:${line}  ${command}`)));if(tell(["These hooks are the repository's own code:",...lines].join(`
`)),tell(`They run in a throwaway copy, without your variables and with a time limit, but with your rights.
`),yes||!isInteractive())return yes;let{loadAsker}=await import("./inquirer-asker-2LPRSSOL.js");return(await loadAsker()).confirm("Run them?",!1)}export{mayRunHooks};
