import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import{toJson}from"./chunk-LMGPVEAA.js";import"./chunk-CXABPCE6.js";function findingsAsJson({findings,suppressed}){return toJson({findings:findings.map(finding=>({check:finding.check,severity:finding.severity,file:finding.file,line:finding.line,column:finding.column,endLine:finding.endLine,endColumn:finding.endColumn,message:finding.message,help:finding.help,subject:finding.subject,fixable:finding.fix!==void 0,new:finding.new})),suppressed})}export{findingsAsJson};
