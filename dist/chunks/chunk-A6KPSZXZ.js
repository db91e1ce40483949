import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import{createHash}from"node:crypto";function sha256(content){return createHash("sha256").update(content).digest("hex")}function textDigest(text){return sha256(text.replaceAll(`\r
`,`
`))}export{sha256,textDigest};
