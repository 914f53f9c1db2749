import { code, sentence } from '../../base/prose.js';
import { place } from '../lines.js';
import type { Reader } from '../reader.js';
import { wrongEngine } from './packages.js';
import { sourceError } from './source-error.js';

export const angular: Reader = {
  name: 'angular',
  title: 'Angular',
  rules: [
    {
      cue: ' - error NG',
      pattern: /(\S{1,300}):(\d+):(\d+) - error (NG\d+: .*)/,
      read: (hit) => {
        const [path, line, column, message] = hit.captures;
        return sourceError(hit, 'Angular', message, place(path, line, column), 'compile');
      },
    },
    {
      cue: 'exceeded maximum budget',
      pattern: /^(?:Error:|. \[ERROR\]|ERROR in) (?:budgets: )?(.{1,300}) exceeded maximum budget\. (.*)/,
      read: ({ captures: [bundle, detail] }) => ({
        subtype: 'policy_check',
        strength: 'verdict',
        cause: `${code(bundle)} is larger than \`angular.json\` allows. ${sentence(detail)}`,
        fix: `Make ${code(bundle)} smaller, for example by loading what was added lazily.`,
      }),
    },
    {
      cue: 'The Angular CLI requires a minimum',
      pattern: /version of (?:either )?v(\d+\.\d+)/,
      read: ({ captures: [version], facts }) =>
        wrongEngine('The Angular CLI', 'node', `>=${version}`, facts.runtimes.get('node') ?? ''),
    },
  ],
};
