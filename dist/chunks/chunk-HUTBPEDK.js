import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
var UserError=class extends Error{name="UserError";fix;constructor(cause,fix){super(cause),this.fix=fix}};function messageOf(error){return error instanceof Error?error.message:String(error)}export{UserError,messageOf};
