import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
var AGENT_IDS=["claude-code","codex","gemini-cli","copilot","cursor","opencode"],AGENT_NAMES={"claude-code":"Claude Code",codex:"Codex","gemini-cli":"Gemini CLI",copilot:"GitHub Copilot",cursor:"Cursor",opencode:"opencode"};function isAgentId(value){return AGENT_IDS.includes(value)}export{AGENT_IDS,AGENT_NAMES,isAgentId};
