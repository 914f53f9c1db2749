// Analyses the example log, and photographs the check summary with GitHub's stylesheet. Needs Chromium, on PATH or
// named by CHROMIUM:
//
//   npx tsx scripts/render-summary.ts
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { logFiles } from '../src/adapters/files/log-files.js';
import { analyze } from '../src/engine/analyze.js';
import type { Repository } from '../src/model/repository.js';
import { markdownReport } from '../src/present/markdown.js';
import { Redactor } from '../src/redact/redactor.js';

const PICTURE = 'docs/images/check-summary.png';
const WIDTH = 920;
const OFFLINE = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];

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
const html = micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
const stylesheet = readFileSync('node_modules/github-markdown-css/github-markdown-light.css', 'utf8');

// The patch is shown unfolded, and coloured with the classes that GitHub's highlighter would give it.
const shown = html
  .replace('<details>', '<details open>')
  .replace(/^-(?!--).*/gm, '<span class="pl-md">$&</span>')
  .replace(/^\+(?!\+\+).*/gm, '<span class="pl-mi1">$&</span>');
const page = `<!doctype html><meta charset="utf-8"><style>${stylesheet} html { overflow: hidden }</style>
<body style="margin: 0"><article class="markdown-body" style="padding: 24px">${shown}</article>
<script>document.title = document.body.offsetHeight</script>`;

const directory = mkdtempSync(join(tmpdir(), 'faultline-picture-'));
try {
  writeFileSync(join(directory, 'page.html'), page);
  const height = /<title>(\d+)/.exec(chromium(1000, '--dump-dom'))?.[1];
  chromium(Number(height), `--screenshot=${resolve(PICTURE)}`);
} finally {
  rmSync(directory, { recursive: true });
}

function chromium(height: number, task: string): string {
  const flags = [
    ...['--headless', '--disable-gpu', '--no-first-run', '--force-device-scale-factor=2', ...OFFLINE],
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    `--user-data-dir=${join(directory, 'profile')}`,
    `--window-size=${WIDTH},${height}`,
  ];
  const url = pathToFileURL(join(directory, 'page.html')).href;
  return execFileSync(process.env.CHROMIUM ?? 'chromium', [...flags, task, url], { encoding: 'utf8', stdio: 'pipe' });
}
