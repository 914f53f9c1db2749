// A package that no source has, and an import that no package provides.
import { code } from '../../../base/prose.js';
import type { DependencyFact } from '../../../model/facts/dependency.js';
import { providerOf } from '../../../model/providers.js';
import type { Words } from '../../../model/words.js';
import { buildsImage, commandFor, inManifest, namesOf, withoutVersion, type Context } from './context.js';

/** Packages that Debian and Ubuntu have dropped, and what took their place. */
const APT_SUCCESSORS = new Map([
  ['libasound2', 'libasound2t64'],
  ['libegl1-mesa', 'libegl1'],
  ['libgl1-mesa-glx', 'libgl1'],
  ['libncurses5', 'libncurses6'],
  ['libtinfo5', 'libtinfo6'],
  ['libwebkit2gtk-4.0-dev', 'libwebkit2gtk-4.1-dev'],
  ['mysql-client', 'default-mysql-client'],
  ['netcat', 'netcat-openbsd'],
  ['python', 'python3'],
  ['python-dev', 'python3-dev'],
  ['python-pip', 'python3-pip'],
  ['qt5-default', 'qtbase5-dev'],
]);

export function packageWords(fact: DependencyFact, context: Context): Words {
  const { name, wanted, neededBy, qualifier } = fact;
  const { traits } = context;
  const names = traits.registry === 'maven' && wanted ? code(`${name}:${wanted}`) : namesOf(fact);
  if (qualifier === 'not_installed') return notInstalled(fact, context);
  if (qualifier === 'offline') {
    return {
      cause: `${traits.title} runs offline, and ${names} is not in its local cache.`,
      fix: `Download ${code(name)} in an earlier step, or run this one without \`--offline\`.`,
    };
  }
  const asker = neededBy ? ` It is required by ${code(neededBy)}.` : '';
  return {
    cause: `${traits.title} found no package ${names} in ${traits.source}.${asker}`,
    fix: findIt(fact, context),
  };
}

function findIt(
  { name, wanted, qualifier, manager, neededBy }: DependencyFact,
  { traits, facts, step }: Context,
): string {
  const system = facts.container ?? (buildsImage(step) ? undefined : facts.image?.name);
  const release = system ? code(system) : 'this release';
  if (manager === 'apt' && step.kind === 'action' && !buildsImage(step))
    return `Update ${code(step.title)}, which installs ${code(name)}, to a version that supports ${release}, or run on an older image.`;
  const successor = manager === 'apt' && APT_SUCCESSORS.get(name);
  if (successor) return `Install ${code(successor)} in place of ${code(name)}, which newer releases have dropped.`;
  const { refresh, sources, registry } = traits;
  if (qualifier === 'stale_index' && refresh)
    return `Run ${code(refresh)} before installing ${code(name)}. If it is still not found, use the name that this release gives it.`;
  if (wanted?.endsWith('-SNAPSHOT'))
    return `Build and install ${code(name)} earlier in the job, add the snapshot repository that holds it, or depend on a released version.`;
  if (traits.ofSystem)
    return `Replace ${code(name)} with the name that it has in ${release}, or add the repository that provides it.`;
  // Such a repository answers alike for an unknown artifact and for an unknown version of it.
  const what = wanted ? `the name and version (${code(wanted)})` : 'the name';
  const elsewhere =
    registry && registry !== 'maven'
      ? 'If it is private, give the job access to its source'
      : 'If it is published elsewhere, add that source';
  const correct = neededBy
    ? `Move ${code(withoutVersion(neededBy))} to a release that does without ${code(name)}`
    : `Correct ${what} of ${code(name)}${inManifest(traits)}`;
  return `${correct}. ${elsewhere}${sources ? ` (${code(sources)})` : ''}.`;
}

export function moduleWords(fact: DependencyFact, context: Context): Words {
  const { name, neededBy, qualifier } = fact;
  const { registry, add, manifest } = context.traits;
  if (qualifier === 'not_installed') return notInstalled(fact, context);
  const cause = `The module ${namesOf(fact)}${neededBy ? `, which ${code(neededBy)} needs,` : ''} cannot be found: no installed package provides it.`;
  // setuptools has dropped it, so the plain name would install a release without it.
  if (registry === 'pypi' && name.startsWith('pkg_resources'))
    return {
      cause,
      fix: 'Install `setuptools<81`, which still has `pkg_resources`, or move its user to `importlib.metadata`.',
    };

  const provider = registry && providerOf(registry, name);
  const what = provider ? code(provider) : `the package that provides ${code(name)}`;
  const where = manifest
    ? code(manifest)
    : registry === 'pypi'
      ? 'the requirements that this job installs with `pip install`'
      : 'the dependencies that this job installs';
  const how = provider && add ? ` with ${commandFor(add, provider)}` : '';
  const otherwise =
    registry === 'go'
      ? " If it is this module's own package, commit or generate it."
      : manifest && ' If it is already there, make sure that the job installs it before this step.';
  return { cause, fix: `Add ${what} to ${where}${how}.${otherwise ?? ''}` };
}

function notInstalled(fact: DependencyFact, { traits: { install } }: Context): Words {
  return {
    cause: fact.name
      ? `The project depends on ${namesOf(fact)}, which the job has not installed.`
      : "The job has not installed the project's dependencies as they are locked.",
    fix: `${install ? `Run ${code(install)}` : "Install the project's dependencies"} before this step, in the same directory.`,
  };
}
