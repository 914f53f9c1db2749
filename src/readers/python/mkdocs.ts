import { code, sentence } from '../../base/prose.js';
import { checker } from '../common/checker.js';
import { cli } from '../common/invocation.js';
import { capture, findLast, place } from '../lines.js';
import { rule, type Reader } from '../reader.js';

const MKDOCS = checker('MkDocs', 'docs_build', cli('mkdocs build', { check: '--strict', from: 'pypi' }));

export const mkdocs: Reader = {
  name: 'mkdocs',
  title: 'MkDocs',
  rules: [
    rule(['\nWARNING - ', '\nWARNING  - '], /^WARNING +- +(\S.*)/, (hit, message) => {
      const summary = findLast(hit.lines.slice(-30), /^Aborted with \d+ (?:configuration )?warnings in '?strict/i);
      if (!summary) return undefined;
      const page = capture(/^Doc(?:umentation)? file '([^']+)'/, message)?.[0];
      return MKDOCS(hit, {
        message,
        at: page ? place(page) : undefined,
        fatalBy: '--strict',
        evidence: [hit.line, summary.line],
      });
    }),
    rule(/^ERROR +- +Config value:? '(?<key>\w+)'[.:] (?:Error: )?(?<message>.+)/, (_, key, message) => {
      const absent = /is not installed|Unrecognised theme name|No module named/.test(message);
      return {
        subtype: absent ? 'module_not_found' : 'docs_build',
        subjects: [key],
        cause: `MkDocs rejects ${code(key)} in its configuration: ${sentence(message)}`,
        fix: absent
          ? `Install the package that ${code(key)} names along with MkDocs.`
          : `Correct ${code(key)} in \`mkdocs.yml\`.`,
        places: [place('mkdocs.yml')],
      };
    }),
  ],
};
