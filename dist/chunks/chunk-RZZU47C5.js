import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import{TIER_NAMES}from"./chunk-VWQMLW7R.js";function statesItsTier({tier,text}){return text.toLowerCase().startsWith(tier)}function nameRule(rule){return`the ${statesItsTier(rule)?"rule":`${TIER_NAMES[rule.tier]} rule`} \u201C${rule.text.replace(/[.。]$/,"")}\u201D`}export{statesItsTier,nameRule};
