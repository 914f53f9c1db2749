import { checker, messageRule } from '../common/checker.js';
import { builtBy } from '../common/invocation.js';
import { after } from '../lines.js';
import { rule, type Reader } from '../reader.js';

const BABEL = checker('Babel', 'syntax', builtBy('babel'));

export const babel: Reader = {
  name: 'babel',
  title: 'Babel',
  rules: [
    messageRule(
      /^(?:\{ )?SyntaxError: (?<path>\S{1,300}\.[cm]?[jt]sx?): (?<message>.{1,400}) \((?<line>\d+):(?<column>\d+)\)/,
      (hit, said) => BABEL(hit, { ...said, block: [hit.line, ...after(hit, 8)] }),
    ),
    rule(
      /Requires Babel "(?<required>[\w^~.<>=| -]+)", but was loaded with "(?<actual>[\w.-]+)"/,
      (_, required, actual) => ({
        subtype: 'api_incompatible',
        cause: `A plugin or preset needs Babel ${required}, but Babel ${actual} loaded it.`,
        fix: `Upgrade \`@babel/core\` to ${required}, and keep all \`@babel\` packages on one major version.`,
        remedy: { kind: 'dependency', registry: 'npm', name: '@babel/core' },
      }),
    ),
  ],
};
