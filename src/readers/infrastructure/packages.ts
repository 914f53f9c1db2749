// What a system package manager's refusals mean.
import { code } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';

export function unknownPackage(manager: string, name: string, advice: string): Stated {
  return {
    subtype: 'package_not_found',
    strength: 'verdict',
    cause: `${manager} has no package ${code(name)} for this system.`,
    fix: `${advice} If ${code(name)} was renamed or dropped in this release, install its successor.`,
  };
}

export function unknownVersion(manager: string, name: string, version: string): Stated {
  return {
    subtype: 'version_not_available',
    strength: 'verdict',
    cause: `${manager} does not offer version ${code(version)} of ${code(name)}.`,
    fix: `Pin ${code(name)} to a version that this release offers: distributions drop superseded ones.`,
  };
}
