import { sentence } from '../../base/prose.js';
import { after, before, findFirst, nonBlank } from '../lines.js';
import type { Reader } from '../reader.js';

export const twine: Reader = {
  name: 'twine',
  title: 'Twine and PyPI publishing',
  rules: [
    {
      cue: 'HTTPError: 40',
      pattern: /^(?:ERROR +)?HTTPError: (40[013]) /,
      read(hit) {
        if (!findFirst(before(hit, 200), /^Uploading distributions to /)) return undefined;
        const details = nonBlank(after(hit, 3, /^Process completed/));
        const message = [hit.line, ...details].map(({ body }) => body.trim()).join(' ');
        const common = { strength: 'verdict', evidence: [hit.line, ...details] } as const;
        if (message.includes('already exists')) {
          return {
            ...common,
            subtype: 'api_error',
            cause: 'The package index already has a file for this version, and never accepts the same one twice.',
            fix: "Raise the package's version and publish again.",
          };
        }
        const refused = hit.captures[0] !== '400';
        return {
          ...common,
          subtype: refused ? 'registry_auth' : 'api_error',
          cause: `The package index refused the upload: ${sentence(message.slice(message.indexOf('40')))}`,
          fix: refused
            ? 'Upload as `__token__` with an API token that covers this project, or set up trusted publishing.'
            : "Correct the package's metadata as the index asks, and build it again.",
        };
      },
    },
    {
      cue: 'Trusted publishing exchange failure',
      read(hit) {
        const details = after(hit, 12);
        const reason = findFirst(
          details,
          /invalid-publisher|invalid-pending-publisher|OpenID Connect token retrieval failed/,
        );
        const evidence = [hit.line, reason?.line];
        return reason?.line.body.includes('OpenID')
          ? {
              subtype: 'token_scope',
              strength: 'verdict',
              cause: 'Trusted publishing needs an OpenID Connect token, which this job may not request.',
              fix: "Add `id-token: write` to the job's permissions.",
              remedy: { kind: 'permission', scope: 'id-token', access: 'write' },
              evidence,
            }
          : {
              subtype: 'registry_auth',
              strength: 'verdict',
              cause: 'PyPI has no trusted publisher that matches this workflow.',
              fix: "Register the repository, workflow file name and environment as a trusted publisher in the project's PyPI settings.",
              evidence,
            };
      },
    },
    {
      cue: '`long_description` has syntax errors in markup',
      read: (hit) => ({
        subtype: 'docs_build',
        strength: 'verdict',
        cause: "PyPI could not render the package's `long_description`.",
        fix: "Correct the README's markup, or declare its content type as `text/markdown`.",
        evidence: [hit.line, findFirst(after(hit, 4), /line \d+: /)?.line],
      }),
    },
    {
      cue: 'Cannot find file (or expand pattern)',
      read: () => ({
        subtype: 'wrong_path',
        strength: 'verdict',
        cause: 'Twine found no distribution files at the path that it was given.',
        fix: 'Build the package with `python -m build`, or download the built artifact, before this step.',
      }),
    },
  ],
};
