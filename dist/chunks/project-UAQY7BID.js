import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import{loadProject}from"./chunk-HRTUI2YN.js";import"./chunk-A5VXYGNZ.js";import"./chunk-NTF4QZ7R.js";import"./chunk-RUSUKL7M.js";import"./chunk-THDAQ6AC.js";import"./chunk-VWQMLW7R.js";import"./chunk-B5KTCCIQ.js";import"./chunk-6FZU47E5.js";import"./chunk-5GTR7E5S.js";import"./chunk-XFL73OV7.js";import"./chunk-HUTBPEDK.js";import"./chunk-MMRXKKXJ.js";import"./chunk-CXABPCE6.js";export{loadProject};
