import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import{backingOf}from"./chunk-SH6NYG36.js";function ruleStatuses(project){let compiledById=new Map(project.compiled.map(rule=>[rule.id,rule]));return project.rules.map(rule=>{let compiled=compiledById.get(rule.id),agents=compiled?project.config.agents:[];return{rule,compiled,backings:agents.map(agent=>({agent,...backingOf(project,rule.id,agent)}))}})}export{ruleStatuses};
