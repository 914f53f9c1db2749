import { commandLine } from '../../base/shell.js';
import { relativePath } from '../../model/paths.js';
import { after, capture, place } from '../lines.js';
import { rule, type Reader } from '../reader.js';
import { failedExample } from './examples.js';
import { inEnvironment, namedTest } from './failed-test.js';

export const doctest: Reader = {
  name: 'doctest',
  title: 'doctest',
  rules: [
    rule('\nFailed example:\n', (hit) => {
      const header = hit.lines[hit.index - 1];
      const found = capture(/^File "(?<path>[^"]+)", line (?<line>\d+|\?), in (?<test>.+)/, header?.body);
      if (!header || !found) return undefined;
      const [path, line, test] = found;
      const block = [header, hit.line, ...after(hit, 100, /^[*=-]{20}/)];
      const finding = failedExample(namedTest(test, hit), place(path, line), block);
      const reproduce = inEnvironment(hit, commandLine('python -m doctest', relativePath(path, hit.facts) ?? path));
      return { ...finding, evidence: [...(finding.evidence ?? []), header], block, reproduce };
    }),
  ],
};
