import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import{openRepository}from"./chunk-OSKEZCDP.js";import"./chunk-TZOEMPVX.js";import"./chunk-XFL73OV7.js";import"./chunk-HUTBPEDK.js";import"./chunk-CXABPCE6.js";export{openRepository};
