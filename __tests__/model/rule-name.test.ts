import { nameRule } from '../../src/model/rule-name.ts';

const LONG = `Never ${'a'.repeat(110)}`;

test.each([
  ['never', 'Never edit `gen/`.', 'the rule “Never edit `gen/`”'],
  ['never', 'Push to main.', 'the Never rule “Push to main”'],
  ['ask', '修改 `pay/`。', 'the Ask first rule “修改 `pay/`”'],
  ['never', `${LONG} bcdefg`, `the rule “${LONG} bcd…”`],
  ['never', `${LONG} \`one long span\` or more`, `the rule “${LONG} \`one long span\`…”`],
])('names the %s rule %s', (tier, text, name) => {
  expect(nameRule({ tier, text })).toBe(name);
});
