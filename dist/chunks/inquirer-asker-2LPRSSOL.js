import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import{inquirerAsker,loadAsker}from"./chunk-CYWUQFBT.js";import"./chunk-HQJVBI2B.js";import"./chunk-S6XM75D4.js";import"./chunk-ESTFU4DN.js";import"./chunk-LMGPVEAA.js";import"./chunk-MMRXKKXJ.js";import"./chunk-CXABPCE6.js";export{inquirerAsker,loadAsker};
