import { code, sentence } from '../../base/prose.js';
import { capture, findLast, place } from '../lines.js';
import type { Reader } from '../reader.js';

export const mkdocs: Reader = {
  name: 'mkdocs',
  title: 'MkDocs',
  rules: [
    {
      cue: ['\nWARNING - ', '\nWARNING  - '],
      pattern: /^WARNING +- +(\S.*)/,
      read({ captures: [message], lines, line }) {
        const summary = findLast(lines.slice(-30), /^Aborted with \d+ (?:configuration )?warnings in '?strict/i);
        if (!summary) return undefined;
        const page = capture(/^Doc(?:umentation)? file '([^']+)'/, message)?.[0];
        return {
          subtype: 'docs_build',
          strength: 'verdict',
          cause: `MkDocs is in strict mode, and warns: ${sentence(message)}`,
          fix: page
            ? `Correct the link in ${code(page)}.`
            : 'Correct what the warning names, in the docs or in `mkdocs.yml`.',
          evidence: [line, summary.line],
          places: [page ? place(page) : undefined],
        };
      },
    },
    {
      cue: 'Config value',
      pattern: /^ERROR +- +Config value:? '(\w+)'[.:] (?:Error: )?(.+)/,
      read({ captures: [key, message] }) {
        const absent = /is not installed|Unrecognised theme name|No module named/.test(message);
        return {
          subtype: absent ? 'module_not_found' : 'docs_build',
          strength: 'verdict',
          cause: `MkDocs rejects ${code(key)} in its configuration: ${sentence(message)}`,
          fix: absent
            ? `Install the package that ${code(key)} names along with MkDocs.`
            : `Correct ${code(key)} in \`mkdocs.yml\`.`,
          places: [place('mkdocs.yml')],
        };
      },
    },
  ],
};
