import { code, sentence } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import type { LogLine } from '../../model/log.js';
import { before, findFirst, findLast } from '../lines.js';
import { harmless, rule, symptom, type Hit, type Reader } from '../reader.js';
import { OTHER_ERROR, UNNAMED_ERRORS, UPDATER_ERRORS } from './dependabot-errors.js';

/** An error's message, and not a frame of its backtrace, the line that only introduces it, or pnpm's chatter before it. */
const ERROR_MESSAGE =
  /\bERROR <job_\d+> (?!\/|bin\/|<internal|Error processing |Progress: |\s*[╭│╰])\S|^\s*(?:ERROR|ERR_PNPM_\w+)\s{2}\S/;

function explanation(hit: Hit, type: string, dependency: string, told: RegExp | undefined): LogLine | undefined {
  const earlier = hit.lines.slice(0, hit.index);
  if (told) return findLast(earlier, told)?.line;
  const handled = earlier.findLast(
    ({ body }) => body.includes(`Handled error whilst updating ${dependency}`) && body.includes(type),
  );
  const start = earlier.findLastIndex(({ body }) => body.includes(`Error processing ${dependency}`));
  return handled ?? findFirst(earlier.slice(Math.max(0, start)), ERROR_MESSAGE)?.line;
}

function runsOnNpm({ lines }: Hit): boolean {
  return lines.some(({ body }) => /npm_and_yarn|dependabot-updater-npm|registry\.npmjs/.test(body));
}

/** A row of the closing table: `| type |` or `| dependency | type |`, in newer versions followed by details. */
function readRow(hit: Hit, listed: string, type: string): Stated | undefined {
  if (!findFirst(before(hit, 200), /Dependabot encountered '\d+' error/)) return undefined;
  const reported = explanation(hit, type, listed, undefined);
  const said = reported?.body ?? '';
  const kind = (type === 'unknown_error' && UNNAMED_ERRORS.find(([pattern]) => pattern.test(said))?.[1]) || type;
  const { subtype, because, fix, told, transient } =
    UPDATER_ERRORS.find(
      (error) => error.types.test(kind) && (!error.onlyIfTold || explanation(hit, type, listed, error.told)),
    ) ?? OTHER_ERROR;
  const detail = told ? explanation(hit, type, listed, told) : reported;
  // A line that `told` finds repeats `because`, unless it names the highest version that would fit.
  const message =
    told && !/possible version/.test(detail?.body ?? '')
      ? undefined
      : detail?.body.replace(/^.{0,60}?<job_\d+> |^\s*ERROR\s+/, '');
  const dependency =
    listed ||
    findLast(
      hit.lines,
      /"dependencies":\["(?<listed>[^"]+)"\]|Checking if (?<checked>\S+) \S+ needs updating/,
    )?.captures.join('');
  const fixedIn = findLast(hit.lines, /The earliest fixed version is (\S{1,60})\.$/)?.captures[0];
  const held = subtype === 'resolution_conflict' && told && dependency;
  return {
    subtype,
    subjects: [type, dependency ?? ''],
    cause: `Dependabot could not update ${dependency ? code(dependency) : 'the dependencies'}, because ${because} (${code(type)}).${fixedIn ? ` The earliest fixed version is ${code(fixedIn)}.` : ''}${message ? ` ${sentence(message)}` : ''}`,
    fix:
      held && runsOnNpm(hit)
        ? `Update the packages that depend on ${code(dependency)}, or force ${fixedIn ? code(fixedIn) : 'the version'} with \`overrides\` (\`resolutions\` for Yarn) in \`package.json\`.`
        : fix,
    // A package manager's own line is among those called harmless below, so it cannot lead.
    evidence: detail?.body.includes('<job_') ? [detail, hit.line] : [hit.line, detail],
    transient,
    severity: 'Low',
  };
}

export const dependabot: Reader = {
  name: 'dependabot',
  title: 'Dependabot',
  rules: [
    rule(
      [
        '_not_',
        '_error',
        '_version',
        '_exists_',
        '_failure',
        '_timed_out',
        '_ignored',
        'out_of_',
        '_mismatch',
        '_conflict',
        '_response',
        '_tooling',
        '_variable',
        '_requirement',
        '_limited',
        '_unauthorized',
        'not_implemented',
      ],
      /^\| (?:(?<dependency>\S+) +\| (?=[a-z]+_))?(?<type>[a-z]+_[a-z_]+) +\|/,
      readRow,
    ),
    // The closing table says what failed. Around it, the proxy and the package managers probe for much that is not there.
    harmless("Dependabot encountered '", ({ lines, index }) =>
      lines.slice(0, index).filter(({ body }) => !body.includes('<job_')),
    ),
    symptom('The updater encountered one or more errors', () => ({
      subtype: OTHER_ERROR.subtype,
      cause: 'Dependabot’s updater gave up without listing its errors.',
      fix: OTHER_ERROR.fix,
      severity: 'Low',
    })),
  ],
};
