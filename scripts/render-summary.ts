// Analyses the example shop's log, and photographs the check summary with GitHub's stylesheet. Needs Chromium, on PATH or
// named by CHROMIUM:
//
//   npx tsx scripts/render-summary.ts
import { readFileSync } from 'node:fs';
import { directoryRepository } from '../src/adapters/files/directory.js';
import { logFiles } from '../src/adapters/files/log-files.js';
import { analyze } from '../src/engine/analyze.js';
import { markdownReport } from '../src/present/markdown.js';
import { Redactor } from '../src/redact/redactor.js';
import { parseDiff } from '../src/sources/diff.js';
import { photograph, toHtml } from './photograph.js';

const PICTURE = 'docs/images/check-summary.png';
const EXAMPLE = 'examples/shop';

const { report } = await analyze(
  {
    logs: await logFiles(`${EXAMPLE}/test.log`),
    repository: directoryRepository(`${EXAMPLE}/repo`),
    change: parseDiff(readFileSync(`${EXAMPLE}/change.diff`, 'utf8'), 'change.diff'),
  },
  {
    redactor: new Redactor(),
    warn: ({ message }) => {
      throw new Error(message);
    },
  },
);
const markdown = markdownReport(report, { maxBytes: 65_535, filesUrl: 'https://github.com/OWNER/REPO/blob/main' });

// Diffs are coloured with the classes that GitHub's highlighter would give them.
const shown = toHtml(markdown).replace(/(?<=<code class="language-diff">)[^<]*/g, (diff) =>
  diff.replace(/^-.*/gm, '<span class="pl-md">$&</span>').replace(/^\+.*/gm, '<span class="pl-mi1">$&</span>'),
);
photograph(shown, PICTURE);
