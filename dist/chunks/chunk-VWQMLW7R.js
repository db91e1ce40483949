import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
var TIERS=["always","ask","never"],TIER_NAMES={always:"Always",ask:"Ask first",never:"Never"},PATH_VERBS=["edit","change-existing","delete","read","commit"];export{TIERS,TIER_NAMES,PATH_VERBS};
