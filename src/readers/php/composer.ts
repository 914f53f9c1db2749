import { code } from '../../base/prose.js';
import { shellWord } from '../../base/shell.js';
import type { Finding } from '../../model/finding.js';
import type { LogLine } from '../../model/log.js';
import { badBuildFile, failedTransfer, noTask, notHere, relayed } from '../common/builds.js';
import { conflict, needsRuntime, noPackage, noVersion, staleLock, unmet } from '../common/dependencies.js';
import { after, capture, findFirst, indentedAfter, place, unwrapped, valueIn } from '../lines.js';
import { clue, rule, type Reader } from '../reader.js';

/** The reasons of one `Problem`. They run from the root's requirement down, so the last is the most specific. */
function explainProblem(reasons: readonly LogLine[]): Finding | undefined {
  const php = findFirst(
    reasons,
    /- (?<name>\S+) .{0,300}requires php(?:-64bit)? (?<wanted>.{1,80}?) (?:->|but) your (?:PHP|php\S*) version \((?<found>[\d.]+)/,
  );
  if (php) {
    const [name, wanted, found] = php.captures;
    const neededBy = /^(?:Root|This)$/.test(name) ? undefined : name;
    const evidence = [php.line];
    if (!php.line.body.includes('config.platform')) return needsRuntime('php', wanted, { neededBy, found, evidence });
    return {
      subtype: 'runtime_version',
      cause: `${neededBy ? code(name) : 'The project'} needs PHP ${code(wanted)}, but \`config.platform\` makes Composer resolve for ${found}, whichever PHP the job runs.`,
      fix: `Raise \`config.platform.php\` in \`composer.json\` to satisfy ${code(wanted)}, or use dependencies that support PHP ${found}.`,
      evidence,
      places: [place('composer.json')],
    };
  }
  const extension = findFirst(reasons, /\bext-([\w-]+) .{0,200}missing from your system/);
  if (extension) {
    const name = code(extension.captures[0]);
    return {
      subtype: 'system_library',
      subjects: [extension.captures[0]],
      cause: `The PHP extension ${name} is required, but is not installed.`,
      fix: `Install ${name} in the job, for example under \`extensions\` in \`shivammathur/setup-php\`.`,
      evidence: [extension.line],
    };
  }
  const unknown = findFirst(
    reasons,
    /(?:requires|requested package) ([\w.-]+\/[\w.-]+).{0,100}(?:could not be found in any version|no matching package found)/,
  );
  if (unknown) return noPackage('composer', unknown.captures[0], { evidence: [unknown.line] });
  const version = findFirst(
    reasons,
    /(?:requires|requested package) (?<name>[\w.-]+\/[\w.-]+) (?<wanted>.{1,100}?)(?:(?:,| ->) found .{1,1500} but (?:it does|these do) not match| exists as )/,
  );
  if (version) return noVersion('composer', version.captures[0], version.captures[1], { evidence: [version.line] });
  const last =
    reasons.findLast(({ body }) => / conflicts? |affected by security|but the package is fixed/.test(body)) ??
    reasons.at(-1);
  if (!last) return undefined;
  const names = last.body.match(/\b[a-z][\w.-]{0,100}\/[\w.-]+/g) ?? [];
  return conflict('composer', names.toReversed(), { detail: last.body.replace(/^ *- /, ''), evidence: [last] });
}

export const composer: Reader = {
  name: 'composer',
  title: 'Composer',
  rules: [
    rule('  Problem ', /^ +Problem \d+$/, (hit) => {
      const reasons = indentedAfter(hit, 80).filter(({ body }) => /^ {3,}- /.test(body));
      const explanation = explainProblem(reasons);
      const evidence = [...(explanation?.evidence ?? []), ...reasons.slice(0, 4)];
      return explanation && { ...explanation, evidence, block: [hit.line, ...reasons] };
    }),
    rule(['is not present in the lock file', 'is in the lock file as', 'The lock file is not up to date'], (hit) => {
      const [name = ''] = capture(/package "([^"]+)"/, hit.line.body) ?? [];
      const strength = hit.line.body.startsWith('Warning') ? 'symptom' : 'verdict';
      return staleLock('composer', [name], {
        strength,
        command: `composer update ${name ? shellWord(name) : '--lock'}`,
      });
    }),
    rule(
      ['does not contain valid JSON', 'does not match the expected JSON schema'],
      /"([^"]*composer\.(?:json|lock))" does not/,
      (hit, path) => {
        const [detail] = after(hit, 1);
        const at = place(path, capture(/on line (\d+)/, detail?.body)?.[0]);
        return badBuildFile('Composer', detail?.body ?? hit.line.body, at, {
          evidence: [hit.line, detail],
          reproduce: 'composer validate',
        });
      },
    ),
    rule('contains a Composer plugin which is blocked', /^ *(\S+) /, (_, name) => ({
      subtype: 'build_config',
      cause: `${code(name)} is a Composer plugin that \`allow-plugins\` does not list.`,
      fix: `If you trust ${code(name)}, add it to \`config.allow-plugins\` in \`composer.json\`.`,
      places: [place('composer.json')],
    })),
    clue(['file could not be downloaded', ' while downloading http'], (hit) =>
      failedTransfer(unwrapped([hit.line, ...after(hit, 2)]), hit),
    ),
    rule(/^Found \d+ security vulnerability advisor\w+ affecting \d+ packages?:/, (hit) => {
      const first = findFirst(after(hit, 4), /^\| Package +\| (\S+)/);
      if (!first) return undefined;
      const [name] = first.captures;
      const row = after(hit, 14);
      return unmet('security_audit', name, {
        manager: 'composer',
        advisory: valueIn(row, /^\| CVE +\| (CVE\S+)/),
        detail: valueIn(row, /^\| Title +\| ([^|]+)/),
        evidence: [hit.line, first.line],
        command: `composer update ${shellWord(name)}`,
      });
    }),
    rule('" is not defined in this package', /Script "([^"]+)"/, (_, name) => ({
      ...noTask('`composer.json`', 'script', name, { list: 'composer run-script --list' }),
      places: [place('composer.json')],
    })),
    rule('could not find a composer.json file in', () => notHere('Composer', 'composer.json')),
    rule(
      'returned with error code ',
      /^Script (?<script>.+) handling the (?<event>\S+) event returned with error code/,
      (_, script, event) => relayed(`the script ${code(script)} of ${code(event)}`, { subtype: 'uncaught_exception' }),
    ),
  ],
};
