// Names that mean something in any repository, so that their absence from this one proves little.

const LOCAL_DIRECTORY =
  /(^|\/)(node_modules|dist|build|out|target|coverage|generated|te?mp|logs?|cache|\.?venv|\.git)(\/|$)/;
const LOCAL_FILE = /(^|\/)\.env[\w.]*(\/|$)|\.(local|log|db|sqlite3?|pid|sock)(\.|$)/;
/** A note that Claude Code keeps in the user's own memory directory. */
const MEMORY_NOTE = /^(feedback|project|reference|user)_\w+\.md$/;
const ENV_TEMPLATE = /\.(example|sample|template)$/;
const DOTTED_DIRECTORY = /(^|\/)\.(?!github\/)[^./][^/]*(\/|$)/;
const HOST_NAME = /^[\w-]+\.[\w.-]+\//;
/** `.claude/`, `.claude/skills/` or `.vscode/settings.json`. */
const TOOL_CONVENTION = /^\.(?!github\b)[\w-]+(\/[\w-]+)?$/;
const TOOL_SETTINGS = /^\.(?!github\/)[\w-]+\/[\w.-]+\.(jsonc?|toml|ya?ml)$/;
const SAMPLES =
  /(fixtures?|examples?|samples?|testdata|playgrounds?|e2e|test-app|vendor|node_modules)[\w-]*\//;

/** What a tool or a developer makes locally, which many repositories forget to ignore. */
export function isMadeLocally(path: string): boolean {
  return (
    LOCAL_DIRECTORY.test(path) ||
    MEMORY_NOTE.test(path) ||
    (LOCAL_FILE.test(path) && !ENV_TEMPLATE.test(path))
  );
}

/** In a tool's own directory, or on a host. */
export function belongsToTool(path: string): boolean {
  return DOTTED_DIRECTORY.test(path) || HOST_NAME.test(path);
}

/** Where a tool looks in every project. A text about the tool names it whether or not this project has it. */
export function isToolConvention(path: string, isDirectory: boolean): boolean {
  return (isDirectory ? TOOL_CONVENTION : TOOL_SETTINGS).test(path);
}

/** These directories hold other projects in miniature. */
export function holdsSamples(directory: string): boolean {
  return SAMPLES.test(`${directory}/`);
}
