// Tools that run other linters. Those linters' own output usually says more.
import { code, sentence } from '../../base/prose.js';
import { checker } from '../common/checker.js';
import { capture, place } from '../lines.js';
import { rule, symptom, type Reader } from '../reader.js';

export const superLinter: Reader = {
  name: 'super-linter',
  title: 'Super-Linter and MegaLinter',
  rules: [
    symptom(
      /(?:Found errors when linting |Errors found in |ERRORS FOUND in |❌ Linted \[)([A-Z][A-Z\d_]+)/,
      ({ line, lines }, language) => ({
        subtype: 'lint',
        cause: `The ${code(language)} linter found errors.`,
        subjects: [language],
        next: `Run the ${code(language)} linter on the changed files to see what it lists.`,
        evidence: [line, lines.findLast(({ body }) => body.includes('detected linting errors'))],
      }),
    ),
  ],
};

const REVIEWDOG = checker('reviewdog', 'lint');

export const reviewdog: Reader = {
  name: 'reviewdog',
  title: 'reviewdog',
  rules: [
    rule(/^\{"message": ?"(?<message>(?:[^"\\]|\\.)+)", ?"location": ?\{"path": ?"(?<path>[^"]+)"/, (hit) => {
      const {
        captures: [message, path],
        line,
      } = hit;
      if (/"severity": ?"(?:WARNING|INFO)"/.test(line.body)) return undefined;
      const start = capture(/"start": ?\{"line": ?(?<line>\d+)(?:, ?"column": ?(?<column>\d+))?/, line.body);
      const rule = capture(/"code": ?\{"value": ?"([^"]+)/, line.body)?.[0] ?? '';
      return REVIEWDOG(hit, { code: rule, message, at: place(path, start?.[0], start?.[1]) });
    }),
    rule(/failed to unmarshal (rdjsonl?)\b/, ({ line }, format) => ({
      subtype: 'invalid_input',
      subjects: [format],
      cause: `reviewdog was told to read ${code(format)}, and the linter printed something else: ${sentence(line.body.split('): ').at(-1) ?? '')}`,
      fix: `Keep plain text out of the linter's stdout, so that it holds only ${code(format)}. reviewdog's \`-tee\` shows what it was given.`,
    })),
  ],
};
