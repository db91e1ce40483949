import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
var Cancelled=class extends Error{name="Cancelled";constructor(){super("Cancelled. Nothing was written.")}};export{Cancelled};
