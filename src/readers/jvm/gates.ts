// Checks on the project as a whole: coverage and licence headers.
import { code, listOf } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import { baseName } from '../../model/paths.js';
import { place } from '../lines.js';
import { rule, type Reader } from '../reader.js';
import { closesWith } from './closing.js';
import { findText, textAfter, textOf } from './tags.js';

export const jacoco: Reader = {
  name: 'jacoco',
  title: 'JaCoCo',
  rules: [
    rule(
      /Rule violated for (?<element>\w+) (?<name>.{1,300}?): (?<counter>\w+) (?<measure>\w+ \w+) is (?<actual>[\d.]+), but expected (?<bound>minimum|maximum) is (?<limit>[\d.]*\d)/,
      (hit, element, name, counter, measure, actual, bound, expected) => {
        if (!closesWith(hit, /goal .{1,300}Coverage checks have not been met|^ *> Rule violated for /))
          return undefined;
        return {
          subtype: 'coverage_threshold',
          cause: `In the ${element} ${code(name)}, the ${measure} of ${counter} is ${actual}, and JaCoCo's ${bound} is ${expected}.`,
          fix: `Add tests for the uncovered ${counter} of ${code(name)}. JaCoCo's HTML report marks them.`,
          comparison: { expected, actual },
        };
      },
    ),
  ],
};

function missingHeader(paths: readonly string[], command?: string): Stated {
  const files = listOf(paths.map((path) => code(baseName(path))));
  return {
    subtype: 'policy_check',
    cause: files
      ? `The licence header is missing or wrong in ${files}.`
      : 'Some files lack an approved licence header.',
    fix: command
      ? `Run ${code(command)} and commit the result.`
      : `Add the project's licence header to ${files || 'the files that `rat.txt` lists'}.`,
    command,
    places: paths.map((path) => place(path)),
  };
}

export const licence: Reader = {
  name: 'licence-headers',
  title: 'Licence header checks (Apache RAT, license plugins)',
  rules: [
    rule(/Missing header in: (.+)/, (hit) => {
      const verdict = findText(
        hit.lines.slice(-300),
        /(Some files do not have the expected license header)|License violations were found/,
      );
      return (
        verdict && {
          ...missingHeader([hit.captures[0]], verdict.captures[0] ? 'mvn license:format' : './gradlew licenseFormat'),
          evidence: [hit.line, verdict.line],
        }
      );
    }),
    rule(
      ['Too many files with unapproved license', 'Too many unapproved licenses', 'Counter(s) UNAPPROVED exceeded'],
      (hit) => {
        const index = hit.lines.findLastIndex(({ body }) => body.endsWith('Files with unapproved licenses:'));
        const files = index < 0 ? [] : textAfter({ lines: hit.lines, index }, 20, /^$|^-{5}| /);
        return { ...missingHeader(files.map(textOf)), evidence: [hit.line, ...files.slice(0, 5)] };
      },
    ),
  ],
};
