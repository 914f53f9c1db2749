import { code, sentence } from '../../base/prose.js';
import type { Finding } from '../../model/finding.js';
import { alreadyPublished } from '../common/builds.js';
import { lacksPermission } from '../common/scopes.js';
import { after, before, capture, findFirst, nonBlank, unwrapped, valueIn } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';

export const twine: Reader = {
  name: 'twine',
  title: 'Twine and PyPI publishing',
  rules: [
    rule(/^(?:ERROR +)?HTTPError: (40[013]) /, readRefusal),
    rule('InvalidDistribution: ', readInvalidFile),
    rule('Trusted publishing exchange failure', (hit) => {
      const reason = findFirst(after(hit, 12), /invalid-(?:pending-)?publisher|OpenID Connect token retrieval failed/);
      const evidence = [hit.line, reason?.line];
      return reason?.line.body.includes('OpenID')
        ? { ...lacksPermission(hit, 'to issue an OIDC token', { scope: 'id-token', access: 'write' }), evidence }
        : {
            subtype: 'registry_auth',
            cause: 'PyPI has no trusted publisher that matches this workflow (`invalid-publisher`).',
            fix: "Register the repository, workflow file name and environment as a trusted publisher in the project's PyPI settings.",
            evidence,
          };
    }),
    rule('`long_description` has syntax errors in markup', (hit) => {
      const fault = findFirst(after(hit, 4), /(line \d+: .+)/);
      return {
        subtype: 'docs_build',
        cause: `PyPI could not render the package's \`long_description\`${fault ? `, at ${sentence(fault.captures[0])}` : '.'}`,
        fix: "Correct the README's markup, or declare its content type as `text/markdown`.",
        evidence: [hit.line, fault?.line],
      };
    }),
    rule('Cannot find file (or expand pattern)', () => ({
      subtype: 'wrong_path',
      cause: 'Twine found no distribution files at the path that it was given.',
      fix: 'Build the package with `python -m build`, or download the built artifact, before this step.',
    })),
  ],
};

function readRefusal(hit: Hit): Finding | undefined {
  const above = before(hit, 200);
  if (!findFirst(above, /^Uploading distributions to /)) return undefined;
  const evidence = [hit.line, ...nonBlank(after(hit, 3, /^Process completed/))];
  const message = unwrapped(evidence, 4);
  if (message.includes('already exists')) return { ...alreadyPublished(valueIn(above, /^Uploading (\S+)$/)), evidence };
  const cause = `The package index refused the upload: ${sentence(message.slice(message.indexOf('40')))}`;
  return hit.captures[0] === '400'
    ? { subtype: 'api_error', cause, next: 'Run `twine check --strict` on the built files.', evidence }
    : {
        subtype: 'registry_auth',
        cause,
        fix: 'Upload as `__token__` with an API token that covers this project, or set up trusted publishing.',
        evidence,
      };
}

function readInvalidFile(hit: Hit): Finding | undefined {
  const evidence = [hit.line, ...after(hit, 2, /^(?! {4})/)];
  const message = unwrapped(evidence);
  const [stray] = capture(/Unknown distribution format: '([^']+)'/, message) ?? [];
  if (stray) {
    const cause = `${code(stray)} is among the files to upload, and is neither a wheel nor a source distribution.`;
    return {
      subtype: 'wrong_path',
      cause,
      fix: `Move ${code(stray)} out of \`dist\` before this step.`,
      evidence,
      subjects: [stray],
    };
  }
  const [version] = capture(/'([\d.]+)' is not a valid/, message) ?? [];
  if (!version && !/missing required fields: Name, Version|unrecognized or malformed field/.test(message))
    return undefined;
  return {
    subtype: 'runtime_version',
    cause: `This twine is too old to read the package's metadata${version ? `, which is of version ${version}` : ''}.`,
    fix: hit.step.title.includes('pypi-publish')
      ? 'Update `pypa/gh-action-pypi-publish`, which brings its own twine.'
      : 'Upgrade `twine` and `packaging` before this step.',
    evidence,
  };
}
