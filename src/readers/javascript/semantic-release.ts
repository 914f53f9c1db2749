import { code, sentence } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import { rule, type Hit, type Reader } from '../reader.js';

export const semanticRelease: Reader = {
  name: 'semantic-release',
  title: 'semantic-release',
  rules: [rule('[semantic-release] ', /[✘✖] +(?<id>E[A-Z_]{4,}) (?<message>.*)/, explain)],
};

function explain({ captures: [error, message] }: Hit): Stated {
  const name = error.includes('NPM') ? 'NPM_TOKEN' : 'GITHUB_TOKEN';
  switch (error) {
    case 'ENONPMTOKEN':
    case 'ENOGHTOKEN':
      return {
        subtype: 'secret_unset',
        cause: `semantic-release needs ${code(name)}, which is not set.`,
        fix: `Pass the secret to the release step as ${code(name)}, under \`env\`.`,
        remedy: { kind: 'variable', name, secret: true },
      };
    case 'EINVALIDNPMTOKEN':
    case 'EINVALIDGHTOKEN':
      return {
        subtype: name === 'NPM_TOKEN' ? 'registry_auth' : 'bad_credentials',
        cause: `The token that semantic-release has in ${code(name)} was rejected.`,
        fix: `Replace ${code(name)} with a current token that may publish this project.`,
      };
    case 'EGITNOPERMISSION':
    case 'EGHNOPERMISSION':
      return {
        subtype: 'token_scope',
        cause: "semantic-release's token may not push to the repository.",
        fix: "Add `contents: write` to the job's `permissions`.",
        remedy: { kind: 'permission', scope: 'contents', access: 'write' },
      };
    default:
      return {
        subtype: 'build_config',
        cause: `semantic-release stopped with ${code(error)}: ${sentence(message)}`,
        fix: `Correct the part of the release configuration that ${code(error)} names.`,
      };
  }
}
