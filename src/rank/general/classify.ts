import type { LogLine, Step } from '../../model/log.js';
import { workOf } from '../../model/script.js';
import { nonBlank } from '../../readers/lines.js';
import type { Subtype } from '../../schema/taxonomy.js';
import { ALARM, SUSPECT, WORDING } from './wording.js';

type Table = readonly (readonly [RegExp, Subtype])[];

/** What a message says of its own cause, most telling first. */
const BY_MESSAGE: Table = [
  [
    /(?:\b|_)(?:secrets?|token|api[ _-]?key|credentials?)\b.{0,40}\b(?:not set|missing|required|empty|not (?:provided|found|configured|supplied))|\b(?:no|missing|unable to locate) (?:\w{1,20} )?(?:token|api key|credentials)\b/i,
    'secret_unset',
  ],
  [
    /\benv(?:ironment)? var.{0,60}\b(?:not set|missing|required|empty|undefined)|\brequired variable\b/i,
    'variable_unset',
  ],
  [/\b[A-Z]{2,30}_[A-Z_]{2,60}\W{0,2} (?:is not set|is (?:required|missing|empty)|must be set)/, 'variable_unset'],
  [
    /\b(?:unauthori[sz]ed|forbidden(?! ['"`a-z])|(?:permission|access)[ _]denied|not (?:authori[sz]ed|accessible)|authentication failed|must grant|insufficient (?:permission|scope|privilege)s?|(?:bad|invalid|incorrect) (?:credentials|token|api key))\b|(?:status|code|error|HTTP)\W{1,3}40[13]\b/i,
    'bad_credentials',
  ],
  [/(?:status|code|error|HTTP|with|got)\W{1,3}50[0234]\b|bad gateway|service unavailable/i, 'server_error'],
  [/\brate.?limit|too many requests/i, 'rate_limit'],
  [
    /\b(?:failed to|could not|unable to) (?:download|fetch|connect)|\bconnection (?:reset|refused|timed out)|\bE(?:TIMEDOUT|CONNRESET)\b/i,
    'download_failed',
  ],
  [/no space left/i, 'disk_full'],
  [/out of memory/i, 'out_of_memory'],
  [/(?:\block ?file\b|\.lock\b|-lock\.).{0,80}\b(?:date|sync|outdated|changed|update|frozen)/i, 'lockfile_out_of_date'],
  [
    /\b(?:in)?compatible (?:versions?|with)|version (?:solving|conflict)|conflicting dependenc|no solution found|\bdowngrade\b|requires .{0,40}\bversion\b|\bversion\b.{0,80}\b(?:not found|unsupported|not supported|(?:lower|older|newer) than|too (?:old|new))|\bno longer supported/i,
    'resolution_conflict',
  ],
  [/command not found|\bnot installed\b|not recognized as .{0,30}cmdlet/i, 'command_not_found'],
  [
    /\b(?:(?:could ?n[o']t|cannot|can't|unable to|failed to) (?:find|locate|load|resolve) (?:\w{1,12} )?|no (?:such )?)(?:module|package|gem|class|tool|artifact|librar(?:y|ies)|dependenc(?:y|ies)|plugin)\b|\b(?:module|package|artifact|library|dependency)\b.{0,60}\bnot (?:be )?found/i,
    'module_not_found',
  ],
  [/\b(?:out of date|not up.to.date|outdated|regenerate|uncommitted)\b|\band commit\b/i, 'stale_generated_files'],
  [/\b(?:broken|dead) (?:links?|anchors?)\b|\blink(?:s|ing) to\b/i, 'broken_links'],
  [/\b(?:not (?:properly |correctly )?|re)formatted\b|\b(?:formatting|whitespace|reformat|code style)\b/i, 'format'],
  [/(?<!(?:to detect|to download) )\bvulnerabilit|\b(?:CVE|GHSA)-\w/i, 'security_audit'],
  [/\bcoverage\b.{0,80}\b(?:threshold|less than|below|not (?:been )?met)/i, 'coverage_threshold'],
  [/\b(?:syntax|parse) ?error|\bunexpected (?:token|eof|end of)/i, 'syntax'],
  [
    /\b(?:undefined|unbound|undeclared|unresolved|unknown) (?:variable|value|symbol|function|identifier|reference|type|external)|(?:find|resolve) symbol|type mismatch|not assignable|\bcompil(?:e|ation) ?(?:error|fail)|could not compile/i,
    'compile',
  ],
  [/(?<![a-z_])assert(?!_[a-z]+_)|\bexpect\(|\bcheck\b.{0,80}(?:has failed|not correct)/i, 'assertion'],
];

/** A tool that rejects what it was given, where nothing says more. */
const BAD_INPUT =
  /\b(?:invalid|unknown|unrecognized|unsupported|unexpected|missing|required) (?:option|argument|flag|input|parameter)|\b(?:input|option|argument|parameter)s?\b.{0,40}\b(?:required|invalid|must be)|\bdoes not (?:currently )?support\b/i;
/** An action works on what its inputs name. */
const NOT_THERE =
  /\bnot (?:be |been )?(?:found|resolved)|\bdoes not exist|\b(?:unable to|could not|cannot) (?:find|resolve)/i;

/** Forms that say more than the step's command does. */
const BY_FORM: Table = [
  [WORDING.compilerError, 'compile'],
  [/^\S+\.\w+:\d+:\d+:? \S|^\d+:\d+\s/, 'lint'],
  [/^\W{0,8}(?:FAIL|not ok)\b|\bexpected\b.{0,200}\b(?:got|actual|but)\b/i, 'assertion'],
  [/\b(?:changelog|(?:PR|pull request) (?:title|label)|sign-?off|licen[cs]e header|commit message)\b/i, 'policy_check'],
];

/** What the commands that a step runs say of the kind of work that failed. Its name, or an action's, proves nothing. */
const BY_COMMAND: Table = [
  [/(?:\b|_)(?:fmt|format|prettier|style)/i, 'format'],
  [/lint|spell|typos|pre-commit/i, 'lint'],
  [/type-?check|check-?types/i, 'type_check'],
  [/(?:\b|_)(?:tests?|specs?|e2e)(?:\b|_)/i, 'assertion'],
  [/(?:^|[\s:/])docs?(?:$|[\s:@-])/i, 'docs_build'],
];

/** The last resort. A script that states what is wrong with the project, and stops, is a check that said no. */
const BY_HINT: Table = [
  [/[\w)] FAILED$/, 'assertion'],
  [/^(?:\[[\w:]{1,20}\] {1,3}){0,2}\S+\.\w+:\[?\d|\bshould be ["'`]/, 'lint'],
  [
    /\bno such file|(?:\b(?:file|path|directory)\b.{0,100}|\w\.\w{2,5}\W{0,2}) (?:not found|does not exist)/i,
    'wrong_path',
  ],
  [/\btimed? ?out\b/i, 'timeout'],
  [/[a-z](?:Error|Exception)\b|^panic: /, 'uncaught_exception'],
  [/\b(?:HTTP|API)\b|\bstatus(?: code)?\W{1,3}\d{3}\b/, 'api_error'],
  [/\b(?:missing|must|should|duplicate|not allowed|exceeded|does not match|no changes|labels?)\b/i, 'policy_check'],
];
const STATES_ERROR = /^\W{0,8}(?:[\w.-]{1,30}:? )?(?:error|fatal)\b\W{1,8}\w/i;
const OPENING_CHARS = 12;
const LAST_WORDS = 4;
const CHECKING_STEP = /(?:\b|_)(?:check(?!out)|verify|validate|enforce)/i;

/** The likeliest subtype for a message that no reader knows. The lines after it may finish what it began to say. */
export function classify(message: string, [line, ...following]: readonly [LogLine, ...LogLine[]], step: Step): Subtype {
  const firstMatch = (table: Table, text: string) => table.find(([pattern]) => pattern.test(text.slice(0, 300)))?.[1];
  // In a log that breaks off, an ordinary line proves nothing about the kind of work that was going on.
  const work =
    (step.exitCode !== undefined && SUSPECT.test(message)) || ALARM.test(message) ? workOf(step).join(' ') : '';
  return (
    firstMatch(BY_MESSAGE, message) ??
    firstMatch(BY_FORM, message) ??
    (BAD_INPUT.test(message) ? 'invalid_input' : undefined) ??
    firstMatch(BY_COMMAND, work) ??
    firstMatch(BY_HINT, message) ??
    following
      .map(({ body }) => (WORDING.warning.test(body) ? undefined : firstMatch(BY_MESSAGE, body)))
      .find(Boolean) ??
    (step.kind === 'action' && NOT_THERE.test(message) ? 'invalid_input' : undefined) ??
    lastResort(line, step, work)
  );
}

/** An error of no known kind is still a cause, when the step is known to have failed. */
function lastResort(line: LogLine, { exitCode, lines, script }: Step, work: string): Subtype {
  // A script that prints a complaint of its own and exits is a check that said no.
  const opening = line.body.trim().slice(0, OPENING_CHARS);
  const isOwn =
    script.some((text) => /\bexit 1\b/.test(text)) &&
    script.some((text) => text.includes('echo ') && text.includes(opening));
  if (CHECKING_STEP.test(work) || (isOwn && SUSPECT.test(line.body))) return 'policy_check';
  const isLastWord = nonBlank(lines.slice(-LAST_WORDS)).includes(line);
  const states = STATES_ERROR.test(line.body)
    ? exitCode !== undefined || isLastWord
    : isLastWord && exitCode !== undefined && WORDING.plainComplaint.test(line.body);
  return line.level === 'error' || states ? 'program_error' : 'unrecognized';
}
