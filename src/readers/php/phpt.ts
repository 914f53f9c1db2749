// `run-tests.php`, which tests PHP's extensions. With `--show-diff`, a test's diff comes before its result.
import { code } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import { shellWord } from '../../base/shell.js';
import { clip } from '../../base/clip.js';
import type { LogLine } from '../../model/log.js';
import { before, findFirst, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';

function diffAbove(hit: Hit): LogLine[] {
  const above = before(hit, 500, /========DIFF========|\.phpt\]/);
  return above[0]?.body.startsWith('========DONE') ? above.toReversed() : [];
}

export const phpt: Reader = {
  name: 'phpt',
  title: 'PHP extension tests (.phpt)',
  rules: [
    {
      cue: '.phpt]',
      pattern: /(?:^|\] ?)FAIL (.{1,500}?) \[(\S+\.phpt)\]$/,
      read(hit) {
        const [title, path] = hit.captures;
        const diff = diffAbove(hit);
        const printed = findFirst(diff, /^\d+\+ (.+)/);
        return {
          subtype: 'assertion',
          strength: 'verdict',
          cause: `${code(baseName(path))} (${clip(title, 100)}) printed ${printed ? code(printed.captures[0], 200) : 'output'} that it does not expect.`,
          fix: `Fix the code that ${code(baseName(path))} checks. If the new output is intended, update its \`--EXPECT--\` section.`,
          test: path,
          evidence: [hit.line, ...diff.slice(0, 4)],
          block: [...diff, hit.line],
          places: [place(path)],
          reproduce: `make test TESTS=${shellWord(path)}`,
        };
      },
    },
    { cue: '.phpt]', pattern: /(?:^|\] ?)(?:XFAIL|WARN) /, harmless: (hit) => [...diffAbove(hit), hit.line] },
  ],
};
