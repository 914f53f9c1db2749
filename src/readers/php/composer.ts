import { code, sentence } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import { unique } from '../../base/lists.js';
import { shellWord } from '../../base/shell.js';
import type { LogLine } from '../../model/log.js';
import type { Explanation } from '../../model/finding.js';
import { after, capture, findFirst, indentedAfter, place } from '../lines.js';
import type { Reader } from '../reader.js';
import { transferFault } from '../common/transfer.js';

const dependency = (name: string) => ({ kind: 'dependency', registry: 'composer', name }) as const;

/** The reasons of one `Problem`. They run from the root's requirement down, so the last is the most specific. */
function explainProblem(reasons: readonly LogLine[]): Explanation | undefined {
  const php = findFirst(
    reasons,
    /- (\S+) .{0,300}requires php(?:-64bit)? (.{1,80}?) (?:->|but) your (?:PHP|php\S*) version \(([\d.]+)/,
  );
  if (php) {
    const [name, required, running] = php.captures;
    const subject = /^(?:Root|This)$/.test(name) ? 'The project' : code(name);
    return {
      subtype: 'runtime_version',
      cause: `${subject} needs PHP ${code(required)}, but the job runs ${running}.`,
      fix: `Run a PHP version that satisfies ${code(required)}, or use dependencies that support ${running}.`,
      evidence: [php.line],
      remedy: { kind: 'runtime-too-old', runtime: 'php', required },
    };
  }
  const extension = findFirst(reasons, /\bext-([\w-]+) .{0,200}missing from your system/);
  if (extension) {
    const name = code(extension.captures[0]);
    return {
      subtype: 'system_library',
      cause: `The PHP extension ${name} is required, but is not installed.`,
      fix: `Install ${name} in the job, for example under \`extensions\` in \`shivammathur/setup-php\`.`,
      evidence: [extension.line],
    };
  }
  const unknown = findFirst(
    reasons,
    /(?:requires|requested package) ([\w.-]+\/[\w.-]+).{0,100}(?:could not be found in any version|no matching package found)/,
  );
  if (unknown) {
    const [name] = unknown.captures;
    return {
      subtype: 'package_not_found',
      cause: `Composer found no package ${code(name)} in any repository.`,
      fix: `Correct the name ${code(name)}, or add the repository that holds it to \`composer.json\`.`,
      evidence: [unknown.line],
      remedy: dependency(name),
    };
  }
  const version = findFirst(
    reasons,
    /(?:requires|requested package) ([\w.-]+\/[\w.-]+) (.{1,100}?)(?:(?:,| ->) found .{1,1500} but (?:it does|these do) not match| exists as )/,
  );
  if (version) {
    const [name, wanted] = version.captures;
    return {
      subtype: 'version_not_available',
      cause: `No installable version of ${code(name)} matches ${code(wanted)}.`,
      fix: `Change the constraint on ${code(name)} to a version that exists and meets \`minimum-stability\`.`,
      evidence: [version.line],
      remedy: dependency(name),
    };
  }
  const last =
    reasons.findLast(({ body }) => / conflicts? |affected by security|but the package is fixed/.test(body)) ??
    reasons.at(-1);
  if (!last) return undefined;
  const name = capture(/\b([a-z][\w.-]{0,100}\/[\w.-]+)/, last.body)?.[0] ?? '';
  return {
    subtype: 'resolution_conflict',
    cause: `Composer found no set of versions that fit together: ${sentence(last.body.replace(/^ *- /, ''))}`,
    fix: `Align the constraints on ${code(name)} and on the packages that require it. \`composer why-not\` shows what blocks a version.`,
    evidence: [last],
    remedy: dependency(name),
  };
}

export const composer: Reader = {
  name: 'composer',
  title: 'Composer',
  rules: [
    {
      cue: '  Problem ',
      pattern: /^ +Problem \d+$/,
      read(hit) {
        const reasons = indentedAfter(hit, 80).filter(({ body }) => /^ {3,}- /.test(body));
        const explanation = explainProblem(reasons);
        return (
          explanation && {
            ...explanation,
            strength: 'verdict',
            evidence: unique([...(explanation.evidence ?? []), ...reasons.slice(0, 4)]),
            block: [hit.line, ...reasons],
          }
        );
      },
    },
    {
      cue: ['is not present in the lock file', 'is in the lock file as', 'The lock file is not up to date'],
      read(hit) {
        const name = capture(/package "([^"]+)"/, hit.line.body)?.[0];
        const command = name ? `composer update ${shellWord(name)}` : 'composer update --lock';
        return {
          subtype: 'lockfile_out_of_date',
          strength: hit.line.body.startsWith('Warning') ? 'symptom' : 'verdict',
          cause: `\`composer.lock\` does not match \`composer.json\`${name ? ` for ${code(name)}` : ''}.`,
          fix: `Run ${code(command)} and commit \`composer.lock\`.`,
          command,
          places: [place('composer.lock')],
        };
      },
    },
    {
      cue: ['does not contain valid JSON', 'does not match the expected JSON schema'],
      pattern: /"([^"]*composer\.(?:json|lock))" does not/,
      read(hit) {
        const [detail] = after(hit, 1);
        return {
          subtype: 'build_config',
          strength: 'verdict',
          cause: `${code(baseName(hit.captures[0]))} is not valid: ${sentence(detail?.body ?? hit.line.body)}`,
          fix: 'Correct the file, and check it with `composer validate`.',
          evidence: [hit.line, detail],
          places: [place(hit.captures[0], capture(/on line (\d+)/, detail?.body)?.[0])],
        };
      },
    },
    {
      cue: 'contains a Composer plugin which is blocked',
      pattern: /^ *(\S+) /,
      read: ({ captures: [name] }) => ({
        subtype: 'build_config',
        strength: 'verdict',
        cause: `${code(name)} is a Composer plugin that \`allow-plugins\` does not list.`,
        fix: `If you trust ${code(name)}, add it to \`config.allow-plugins\` in \`composer.json\`.`,
        places: [place('composer.json')],
      }),
    },
    {
      cue: ['file could not be downloaded', ' while downloading http'],
      read(hit) {
        const fault = transferFault(
          [hit.line, ...after(hit, 2)].map(({ body }) => body.trim()).join(' '),
          'a Composer package or index',
        );
        return fault && { ...fault, strength: 'clue' };
      },
    },
    {
      cue: 'security vulnerability advisor',
      pattern: /^Found (\d+) security vulnerability advisor\w+ affecting \d+ packages?:/,
      read(hit) {
        const first = findFirst(after(hit, 4), /^\| Package +\| (\S+)/);
        if (!first) return undefined;
        const [name] = first.captures;
        return {
          subtype: 'security_audit',
          strength: 'verdict',
          cause: `\`composer audit\` found known vulnerabilities, the first in ${code(name)}.`,
          fix: `Update ${code(name)} to a release that fixes it.`,
          evidence: [hit.line, first.line],
          command: `composer update ${shellWord(name)}`,
          remedy: dependency(name),
        };
      },
    },
    {
      cue: '" is not defined in this package',
      pattern: /Script "([^"]+)"/,
      read: ({ captures: [name] }) => ({
        subtype: 'script_not_found',
        strength: 'verdict',
        cause: `\`composer.json\` has no script named ${code(name)}.`,
        fix: `Add ${code(name)} under \`scripts\`, or correct the step's command.`,
        places: [{ path: 'composer.json' }],
      }),
    },
    {
      cue: 'could not find a composer.json file in',
      pattern: /file in (\S+)/,
      read: ({ captures: [directory] }) => ({
        subtype: 'wrong_path',
        strength: 'verdict',
        cause: `There is no \`composer.json\` in ${code(directory)}.`,
        fix: 'Check out the repository first, and set `working-directory` to the folder that holds it.',
      }),
    },
    {
      cue: ['returned with error code '],
      pattern: /^Script (.+) handling the (\S+) event returned with error code/,
      read: ({ captures: [script, event] }) => ({
        subtype: 'uncaught_exception',
        strength: 'symptom',
        cause: `The Composer script ${code(script)} failed during ${code(event)}.`,
        fix: `Run ${code(script)} locally, and fix the error that it prints.`,
      }),
    },
  ],
};
