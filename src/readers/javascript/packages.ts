// What JavaScript's package managers have in common.
import { code } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import type { Manager } from '../../model/managers.js';
import { noTask } from '../common/builds.js';
import { noVersion, type Unmet } from '../common/dependencies.js';

/** `@scope/name@^1` as its name and its version or range. */
export function splitSpec(spec: string): [name: string, version: string] {
  const at = spec.indexOf('@', 1);
  return at < 0 ? [spec, ''] : [spec.slice(0, at), spec.slice(at + 1).replace(/^npm:/, '')];
}

export function noSuchVersion(manager: Manager, spec: string, available: readonly string[] = []): Unmet {
  return noVersion(manager, ...splitSpec(spec), { available });
}

export function noPackageScript(name: string, similar?: string): Stated {
  const finding = noTask('`package.json`', 'script', name, { similar });
  const fix = `Add ${code(name)} under \`scripts\`, or correct the step's command or \`working-directory\`.`;
  return { ...finding, fix: similar ? finding.fix : fix, places: [{ path: 'package.json' }] };
}

export function noSuchWorkspace(manager: string, name = ''): Stated {
  return {
    subtype: 'invalid_input',
    cause: `${manager} found no workspace that matches ${name ? code(name) : "the step's filter"}.`,
    fix: "Select the package by the `name` in its `package.json`, and check that the workspace's patterns cover its folder.",
  };
}
