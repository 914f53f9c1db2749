// Analyses the example log, and photographs the check summary with GitHub's stylesheet. Needs Chromium, on PATH or
// named by CHROMIUM:
//
//   npx tsx scripts/render-summary.ts
import { logFiles } from '../src/adapters/files/log-files.js';
import { analyze } from '../src/engine/analyze.js';
import type { Repository } from '../src/model/repository.js';
import { markdownReport } from '../src/present/markdown.js';
import { Redactor } from '../src/redact/redactor.js';
import { photograph, toHtml } from './photograph.js';

const PICTURE = 'docs/images/check-summary.png';

/** The project that the example log could have come from. */
const requirements = `alembic boto3 celery click flask gunicorn httpx jinja2 psycopg pydantic redis requests sqlalchemy coverage pytest==7.0.0`;
const repository: Repository = {
  list: () => Promise.resolve({ paths: new Set(['requirements.txt']), executables: new Set(), complete: true }),
  read: (path) => Promise.resolve(path === 'requirements.txt' ? `${requirements.replaceAll(' ', '\n')}\n` : undefined),
};

const { report } = await analyze(
  { logs: await logFiles('examples/pip-version-not-available.log'), repository },
  {
    redactor: new Redactor(),
    warn: ({ message }) => {
      throw new Error(message);
    },
  },
);
const markdown = markdownReport(report, { maxBytes: 65_535, filesUrl: 'https://github.com/OWNER/REPO/blob/main' });

// The patch is shown unfolded, and coloured with the classes that GitHub's highlighter would give it.
const shown = toHtml(markdown)
  .replace('<details>', '<details open>')
  .replace(/^-(?!--).*/gm, '<span class="pl-md">$&</span>')
  .replace(/^\+(?!\+\+).*/gm, '<span class="pl-mi1">$&</span>');
photograph(shown, PICTURE);
