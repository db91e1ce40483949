const STAND_IN_WORDS = new Set(
  `foo bar baz xxx xyz abc my your some new example sample specific path file filename name module feature component
  target script task command`.split(/\s+/),
);

const STAND_IN_SHAPES = [
  // MyWidget, NewTool.cs, routeName
  /(^|\/)[Mm]y[A-Z]|(Your|New|Some|Foo|Example|Xxx)[A-Z.]|[a-z]Name\b/,
  // X, NNN, vN, YYYY-MM-DD, 123
  /(^|[/_-])([A-Z]|v?N+|X+|x{3,}|YY\w*|1234?5?)([/._-]|$)/,
  // v1-v3, py311-py314
  /(?:^|\/)([a-z]+)\d+[-–]\1\d+(\/|$)/i,
  // vX.Y.Z, stepXX
  /X\.Y\b|[a-z]XX+\b/,
  // snake_case.py
  /(camel|pascal|snake|kebab)[_-]?case/i,
  // [topic]
  /\[[\w -]+\]/,
];

/** Whether the name of a path or task stands for any name. */
export function isPlaceholder(name: string): boolean {
  return (
    name.split(/[/\s:._-]/).some((word) => STAND_IN_WORDS.has(word)) ||
    STAND_IN_SHAPES.some((shape) => shape.test(name))
  );
}
