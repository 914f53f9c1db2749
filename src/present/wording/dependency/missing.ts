// A package that no source has, and an import that no package provides.
import { code } from '../../../base/prose.js';
import type { DependencyFact } from '../../../model/facts/dependency.js';
import { providerOf } from '../../../model/providers.js';
import type { Words } from '../../../model/words.js';
import { commandFor, inManifest, namesOf, type Context } from './context.js';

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

function findIt({ name, wanted, qualifier }: DependencyFact, { traits, facts }: Context): string {
  const { refresh, sources, registry } = traits;
  if (qualifier === 'stale_index' && refresh)
    return `Run ${code(refresh)} before installing ${code(name)}. If it is still not found, use the name that this release gives it.`;
  if (wanted?.endsWith('-SNAPSHOT'))
    return `Build and install ${code(name)} earlier in the job, add the snapshot repository that holds it, or depend on a released version.`;
  if (!sources) {
    const system = traits.manifest ? 'its source' : facts.image ? code(facts.image.name) : 'this release';
    return `Replace ${code(name)}${inManifest(traits)} with the name that it has in ${system}, or add the repository that provides it.`;
  }
  // Such a repository answers alike for an unknown artifact and for an unknown version of it.
  const what = wanted ? `the name and version (${code(wanted)})` : 'the name';
  const elsewhere =
    registry && registry !== 'maven'
      ? 'If it is private, give the job access to its source'
      : 'If it is published elsewhere, add that source';
  return `Correct ${what} of ${code(name)}${inManifest(traits)}. ${elsewhere} (${code(sources)}).`;
}

export function moduleWords(fact: DependencyFact, context: Context): Words {
  const { name, neededBy, qualifier } = fact;
  const { registry, add, manifest } = context.traits;
  if (qualifier === 'not_installed') return notInstalled(fact, context);
  const cause = `${neededBy ? code(neededBy) : 'The code'} imports ${namesOf(fact)}, which no installed package provides.`;
  // setuptools has dropped it, so the plain name would install a release without it.
  if (registry === 'pypi' && name.startsWith('pkg_resources'))
    return {
      cause,
      fix: 'Install `setuptools<81`, which still has `pkg_resources`, or move its user to `importlib.metadata`.',
    };

  const provider = registry && providerOf(registry, name);
  const what = provider ? code(provider) : `the package that provides ${code(name)}`;
  const where = manifest ? code(manifest) : 'the dependencies that this job installs';
  const how = provider && add ? ` with ${commandFor(add, provider)}` : '';
  const otherwise =
    registry === 'go'
      ? " If it is this module's own package, commit or generate it."
      : manifest && ' If it is already there, make sure that the job installs it before this step.';
  return { cause, fix: `Add ${what} to ${where}${how}.${otherwise ?? ''}` };
}

function notInstalled(fact: DependencyFact, { traits: { install } }: Context): Words {
  return {
    cause: `The project depends on ${namesOf(fact) || 'packages'}, which the job has not installed.`,
    fix: `${install ? `Run ${code(install)}` : "Install the project's dependencies"} before this step, in the same directory.`,
  };
}
