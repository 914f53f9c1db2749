// What a project records about its dependencies no longer holds.
import { code, sentence } from '../../../base/prose.js';
import type { DependencyFact } from '../../../model/facts/dependency.js';
import type { Words } from '../../../model/words.js';
import { commandFor, namesOf, type Context } from './context.js';

export function lockfileWords(fact: DependencyFact, { traits, command = traits.relock }: Context): Words {
  const { name, neededBy = traits.manifest, qualifier, detail } = fact;
  const lockfile = traits.lockfile ? code(traits.lockfile) : 'the lockfile';
  const fix = `${command ? `Run ${code(command)}` : `Have ${traits.title} write it again,`} and commit ${lockfile}.`;
  if (qualifier === 'no_lockfile') {
    return {
      cause: `${traits.title} was told to install from ${lockfile}, and found none that it can read in the step's directory.`,
      fix: `${fix} If the project is in a subdirectory, set the step's \`working-directory\`.`,
    };
  }
  if (qualifier === 'platform')
    return { cause: `${lockfile} does not list the runner's platform, ${code(name)}.`, fix };
  const manifest = neededBy ? code(neededBy) : "the project's dependencies";
  const about = name ? `: they differ on ${namesOf(fact)}.` : detail ? `: ${sentence(detail)}` : '.';
  return { cause: `${traits.lockfile ? lockfile : 'The lockfile'} is out of date with ${manifest}${about}`, fix };
}

export function checksumWords(
  { name, wanted }: DependencyFact,
  { traits: { lockfile, relock }, command = relock }: Context,
): Words {
  const what = name ? code(wanted ? `${name}@${wanted}` : name, 200) : 'a package';
  return {
    cause: `The download of ${what} does not match the checksum ${lockfile ? `in ${code(lockfile)}` : 'that is recorded for it'}.`,
    fix: `Find out why its content changed. Only if it can be trusted, ${lockfile && command ? `remove its entry from ${code(lockfile)} and run ${code(command)}` : 'record the new checksum'}.`,
  };
}

export function vulnerabilityWords(fact: DependencyFact, { traits, command }: Context): Words {
  const { name, found = '', advisory, neededBy, detail, available: [fixedIn] = [] } = fact;
  const what = name ? code(found ? `${name}@${found}` : name) : 'A dependency';
  const others = fact.others?.length ? ` The audit also lists ${namesOf({ ...fact, name: '' })}.` : '';
  const cause = `${what} has a known vulnerability${advisory ? `, ${advisory}` : ''}${detail ? `: ${sentence(detail)}` : '.'}${others}`;
  const update = command ? code(command) : traits.update && name && commandFor(traits.update, name);
  const target = fixedIn ? `${code(fixedIn)} or later` : 'a release that fixes it';
  return {
    cause,
    fix:
      fact.available?.length === 0
        ? `No release of ${code(name)} fixes it yet. Replace the package, or upgrade the one that brings it in.`
        : `Upgrade ${neededBy ? `${code(neededBy)}, which brings it in,` : name ? code(name) : 'it'} to ${target}${update ? `, with ${update}` : ''}.`,
  };
}
