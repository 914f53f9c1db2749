import { code, sentence } from '../../base/prose.js';
import { messageRule } from '../common/checker.js';
import { needsRuntime } from '../common/dependencies.js';
import { rule, type Reader } from '../reader.js';
import { bundlerNamed } from './rejected.js';

export const angular: Reader = {
  name: 'angular',
  title: 'Angular',
  rules: [
    messageRule(
      /(?<path>\S{1,300}):(?<line>\d+):(?<column>\d+) - error (?<code>NG\d+): (?<message>.*)/,
      bundlerNamed('Angular', 'ng build', 'compile'),
    ),
    rule(
      /^(?:Error:|. \[ERROR\]|ERROR in) (?:budgets: )?(?<bundle>.{1,300}) exceeded maximum budget\. (?<detail>.*)/,
      (_, bundle, detail) => ({
        subtype: 'policy_check',
        subjects: [bundle],
        cause: `${code(bundle)} is larger than \`angular.json\` allows. ${sentence(detail)}`,
        fix: `Make ${code(bundle)} smaller, for example by loading what was added lazily.`,
      }),
    ),
    rule('The Angular CLI requires a minimum', /version of (?:either )?v(\d+\.\d+)/, (_, version) =>
      needsRuntime('node', `>=${version}`, { neededBy: '@angular/cli' }),
    ),
  ],
};
