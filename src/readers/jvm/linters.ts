import { checker, messageRule, type Checker, type Diagnosed, type Said } from '../common/checker.js';
import { cli } from '../common/invocation.js';
import { before, findFirst, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { closesWith, tolerated } from './closing.js';
import { untagged } from './tags.js';
import { buildTask } from './tasks.js';

/** A linter whose findings count unless the build names other tasks than its own as failed. */
function linter(tasks: RegExp, tool: Checker) {
  return (hit: Hit, said: Said) => (tolerated(hit, tasks) ? undefined : tool(hit, said));
}

const CHECKSTYLE = linter(
  /checkstyle/i,
  checker(
    'Checkstyle',
    'lint',
    buildTask({ maven: ['verify -DskipTests'], gradle: ['checkstyleMain checkstyleTest'] }),
  ),
);
const PMD = linter(
  /pmd/i,
  checker('PMD', 'lint', buildTask({ maven: ['verify -DskipTests'], gradle: ['pmdMain pmdTest'] })),
);
const SPOTBUGS = linter(
  /(?:spot|find)bugs/i,
  checker('SpotBugs', 'lint', buildTask({ maven: ['verify -DskipTests'], gradle: ['spotbugsMain spotbugsTest'] })),
);
const KTLINT = linter(
  /lint/i,
  checker(
    'ktlint',
    'lint',
    buildTask(
      { maven: ['ktlint:check', 'ktlint:format'], gradle: ['ktlintCheck', 'ktlintFormat'] },
      cli('ktlint', { write: '--format' }),
    ),
  ),
);
const DETEKT = linter(
  /detekt/i,
  checker('detekt', 'lint', buildTask({ maven: ['detekt:check'], gradle: ['detekt'] }, cli('detekt'))),
);

const CHECKSTYLE_FAILED =
  /You have \d+ Checkstyle violation|Failed during checkstyle|Checkstyle (?:rule violations were found|ends with)|Got \d+ errors/;
const SPOTBUGS_FAILED =
  /failed with \d+ bugs|SpotBugs (?:ended with|violation)|(?:Spot|Find)Bugs rule violations|:spotbugs\w* FAILED/;

function readCheckstyle(hit: Hit, said: Said): Diagnosed | undefined {
  if (!closesWith(hit, CHECKSTYLE_FAILED)) return undefined;
  // Warnings fail a build only when it is set up so, and never are the reason while there are errors too.
  const isWarning = /\[WARN(?:ING)?\]|^Warning:/.test(hit.line.body);
  return isWarning && hit.lines.some(({ body }) => /\[ERROR\] \S+\.java:/.test(body))
    ? undefined
    : CHECKSTYLE(hit, said);
}

export const checkstyle: Reader = {
  name: 'checkstyle',
  title: 'Checkstyle',
  rules: [
    messageRule(
      ['.java:', '.properties:', '.xml:'],
      /\[(?:ERROR|WARN)\] (?<path>\S.{0,400}?):(?<line>\d+)(?::(?<column>\d+))?: (?<message>.+) \[(?<code>\w+)\]$/,
      readCheckstyle,
    ),
    // Old versions print a compiler's format and no rule.
    messageRule(
      /^(?<path>[^\s[].{0,400}?\.java):(?<line>\d+)(?::(?<column>\d+))?: (?:error: )?(?!warning: )(?<message>.+)/,
      (hit, said) => findFirst(before(hit, 500, /Audit done\./), /Starting audit\.\.\.$/) && readCheckstyle(hit, said),
    ),
    messageRule(
      ['.java:[', '.java['],
      untagged(
        /^(?<path>\S.{0,400}?\.java):?\[(?<line>\d+)(?:[,:](?<column>\d+))?\] \([a-z]+\) (?<code>\w+): (?<message>.+)/,
      ),
      readCheckstyle,
    ),
  ],
};

export const pmd: Reader = {
  name: 'pmd',
  title: 'PMD',
  rules: [
    messageRule(
      /PMD Failure: (?<type>[\w.$]+):(?<line>\d+) Rule:(?<code>\w+) Priority:\d (?<message>.+)/,
      (hit, { code, message }, { type = '', line }) => {
        const parts = type.split('$', 1).join('').split('.');
        const at = { ...place(`${parts.pop() ?? ''}.java`, line), within: parts.join('/') || undefined };
        return PMD(hit, { at, code, message: message.replace(/\.\.$/, '.') });
      },
    ),
    messageRule(/^(?<path>\S.{0,400}?\.java):(?<line>\d+):\t(?<code>\w+):\t(?<message>.+)/, PMD),
  ],
};

export const spotbugs: Reader = {
  name: 'spotbugs',
  title: 'SpotBugs',
  rules: [
    messageRule(
      '.java:[line',
      untagged(
        /^(?:(?:High|Medium|Low): |[HML] [A-Z] (?<short>\w+):? )?(?<message>.{1,1500}?) [Aa]t (?<path>\w+\.java):\[lines? (?<line>\d+)[^\]]{0,12}\](?:.* (?<code>[A-Z][A-Z\d_]+)$)?/,
      ),
      (hit, { at, code, message }, { short }) =>
        closesWith(hit, SPOTBUGS_FAILED)
          ? SPOTBUGS(hit, { at, code: code ?? short, message: message.split(' [', 1).join('') })
          : undefined,
    ),
  ],
};

export const ktlint: Reader = {
  name: 'ktlint',
  title: 'ktlint',
  rules: [
    messageRule(
      ['.kt:', '.kts:'],
      untagged(/^(?![ew]: )(?<path>\S.{0,400}?\.kts?):(?<line>\d+):(?<column>\d+):? (?<message>.+)/),
      (hit, { at, message: text }) => {
        const { message = text, code } = /^(?<message>.+) \((?<code>(?:[a-z-]+:)?[a-z-]+)\)$/.exec(text)?.groups ?? {};
        if (!code && !closesWith(hit, /KtLint found code style violations/)) return undefined;
        return KTLINT(hit, { at, code, message, fixable: !text.includes('cannot be auto-corrected'), fixesSome: true });
      },
    ),
  ],
};

export const detekt: Reader = {
  name: 'detekt',
  title: 'detekt',
  rules: [
    messageRule(
      ['.kt:', '.kts:'],
      untagged(
        /^(?!w: )(?:e: )?(?<path>\S.{0,400}?\.kts?):(?<line>\d+):(?<column>\d+):? (?<message>.+) \[(?<code>[A-Z]\w+)\]$/,
      ),
      DETEKT,
    ),
    messageRule(
      /^\s*(?<code>[A-Z]\w+) - (?:\d+\/\d+ - )?\[(?<message>.{1,300})\] at (?<path>\S.{0,400}?\.kts?):(?<line>\d+):(?<column>\d+)/,
      DETEKT,
    ),
  ],
};
