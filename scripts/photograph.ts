// Photographs Markdown with GitHub's stylesheet. Needs Chromium, on PATH or named by CHROMIUM.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';

const WIDTH = 920;
const OFFLINE = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];

export function toHtml(markdown: string): string {
  return micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
}

/** `ready` is an expression in the page, which is awaited first. */
export function photograph(html: string, picture: string, ready = 'true'): void {
  const stylesheet = readFileSync('node_modules/github-markdown-css/github-markdown-light.css', 'utf8');
  const page = `<!doctype html><meta charset="utf-8"><style>${stylesheet} html { overflow: hidden }</style>
<body style="margin: 0"><article class="markdown-body" style="padding: 24px">${html}</article>
<script type="module">await ${ready}; document.title = document.body.offsetHeight</script>`;

  const directory = mkdtempSync(join(tmpdir(), 'faultline-picture-'));
  try {
    writeFileSync(join(directory, 'page.html'), page);
    const height = /<title>(\d+)/.exec(chromium(directory, 1000, '--dump-dom'))?.[1];
    chromium(directory, Number(height), `--screenshot=${resolve(picture)}`);
  } finally {
    rmSync(directory, { recursive: true });
  }
}

function chromium(directory: string, height: number, task: string): string {
  const flags = [
    ...['--headless', '--disable-gpu', '--no-first-run', '--force-device-scale-factor=2', ...OFFLINE],
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    '--virtual-time-budget=5000',
    `--user-data-dir=${join(directory, 'profile')}`,
    `--window-size=${WIDTH},${height}`,
  ];
  const url = pathToFileURL(join(directory, 'page.html')).href;
  const options = { encoding: 'utf8', stdio: 'pipe', maxBuffer: Infinity } as const;
  return execFileSync(process.env.CHROMIUM ?? 'chromium', [...flags, task, url], options);
}
