import { code, sentence } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import { baseName } from '../../model/paths.js';
import type { Runtime } from '../../model/remedy.js';
import { RUNTIMES } from '../../model/runtimes.js';
import { stopsWith } from '../common/ending.js';
import { clue, rule, unlessWarning, type Cue, type Hit, type Reader, type Rule } from '../reader.js';
import { stepName } from './step.js';

function noSuchVersion(runtime: Runtime, requested: string, { step, facts }: Hit): Stated {
  const { title } = RUNTIMES[runtime];
  const lostZero = (runtime === 'python' && requested === '3.1') || (runtime === 'go' && /^1\.[23]$/.test(requested));
  return {
    subtype: 'version_not_available',
    subjects: [runtime, requested],
    cause: lostZero
      ? `The workflow asks for ${title} ${requested}, because YAML reads an unquoted \`${requested}0\` as the number ${requested}.`
      : `${stepName(step)} found no ${title} ${code(requested)} for ${facts.image ? code(facts.image.name) : 'this runner'}.`,
    fix: lostZero
      ? `Quote the version: \`'${requested}0'\`.`
      : `Ask for a ${title} version that is built for this system and architecture, or use a runner image that still has ${code(requested)}.`,
    remedy: { kind: 'runtime-not-found', runtime, requested },
  };
}

function versionRule(runtime: Runtime, cue: Cue, pattern: RegExp): Rule {
  return rule(cue, pattern, (hit) => noSuchVersion(runtime, hit.captures.join(''), hit));
}

export const setup: Reader = {
  name: 'setup',
  title: 'The setup-* actions',
  rules: [
    versionRule(
      'python',
      [' with architecture ', ' with arch '],
      /[Vv]ersion '?([^\s']+)'? with arch(?:itecture)? \S+ (?:was )?not found/,
    ),
    versionRule('node', 'Unable to find Node version', /Unable to find Node version '([^']+)'/),
    versionRule('go', 'Unable to find Go version', /Unable to find Go version '([^']+)'/),
    versionRule(
      'java',
      ['Could not find satisfied version', 'No matching version found for SemVer'],
      /for [Ss]em[Vv]er '?([^\s']*\w)/,
    ),
    versionRule('ruby', 'Unknown version ', /Unknown version (\S+) for (?:j|truffle)?ruby/),
    versionRule('dotnet', 'Could not find `.NET', /Could not find `\.NET[^`]*` with version = (\S+)/),
    unlessWarning(
      [
        'Dependencies lock file is not found',
        'Some specified paths were not resolved',
        'make sure you have checked out the target repository',
      ],
      ({ step }) => {
        const path = step.inputs['cache-dependency-path'];
        return {
          subtype: 'wrong_path',
          cause: `${stepName(step)} is set to cache dependencies, and found no ${path ? code(path) : 'lockfile or manifest'} to key the cache on.`,
          fix: 'Commit the lockfile, and point `cache-dependency-path` at it, from the repository’s root.',
          remedy: { kind: 'input', name: path ? 'cache-dependency-path' : 'cache' },
        };
      },
    ),
    rule(
      /The specified (?<runtime>\w+) version file at: (?<path>\S+) does(?: not|n't) exist/,
      ({ step }, runtime, path) => ({
        subtype: 'wrong_path',
        cause: `${stepName(step)} reads its version from ${code(baseName(path))}, which does not exist there.`,
        fix: `Commit ${code(baseName(path))}, or correct ${code(`${runtime}-version-file`)}: it starts at the repository's root.`,
        remedy: { kind: 'input', name: `${runtime}-version-file` },
      }),
    ),
    rule(/No supported distribution was found|Caching for '[^']*' is not supported/, ({ line, step }) => {
      const name = line.body.includes('distribution') ? 'distribution' : 'cache';
      return {
        subtype: 'invalid_input',
        cause: `${stepName(step)} rejected its input ${code(name)}: ${sentence(line.body)}`,
        fix: `Set ${code(name)} to one of the values that the action lists.`,
        remedy: { kind: 'input', name },
      };
    }),
    clue('Failed to resolve the exact version number', ({ step }) => ({
      subtype: 'download_failed',
      cause: `${stepName(step)} could not download the list of versions for the .NET channel that it was asked for.`,
      next: 'Check that `dotnet-version` names a released channel, and that the runner can reach `builds.dotnet.microsoft.com`.',
    })),
    rule('No pnpm version is specified', () => ({
      subtype: 'missing_input',
      cause: '`pnpm/action-setup` was not told which version of pnpm to install.',
      fix: 'Set `packageManager` in `package.json`, or set the action’s `version` input.',
      remedy: { kind: 'input', name: 'version' },
    })),
    rule('Multiple versions of pnpm specified', () => ({
      subtype: 'invalid_input',
      cause: 'The `version` input of `pnpm/action-setup` differs from `packageManager` in `package.json`.',
      fix: 'Remove the `version` input, so that `packageManager` decides.',
      remedy: { kind: 'input', name: 'version' },
    })),
    stopsWith(
      'Could not setup PHP',
      'download_failed',
      'The packages of PHP could not be installed',
      'Re-run the job, since their mirror is often at fault. If it fails again, the `verbose` version of the action shows why.',
    ),
  ],
};
