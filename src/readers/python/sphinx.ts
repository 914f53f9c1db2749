import { code, sentence } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import { after, capture, findFirst, findLast, nonBlank, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { spot } from '../common/findings.js';
import { brokenLink } from '../common/violation.js';
import { missingPackage } from './imports.js';

const WARNINGS_ARE_FATAL =
  /^(?:build finished with problems|Warning, treated as error)|with warnings treated as errors/;

export const sphinx: Reader = {
  name: 'sphinx',
  title: 'Sphinx',
  rules: [
    {
      cue: [': WARNING: ', ': ERROR: ', ': CRITICAL: ', '\nWARNING: '],
      pattern: /^(?:(\S+\.(?:rst|md|py|txt|ipynb))(?::docstring of \S+?)?:(\d*):? )?(?:WARNING|ERROR|CRITICAL): (.+)/,
      read(hit) {
        const [path, line, message] = hit.captures;
        if (!path && !/^(?:autodoc|html_static_path|toctree|\[autosummary\]|failed to reach any)/.test(message))
          return undefined;
        const summary = findLast(hit.lines.slice(-60), WARNINGS_ARE_FATAL);
        return summary && { ...warning(message, path, line), evidence: [hit.line, summary.line] };
      },
    },
    {
      cue: '\nWarning, treated as error:',
      read(hit) {
        const next = hit.lines[hit.index + 1];
        if (!next) return undefined;
        const [path = '', line = '', message = next.body] =
          capture(/^([^\s:]+)(?::docstring of [\w.]+)?:(?:(\d+):)?(.+)/, next.body) ?? [];
        const located = /[./]/.test(path);
        return { ...(located ? warning(message, path, line) : warning(next.body, '', '')), evidence: [next, hit.line] };
      },
    },
    {
      cue: ['\nExtension error', '\nTheme error', '\nConfiguration error', '\nSphinx error', '\nSphinx version error'],
      pattern: /^[\w ]+(?: \([\w.]+\))?[:!]$/,
      read: readFatal,
    },
    {
      cue: ') broken ',
      pattern: /^\( *(?:(\S+): )?line +(\d+)\) broken +(\S+)(?: - (.+))?/,
      read: ({ captures: [page, line, url, reason] }) =>
        brokenLink(url, reason, page ? place(`${page}.rst`, line) : undefined),
    },
  ],
};

function warning(message: string, path: string, line: string): Stated {
  const where = path ? place(path, line) : undefined;
  return {
    subtype: 'docs_build',
    strength: 'verdict',
    cause: `Sphinx treats warnings as errors, and warns${where ? ` at ${spot(where)}` : ''}: ${sentence(message)}`,
    fix: where
      ? `Correct the markup or reference at ${spot(where)}.`
      : 'Correct what the warning names, in the docs or in `conf.py`.',
    places: [where],
  };
}

function readFatal(hit: Hit): Stated | undefined {
  const rest = after(hit, 80);
  const absent = findFirst(rest, /No module named '([\w.]{1,100})'|^no theme named '(\w+)' found/);
  const reason = absent?.line ?? findLast(rest, /^\s*[\w.]+(?:Error|Exception): /)?.line ?? nonBlank(rest)[0];
  if (!reason) return undefined;
  const common = {
    strength: 'verdict',
    evidence: [reason, hit.line],
    block: [hit.line, ...rest.slice(0, rest.indexOf(reason) + 1)],
  } as const;
  if (absent) return { ...common, ...missingPackage(absent.captures.join('')) };
  return {
    ...common,
    subtype: 'docs_build',
    cause: `Sphinx stopped with ${code(hit.line.body.slice(0, -1))}: ${sentence(reason.body)}`,
    fix: 'Correct `conf.py`, or the extension that the error names.',
  };
}
