// What Python's installers have in common.
import { code } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import type { JobFacts } from '../../model/log.js';
import type { Manager } from '../../model/managers.js';
import { noVersion, type Unmet } from '../common/dependencies.js';
import { capture } from '../lines.js';

/** `Python 3.12`, when the log says which. */
export function pythonName({ runtimes }: JobFacts): string {
  const version = capture(/^(\d+\.\d+)/, runtimes.get('python'))?.[0];
  return version ? `Python ${version}` : "this job's Python";
}

export function packageOf(requirement: string): string {
  return capture(/^([\w.-]+)/, requirement)?.[0] ?? requirement;
}

export function noSuchVersion(manager: Manager, requirement: string, available: readonly string[] = []): Unmet {
  const start = requirement.search(/[=<>!~^]/);
  const range = start < 0 ? '' : requirement.slice(start);
  const pinned = capture(/^== ?([\w.+!]+)$/, range)?.[0];
  return noVersion(manager, packageOf(requirement), pinned ?? range, { available });
}

/** `kind` is `Extra` or `Group`. */
export function noSuchGroup(kind: string, name: string): Stated {
  return {
    subtype: 'invalid_input',
    cause: `The step installs the ${kind.toLowerCase()} ${code(name)}, which \`pyproject.toml\` does not define.`,
    fix: `Correct ${code(name)} in the command, or define it. Extras and dependency groups have separate options.`,
  };
}
