import type { Finding } from '../../model/finding.js';
import { checker, messageRule } from '../common/checker.js';
import { unmet } from '../common/dependencies.js';
import { brokenLink } from '../common/gates.js';
import { builtBy } from '../common/invocation.js';
import { after, findFirst, findLast, nonBlank, place } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';

const WARNINGS_ARE_FATAL =
  /^(?:build finished with problems|Warning, treated as error)|with warnings treated as errors/;

const SPHINX = checker('Sphinx', 'docs_build', builtBy('sphinx-build', 'sphinx', 'make', 'tox', 'nox'));

export const sphinx: Reader = {
  name: 'sphinx',
  title: 'Sphinx',
  rules: [
    messageRule(
      [': WARNING: ', ': ERROR: ', ': CRITICAL: ', '\nWARNING: '],
      /^(?:(?<path>\S+\.(?:rst|md|py|txt|ipynb))(?::docstring of \S+?)?:(?<line>\d*):? )?(?:WARNING|ERROR|CRITICAL): (?<message>.+)/,
      (hit, said) => {
        if (!said.at && !/^(?:autodoc|html_static_path|toctree|\[autosummary\]|failed to reach any)/.test(said.message))
          return undefined;
        const summary = findLast(hit.lines.slice(-60), WARNINGS_ARE_FATAL);
        return summary && SPHINX(hit, { ...said, fatalBy: '-W', evidence: [hit.line, summary.line] });
      },
    ),
    rule('\nWarning, treated as error:', (hit) => {
      const next = hit.lines[hit.index + 1];
      if (!next) return undefined;
      const {
        path,
        line,
        message = next.body,
      } = /^(?=[^\s:]{0,300}[./])(?<path>[^\s:]+)(?::docstring of [\w.]+)?:(?:(?<line>\d+):)?(?<message>.+)/.exec(
        next.body,
      )?.groups ?? {};
      return SPHINX(hit, {
        message,
        at: path ? place(path, line) : undefined,
        fatalBy: '-W',
        evidence: [next, hit.line],
      });
    }),
    rule(
      ['\nExtension error', '\nTheme error', '\nConfiguration error', '\nSphinx error', '\nSphinx version error'],
      /^[\w ]+(?: \([\w.]+\))?[:!]$/,
      readFatal,
    ),
    rule(
      /^\( *(?:(?<page>\S+): )?line +(?<line>\d+)\) broken +(?<url>\S+)(?: - (?<reason>.+))?/,
      (_, page, line, url, reason) => brokenLink(url, reason, page ? place(`${page}.rst`, line) : undefined),
    ),
  ],
};

function readFatal(hit: Hit): Finding | undefined {
  const rest = after(hit, 80);
  const absent = findFirst(rest, /No module named '(?<module>[\w.]{1,100})'|^no theme named '(?<theme>\w+)' found/);
  const reason = absent?.line ?? findLast(rest, /^\s*[\w.]+(?:Error|Exception): /)?.line ?? nonBlank(rest)[0];
  if (!reason) return undefined;
  const passage = { evidence: [reason, hit.line], block: [hit.line, ...rest.slice(0, rest.indexOf(reason) + 1)] };
  if (absent) return unmet('module_not_found', absent.captures.join(''), { registry: 'pypi', ...passage });
  return SPHINX(hit, { message: `${hit.line.body.slice(0, -1)}: ${reason.body.trim()}`, ...passage });
}
