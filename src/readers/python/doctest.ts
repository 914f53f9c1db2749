import { after, capture, place } from '../lines.js';
import type { Reader } from '../reader.js';
import { failedExample } from './examples.js';

export const doctest: Reader = {
  name: 'doctest',
  title: 'doctest',
  rules: [
    {
      cue: '\nFailed example:\n',
      read(hit) {
        const header = hit.lines[hit.index - 1];
        const found = capture(/^File "([^"]+)", line (\d+|\?), in (.+)/, header?.body);
        if (!header || !found) return undefined;
        const [path, line, test] = found;
        const block = [header, hit.line, ...after(hit, 100, /^[*=-]{20}/)];
        const finding = failedExample(test, place(path, line), block);
        return { ...finding, evidence: [...(finding.evidence ?? []), header], block };
      },
    },
  ],
};
