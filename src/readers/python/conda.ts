import type { Finding } from '../../model/finding.js';
import { conflict, noPackage, noVersion, staleLock } from '../common/dependencies.js';
import { remote } from '../common/remote.js';
import { after, capture, findAll, findFirst, nonBlank } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';
import { packageOf } from './requirements.js';

export const conda: Reader = {
  name: 'conda',
  title: 'conda, mamba and Pixi',
  rules: [
    rule(['\nPackagesNotFoundError', '\nResolvePackageNotFound', '\nPackageNotFoundError: '], (hit) => {
      const listed = findAll(after(hit, 20, /^Current channels/), /^\s+- (?:\S+::)?(\w.*)/);
      const [spec, ...others] = listed.map(({ captures }) => captures[0]);
      return spec
        ? { ...notInChannels(spec, others), evidence: [hit.line, ...listed.slice(0, 5).map(({ line }) => line)] }
        : undefined;
    }),
    rule(
      ['Could not solve for environment specs', 'Encountered problems while solving', '\nUnsatisfiableError'],
      readUnsolvable,
    ),
    rule(/CondaHTTPError: HTTP (?<status>000|5\d\d|429) [^<]{0,60}<(?<url>[^>]+)/, (hit, status, url) =>
      remote(Number(status) || 'reset', hit, { registry: true, url }),
    ),
    rule('CondaToSNonInteractiveError', () => ({
      subtype: 'registry_auth',
      cause: "Anaconda's default channels cannot be used until their Terms of Service are accepted.",
      fix: 'Use `conda-forge` without the default channels, or run `conda tos accept` if you agree to the terms.',
    })),
    rule(['lock-file not up-to-date with the ', 'lock file not up-to-date with the '], () =>
      staleLock('pixi', [], { tool: 'pixi' }),
    ),
  ],
};

function notInChannels(spec: string, others: readonly string[] = []): Finding {
  const wanted = capture(/^[\w.-]+(?:==?| )?((?<=[= ])\d.*|[<>].*)/, spec)?.[0];
  const details = { others: others.map(packageOf) };
  return wanted ? noVersion('conda', packageOf(spec), wanted, details) : noPackage('conda', packageOf(spec), details);
}

function readUnsolvable(hit: Hit): Finding {
  const passage = nonBlank(after(hit, 30, /^Process completed|^critical /));
  const absent = findFirst(
    passage,
    /^\s*(?:[└├]─ (?<tree>\S.*) does not exist|- nothing provides requested (?<list>\S.*))/,
  );
  const block = [hit.line, ...passage];
  if (absent)
    return {
      ...notInChannels(absent.captures.join('').replace(/ [=*]\*? ?\*$/, '')),
      evidence: [absent.line, hit.line],
      block,
    };
  const demands = findAll(passage, /^[\s│]*(?:[└├]─|-) (?:package |nothing provides )?(\w.*)/).slice(0, 4);
  const texts = demands.map(({ captures }) => captures[0]);
  return conflict('conda', texts.map(packageOf), {
    detail: texts.join(' '),
    evidence: [hit.line, ...demands.map(({ line }) => line)],
    block,
  });
}
