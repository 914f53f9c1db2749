// A package or runtime that exists, but not in a version that fits.
import { code, sentence } from '../../../base/prose.js';
import type { DependencyFact } from '../../../model/facts/dependency.js';
import { baseName } from '../../../model/paths.js';
import { isRuntime, RUNTIMES } from '../../../model/runtimes.js';
import type { Words } from '../../../model/words.js';
import { buildsImage, commandFor, inManifest, namesOf, withoutVersion, type Context } from './context.js';

const OWN_FILE = /\.(?:json|toml|lock|mod|work|ya?ml|xml|[a-z]{0,3}proj)$|^(?:Gemfile|Pipfile|dune-project)$|^project /;

const byVersion = (a: string, b: string) => a.localeCompare(b, 'en', { numeric: true });

export function versionWords(fact: DependencyFact, context: Context): Words {
  const { name, wanted = '', available = [], others = [], neededBy, qualifier } = fact;
  const { traits, facts } = context;
  const isPython = traits.registry === 'pypi';
  const asked = code(isPython ? `${name}${/^\d/.test(wanted) ? '==' : ''}${wanted}` : wanted);
  const python = isPython ? /^\d+\.\d+/.exec(facts.runtimes.get('python') ?? '')?.[0] : undefined;
  const forPython = python ? ` for Python ${python}` : '';
  if (qualifier === 'withdrawn') {
    return {
      cause: `${code(`${name} ${wanted}`)} was withdrawn from ${traits.source}.`,
      fix: `Move to another version of ${code(name)}${traits.update ? ` with ${commandFor(traits.update, name)}` : ''}, and commit the change.`,
    };
  }
  if (qualifier === 'platform') {
    return {
      cause: `${asked} has no ${isPython ? 'wheel' : 'build'}${forPython} on this platform, and no source to build from.`,
      fix: `Use a version of ${code(name)} that has one, or run a ${isPython ? 'Python version' : 'system'} that this one supports.`,
    };
  }
  const newest =
    available
      .filter((version) => /^v?[\d.]+$/.test(version))
      .toSorted(byVersion)
      .at(-1) ?? available.at(-1);
  const cause = [
    `No release of ${code(name)} that satisfies ${wanted ? asked : 'the requirement'} is available${forPython || ` in ${traits.source}`}.`,
    neededBy && `It is required by ${code(neededBy)}.`,
    others.length > 0 && `The same holds for ${namesOf({ ...fact, name: '' })}.`,
    newest && `The newest version on offer is ${code(newest)}.`,
  ]
    .filter(Boolean)
    .join(' ');
  // A local label, such as `+cpu`, marks a build that only its maker's own index has.
  if (isPython && wanted.includes('+'))
    return {
      cause,
      fix: `Add the index that publishes ${asked} with \`--extra-index-url\`, or pin a version without the label.`,
    };
  if (neededBy)
    return {
      cause,
      fix: `Move ${code(withoutVersion(neededBy))} to a release that accepts a published version of ${code(name)}.`,
    };
  if (isPython && newest && /^\d/.test(wanted) && byVersion(newest, wanted) > 0) {
    const description = `Pin an available version: ${code(`${name}==${newest}`)}.`;
    return {
      cause,
      fix: `Relax ${asked} to ${code(`${name}>=${wanted}`)}, so that an available version is installed.`,
      alternatives: [
        { description, pros: ['Every run installs the same version.'], cons: ['The pin has to be raised by hand.'] },
      ],
    };
  }
  const hint = newest
    ? `, such as ${code(newest)}`
    : traits.versions
      ? `: ${commandFor(traits.versions, name)} lists them`
      : '';
  return { cause, fix: `Change the version of ${code(name)}${inManifest(traits)} to one that is published${hint}.` };
}

export function conflictWords(fact: DependencyFact, { traits }: Context): Words {
  const { name, wanted, found, neededBy, detail } = fact;
  if (wanted && found) {
    const dependent = neededBy ? code(neededBy) : 'A dependency';
    const installed = [name, found].join(traits.registry === 'npm' ? '@' : ' ');
    const otherwise =
      neededBy && `, or move ${code(withoutVersion(neededBy))} to a release that accepts ${code(found)}`;
    const override = {
      description: `Force one version of ${code(name)} with \`overrides\` in \`package.json\`.`,
      pros: ['Neither package has to change version.'],
      cons: [`${dependent} may break with a version that it does not support.`],
    };
    return {
      cause: `${dependent} needs ${code(name)} ${code(wanted)}, but the project has ${code(installed)}.${detail ? ` ${sentence(detail)}` : ''}`,
      fix: `Change ${code(name)} to ${code(wanted)}${inManifest(traits)}${otherwise ?? ''}.`,
      alternatives: fact.manager === 'npm' ? [override] : undefined,
    };
  }
  const subject = name && !fact.others?.length ? `version of ${code(name)} that satisfies` : 'versions that satisfy';
  const cause = `${traits.title} found no ${subject} every requirement${detail ? `: ${sentence(detail, 400)}` : '.'}`;
  if (traits.ofSystem)
    return {
      cause,
      fix: `Install ${namesOf(fact) || 'these packages'} from a repository that is made for this release of the system.`,
    };
  if (!name)
    return { cause, next: `Compare the constraints that ${traits.title} lists, and loosen the one that you control.` };
  const why = traits.why ? ` ${commandFor(traits.why, name)} shows what asks for ${code(name)}.` : '';
  return {
    cause,
    fix: `Change the version constraints on ${namesOf(fact)}${inManifest(traits)} so that they agree.${why}`,
  };
}

export function runtimeWords(
  { name, wanted, found, neededBy, detail, qualifier }: DependencyFact,
  { step, facts }: Context,
): Words {
  const runtime = isRuntime(name) ? RUNTIMES[name] : undefined;
  const title = runtime?.title ?? name;
  const needed = wanted ? `${title} ${/^[\d.]+$/.test(wanted) ? wanted : code(wanted)}` : `another version of ${title}`;
  const isTarget = qualifier === 'targeted';
  const instead = found
    ? `, but the ${isTarget ? 'project is built for' : 'job runs'} ${title} ${found}`
    : wanted
      ? ', which the job does not run'
      : '';
  const cause = `${neededBy ? code(neededBy) : 'The project'} needs ${needed}${instead}.${detail ? ` ${sentence(detail)}` : ''}`;

  const setUp = runtime
    ? `Set up ${needed} in the workflow (${code(runtime.input)})`
    : `Install ${needed} before this step`;
  const fix = `${buildsImage(step) ? `Base the image on ${needed}` : setUp}${isTarget ? " and raise the build's target to it" : ''}`;
  const dependent = withoutVersion(neededBy ?? '');
  const isOwn = OWN_FILE.test(dependent) || facts.workspaces.some((path) => baseName(path) === dependent);
  if (!dependent || isOwn) return { cause, fix: `${fix}.` };
  return {
    cause,
    fix: `${fix}, or use a release of ${code(dependent)} that supports ${found ? `${title} ${found}` : "the job's"}.`,
  };
}
