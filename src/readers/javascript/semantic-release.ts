import { code, sentence } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import { lacking } from '../common/credentials.js';
import { lacksPermission } from '../common/scopes.js';
import { rule, type Hit, type Reader } from '../reader.js';

export const semanticRelease: Reader = {
  name: 'semantic-release',
  title: 'semantic-release',
  rules: [rule('[semantic-release] ', /[✘✖] +(?<id>E[A-Z_]{4,}) (?<message>.*)/, explain)],
};

function explain(hit: Hit, error: string, message: string): Stated {
  const name = error.includes('NPM') ? 'NPM_TOKEN' : 'GITHUB_TOKEN';
  if (/^ENO(?:NPM|GH)TOKEN$/.test(error))
    return lacking(name, `semantic-release needs ${code(name)}, which is not set.`);
  if (error.endsWith('NOPERMISSION'))
    return lacksPermission(hit, "semantic-release's push", { scope: 'contents', access: 'write' });
  const cause = `semantic-release stopped with ${code(error)}: ${sentence(message)}`;
  if (!/^EINVALID(?:NPM|GH)TOKEN$/.test(error))
    return {
      subtype: 'build_config',
      cause,
      fix: `Correct the part of the release configuration that ${code(error)} names.`,
    };
  const fix = `Replace ${code(name)} with a current token that may publish this project.`;
  return { subtype: name === 'NPM_TOKEN' ? 'registry_auth' : 'bad_credentials', cause, fix };
}
