import { code, sentence } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import type { Stated } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { before, capture, findFirst, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { closesWith, tolerated } from './closing.js';
import { untagged } from './tags.js';

/** What the Maven goals and Gradle tasks of each tool are called. */
const TASKS = {
  Checkstyle: /checkstyle/i,
  PMD: /pmd/i,
  SpotBugs: /(?:spot|find)bugs/i,
  ktlint: /lint/i,
  detekt: /detekt/i,
};

interface Violation {
  tool: keyof typeof TASKS;
  rule: string;
  message: string;
  where: Place;
}

function violation(hit: Hit, { tool, rule, message, where }: Violation): Stated | undefined {
  if (tolerated(hit, TASKS[tool])) return undefined;
  const file = code(baseName(where.path));
  return {
    subtype: 'lint',
    strength: 'verdict',
    cause: `${file} breaks ${rule ? `${tool}'s ${code(rule)} rule` : `a rule of ${tool}`}: ${sentence(message)}`,
    fix: `Change ${file}${where.line ? ` at line ${where.line}` : ''} so that it passes ${rule ? code(rule) : tool}.`,
    places: [where],
  };
}

const CHECKSTYLE_FAILED =
  /You have \d+ Checkstyle violation|Failed during checkstyle|Checkstyle (?:rule violations were found|ends with)|Got \d+ errors/;

function readCheckstyle(hit: Hit, rule: string, message: string): Stated | undefined {
  const [path, line, column] = hit.captures;
  const isWarning = (text: string) => /\[WARN(?:ING)?\]|^Warning:/.test(text);
  if (!closesWith(hit, CHECKSTYLE_FAILED)) return undefined;
  // Warnings fail a build only when it is set up so, and never are the reason while there are errors too.
  if (isWarning(hit.line.body) && hit.lines.some(({ body }) => /\[ERROR\] \S+\.java:/.test(body))) return undefined;
  return violation(hit, { tool: 'Checkstyle', rule, message, where: place(path, line, column) });
}

function isInAudit(hit: Hit): boolean {
  return findFirst(before(hit, 500, /Audit done\./), /Starting audit\.\.\.$/) !== undefined;
}

export const checkstyle: Reader = {
  name: 'checkstyle',
  title: 'Checkstyle',
  rules: [
    {
      cue: ['.java:', '.properties:', '.xml:'],
      pattern: /\[(?:ERROR|WARN)\] (\S.{0,400}?):(\d+)(?::(\d+))?: (.+) \[(\w+)\]$/,
      read: (hit) => readCheckstyle(hit, hit.captures[4], hit.captures[3]),
    },
    {
      // Old versions print a compiler's format and no rule.
      cue: '.java:',
      pattern: /^(\S.{0,400}?\.java):(\d+)(?::(\d+))?: (?:error: )?(?!warning: )(.+)/,
      read: (hit) =>
        isInAudit(hit) && !/^\[/.test(hit.line.body) ? readCheckstyle(hit, '', hit.captures[3]) : undefined,
    },
    {
      cue: ['.java:[', '.java['],
      pattern: untagged(/^(\S.{0,400}?\.java):?\[(\d+)(?:[,:](\d+))?\] \([a-z]+\) (\w+): (.+)/),
      read: (hit) => readCheckstyle(hit, hit.captures[3], hit.captures[4]),
    },
  ],
};

function classFile(className: string, line: string): Place {
  const parts = className.split('$', 1).join('').split('.');
  return { ...place(`${parts.pop() ?? ''}.java`, line), within: parts.join('/') || undefined };
}

export const pmd: Reader = {
  name: 'pmd',
  title: 'PMD',
  rules: [
    {
      cue: 'PMD Failure: ',
      pattern: /PMD Failure: ([\w.$]+):(\d+) Rule:(\w+) Priority:\d (.+)/,
      read(hit) {
        const [className, line, rule, message] = hit.captures;
        return violation(hit, {
          tool: 'PMD',
          rule,
          message: message.replace(/\.\.$/, '.'),
          where: classFile(className, line),
        });
      },
    },
    {
      cue: '.java:',
      pattern: /^(\S.{0,400}?\.java):(\d+):\t(\w+):\t(.+)/,
      read(hit) {
        const [path, line, rule, message] = hit.captures;
        return violation(hit, { tool: 'PMD', rule, message, where: place(path, line) });
      },
    },
  ],
};

export const spotbugs: Reader = {
  name: 'spotbugs',
  title: 'SpotBugs',
  rules: [
    {
      cue: '.java:[line',
      pattern: untagged(
        /^(?:(?:High|Medium|Low): |[HML] [A-Z] (\w+):? )?(.{1,1500}?) [Aa]t (\w+\.java):\[lines? (\d+)[^\]]{0,12}\](?:.* ([A-Z][A-Z\d_]+)$)?/,
      ),
      read(hit) {
        const [short, message, file, line, rule] = hit.captures;
        if (
          !closesWith(
            hit,
            /failed with \d+ bugs|SpotBugs (?:ended with|violation)|(?:Spot|Find)Bugs rule violations|:spotbugs\w* FAILED/,
          )
        )
          return undefined;
        return violation(hit, {
          tool: 'SpotBugs',
          rule: rule || short,
          message: message.split(' [', 1).join(''),
          where: place(file, line),
        });
      },
    },
  ],
};

export const ktlint: Reader = {
  name: 'ktlint',
  title: 'ktlint',
  rules: [
    {
      cue: ['.kt:', '.kts:'],
      pattern: untagged(/^(?![ew]: )(\S.{0,400}?\.kts?):(\d+):(\d+):? (.+)/),
      read(hit) {
        const [path, line, column, text] = hit.captures;
        const [message = text, rule] = capture(/^(.+) \(((?:[a-z-]+:)?[a-z-]+)\)$/, text) ?? [];
        if (rule === undefined && !closesWith(hit, /KtLint found code style violations/)) return undefined;
        const command = closesWith(hit, /^BUILD FAILED/) ? './gradlew ktlintFormat' : 'ktlint --format';
        const finding = violation(hit, {
          tool: 'ktlint',
          rule: rule ?? 'style',
          message,
          where: place(path, line, column),
        });
        return !finding || text.includes('cannot be auto-corrected')
          ? finding
          : { ...finding, fix: `Run ${code(command)}, and correct by hand what it leaves.`, command };
      },
    },
  ],
};

export const detekt: Reader = {
  name: 'detekt',
  title: 'detekt',
  rules: [
    {
      cue: ['.kt:', '.kts:'],
      pattern: untagged(/^(?!w: )(?:e: )?(\S.{0,400}?\.kts?):(\d+):(\d+):? (.+) \[([A-Z]\w+)\]$/),
      read(hit) {
        const [path, line, column, message, rule] = hit.captures;
        return violation(hit, { tool: 'detekt', rule, message, where: place(path, line, column) });
      },
    },
    {
      cue: '] at ',
      pattern: /^\s*([A-Z]\w+) - (?:\d+\/\d+ - )?\[(.{1,300})\] at (\S.{0,400}?\.kts?):(\d+):(\d+)/,
      read(hit) {
        const [rule, message, path, line, column] = hit.captures;
        return violation(hit, { tool: 'detekt', rule, message, where: place(path, line, column) });
      },
    },
  ],
};
