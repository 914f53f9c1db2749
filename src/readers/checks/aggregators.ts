// Tools that run other linters. Those linters' own output usually says more.
import { code } from '../../base/prose.js';
import { capture, place } from '../lines.js';
import type { Reader } from '../reader.js';
import { violation } from '../common/violation.js';

export const superLinter: Reader = {
  name: 'super-linter',
  title: 'Super-Linter and MegaLinter',
  rules: [
    {
      cue: ['Found errors when linting ', 'Errors found in ', 'ERRORS FOUND in ', '❌ Linted ['],
      pattern: /(?:Found errors when linting |Errors found in |ERRORS FOUND in |❌ Linted \[)([A-Z][A-Z\d_]+)/,
      read: ({ captures: [language], line, lines }) => ({
        subtype: 'lint',
        strength: 'symptom',
        cause: `The ${code(language)} linter found errors.`,
        fix: `Run the ${code(language)} linter on the changed files, and correct what it lists.`,
        evidence: [line, lines.findLast(({ body }) => body.includes('detected linting errors'))],
      }),
    },
  ],
};

export const reviewdog: Reader = {
  name: 'reviewdog',
  title: 'reviewdog',
  rules: [
    {
      cue: '"location":',
      pattern: /^\{"message": ?"((?:[^"\\]|\\.)+)", ?"location": ?\{"path": ?"([^"]+)"/,
      read({ captures: [message, path], line }) {
        if (/"severity": ?"(?:WARNING|INFO)"/.test(line.body)) return undefined;
        const start = capture(/"start": ?\{"line": ?(\d+)(?:, ?"column": ?(\d+))?/, line.body);
        const rule = capture(/"code": ?\{"value": ?"([^"]+)/, line.body)?.[0] ?? '';
        return violation({ linter: 'reviewdog', rule, message, place: place(path, start?.[0], start?.[1]) });
      },
    },
    {
      cue: ['reviewdog: found at least one', 'input data has violations'],
      read: () => ({
        subtype: 'lint',
        strength: 'symptom',
        cause: 'reviewdog found lint violations in the changed lines.',
        fix: 'Correct the lines that reviewdog annotated on the pull request.',
      }),
    },
  ],
};
