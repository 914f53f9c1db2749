import { after, place } from '../lines.js';
import type { Reader } from '../reader.js';
import { sourceError } from './source-error.js';

export const babel: Reader = {
  name: 'babel',
  title: 'Babel',
  rules: [
    {
      cue: 'SyntaxError: ',
      pattern: /^(?:\{ )?SyntaxError: (\S{1,300}\.[cm]?[jt]sx?): (.{1,400}) \((\d+):(\d+)\)/,
      read: (hit) => {
        const [path, message, line, column] = hit.captures;
        return {
          ...sourceError(hit, 'Babel', message, place(path, line, column), 'syntax'),
          block: [hit.line, ...after(hit, 8)],
        };
      },
    },
    {
      cue: 'Requires Babel "',
      pattern: /Requires Babel "([\w^~.<>=| -]+)", but was loaded with "([\w.-]+)"/,
      read: ({ captures: [required, actual] }) => ({
        subtype: 'api_incompatible',
        strength: 'verdict',
        cause: `A plugin or preset needs Babel ${required}, but Babel ${actual} loaded it.`,
        fix: `Upgrade \`@babel/core\` to ${required}, and keep all \`@babel\` packages on one major version.`,
        remedy: { kind: 'dependency', registry: 'npm', name: '@babel/core' },
      }),
    },
  ],
};
