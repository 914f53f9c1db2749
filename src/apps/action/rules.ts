import type { Reader } from '../../readers/reader.js';
import type { Repository } from '../../model/repository.js';
import { githubRepository } from '../../adapters/github/repository.js';
import { loadProjectRules } from '../../engine/project-rules.js';
import { clientOf, type Setting } from './setting.js';

/** The rules that `rules-file` names. A plain path is read from `local`. */
export function rulesOf(setting: Setting, local: Repository): Promise<Reader | undefined> {
  return loadProjectRules(setting.inputs['rules-file'], {
    local,
    shared: (owner, repo, ref) => githubRepository(clientOf(setting), { owner, repo, ref }),
    warn: setting.warn,
  });
}
