import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import{src_default}from"./chunk-B7AHTWD2.js";import"./chunk-BL2XDT3X.js";import"./chunk-CXABPCE6.js";export{src_default as default};
