import { shellWord } from '../../base/shell.js';
import type { FailedTest } from '../common/failures.js';
import { after } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';
import { failedTest, localProgram, numberedCues } from './failed-test.js';

export const jasmine: Reader = {
  name: 'jasmine',
  title: 'Jasmine',
  rules: [rule(numberedCues(''), /^\d+\) (\S.*)/, failure)],
};

function failure(hit: Hit, name: string): FailedTest | undefined {
  const lines = after(hit, 150, /^\S/);
  // jasmine-spec-reporter puts a dash where Jasmine's own reporter has a heading.
  if (!/^ {2}(?:Message:$|- (?:Expected|Failed|\w*Error))/.test(lines[0]?.body ?? '')) return undefined;
  const details = lines.filter(({ body }) => !/^ {2}(?:Message|Stack):$|at <Jasmine>/.test(body));
  const [line] = details;
  return failedTest({
    name,
    title: hit.line,
    details,
    opening: line && { line, text: line.body.trim().replace(/^- /, '') },
    reproduce: localProgram(hit, `jasmine --filter=${shellWord(name)}`),
  });
}
