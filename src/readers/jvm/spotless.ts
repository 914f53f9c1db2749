import { checker, messageRule, type Checker } from '../common/checker.js';
import { place } from '../lines.js';
import { rule, type Reader } from '../reader.js';
import { findText, textAfter, textOf, untagged } from './tags.js';
import { buildTask } from './tasks.js';

const SPOTLESS = checker(
  'Spotless',
  'format',
  buildTask({ maven: ['spotless:check', 'spotless:apply'], gradle: ['spotlessCheck', 'spotlessApply'] }),
);
const SPRING = checker(
  'Spring Java Format',
  'format',
  buildTask({ maven: ['spring-javaformat:validate', 'spring-javaformat:apply'], gradle: ['checkFormat', 'format'] }),
);

function plugin(tool: string, check: string, write: string): Checker {
  const formatter = checker(tool, 'format', () => ({ check, write }));
  return (seen, said) => formatter(seen, { ...said, tool });
}

export const spotless: Reader = {
  name: 'spotless',
  title: 'Spotless and other Java formatters',
  rules: [
    rule('The following files had format violations', (hit) => {
      if (hit.line.body.startsWith('Caused by')) return undefined;
      const block = textAfter(hit, 200, /^(?:Run '|\* Try:)/);
      const files = block.filter(
        (line) => /^[\w.][\w./\\-]*\.\w+$/.test(textOf(line)) && /[/\\]|\.(?:xml|md|gradle|kts)$/.test(line.body),
      );
      const hunk = findText(block, /^@@ -(\d+)/)?.captures[0];
      return SPOTLESS(hit, {
        message: '',
        evidence: [hit.line, ...files.slice(0, 5)],
        block: [hit.line, ...block],
        places: files.map((line, index) => place(textOf(line), index === 0 ? hunk : '')),
      });
    }),
    rule('Formatting violations found in the following files', (hit) => {
      const files = textAfter(hit, 40, /^Run `/).filter((line) => textOf(line).startsWith('* '));
      const places = files.map((line) => place(textOf(line).slice(2)));
      return SPRING(hit, {
        message: '',
        places,
        evidence: [hit.line, ...files.slice(0, 5)],
        tool: 'spring-javaformat',
      });
    }),
    messageRule(/Non complying file: (?<path>.+)/, plugin('fmt-maven-plugin', 'mvn fmt:check', 'mvn fmt:format')),
    messageRule(
      'has not been previously formatted',
      /File '(?<path>[^']+)' has not been/,
      plugin('formatter-maven-plugin', 'mvn formatter:validate', 'mvn formatter:format'),
    ),
    messageRule(/Imports are not sorted in (?<path>\S+)/, plugin('impsort', 'mvn impsort:check', 'mvn impsort:sort')),
    messageRule(
      ["isn't formatted properly", 'files must be formatted'],
      untagged(/^scalafmt: (?<path>\S+) isn't formatted properly|scalafmt: \d+ files must be formatted/),
      plugin('scalafmt', 'sbt scalafmtCheckAll scalafmtSbtCheck', 'sbt scalafmtAll scalafmtSbt'),
    ),
  ],
};
