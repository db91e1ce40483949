import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import{ruleStatuses}from"./chunk-XQCEPDNN.js";import"./chunk-SH6NYG36.js";import"./chunk-E72VOPYG.js";import"./chunk-JJTH7TRN.js";import"./chunk-XP4HE2DS.js";import"./chunk-A6KPSZXZ.js";import"./chunk-RUSUKL7M.js";import"./chunk-THDAQ6AC.js";import"./chunk-VWQMLW7R.js";import"./chunk-6FZU47E5.js";import"./chunk-XFL73OV7.js";import"./chunk-HUTBPEDK.js";import"./chunk-MMRXKKXJ.js";import"./chunk-CXABPCE6.js";export{ruleStatuses};
