import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
var BACKING_NAMES={blocks:"blocks",asks:"asks",proven:"own hook, proven",unverified:"own hook, unverified",none:"not backed"},WHY_NOT_ENFORCED={guidance:void 0,vague:"names no path",conditional:"has a condition that a hook cannot test",enforceable:"lies outside the repository"};export{BACKING_NAMES,WHY_NOT_ENFORCED};
