import type { LogLine } from '../../model/log.js';

/** What a line's own words say about it. `weights.ts` holds what each sign is worth. */
export const WORDING = {
  // How tools state a failure.
  compilerError: /^\S+[:(]\d+(?:[:,]\d+)?\)?:? (?:fatal )?error\b/i,
  exception: /^\W{0,8}(?:[\w$]+[.:\\]{1,2}){0,12}[A-Z]\w*(?:Error|Exception)\b:? \S/,
  opensWithError: /^\W{0,8}(?:fatal|panic|error|err)\b/i,
  errorThenMessage: /(?:error|exception|fatal|failure|reason|failed)\]?: {0,4}\S/i,
  opensWithFail: /^\W{0,8}(?:fail(?:ed|ure)?|not ok)\b\W{0,4}\w/i,
  endsWithFail: /\S[\s.]{1,80}\W{0,2}(?:FAIL(?:ED)?|ERROR|Failed)\W{0,4}(?:\(\S{1,12}\))?$/,
  cross: /[✗✘✕✖❌×⨯]|\(X\)/u,
  numberedItem: /^\s*\d{1,3}\) \S/,
  opensWithPlace: /^\W{0,8}\S{1,200}\.\w+(?::\d|\(\d)|^\s*\d+:\d+\s/,
  holdsPlace: /\.[a-z]{1,5}:\d|\bline \d/i,
  cannot: /\b(?:could ?n[o']t|cannot|can't|unable to|failed to)\b/i,
  absent:
    /\b(?:no such|not found|does ?n[o']t exist|missing|undefined|unknown|unrecognized|not (?:\w+ )?(?:installed|available|defined|supported))\b|\bno \w+ found/i,
  refused: /\b(?:denied|refused|unauthori[sz]ed|forbidden|rejected)\b/i,
  overran: /\btimed? ?out\b|\bexceed(?:ed|s)\b|no output has been/i,
  invalid: /\b(?:invalid|illegal|unexpected|violation|mismatch|incorrect|wrong|conflict|broken|differs?|duplicate)\b/i,
  comparison: /\b(?:expected|assert\w*|actual|but (?:got|was)|got:)/i,
  crash: /[Ss]egmentation fault|core dumped|\bSIG[A-Z]{3}|[Oo]ut of memory|\bKilled\b/,
  errorCode: /\b[A-Z]{1,4}\d{3,5}\b/,
  causedBy: /caused by/i,
  failWord: /\bfail(?:ed|ures?|s|ing)?\b/i,
  demand: /\b(?:must|should|please|required?s?)\b/i,
  /** As a word of its own, and not as part of a name or a path. */
  plainComplaint:
    /(?<![\w/.\\-])(?:errors?|fail\w{0,4}|fatal|exception|not?|cannot|can't|unable|expected|invalid|missing|unknown|undefined)(?![\w/\\-]|\.\w)|[a-z](?:Error|Exception)\b/i,
  levelTag: /^\[\w{1,12}\]/,
  bullet: /^\s*(?:\[\w{1,12}\]\s*)?(?:[*•-]|\d{1,3}\.) \S/,

  // What only says that something else failed.
  exitStatus:
    /\bexit(?:ed)?(?: with)?(?: non-zero)?(?: exit)?(?: code| status)?:? \(?-?\d|non-?zero|\*\*\* .{0,200}Error \d|recipe for target/i,
  wrapperFailed:
    /\b(?:command|build|job|task|step|script|process|tests?|execution|compilation|run) (?:has )?(?:failed|failure)\b|^npm (?:ERR!|error)/i,
  advice:
    /\b(?:see|check) (?:the )?(?:above|below|logs?|output)|\bfor (?:more )?(?:details|information|help)|\bre-?run\b|\bhelp\b|https?:\/\/\S+$/i,
  tally:
    /\b\d+ (?:errors?|failures?|failed|failing|problems?|tests?|passed|examples?)\b|\b(?:errors|failures|failed|tests)[:=] {0,8}\d/i,
  nothingFailed: /\b(?:0|no) (?:errors?|failures?|failed|problems?|issues)\b|\b(?:errors|failures|failed)[:=] ?0\b/i,

  // What is no failure at all.
  warning: /warn(?:ing)?s?\b|deprecat/i,
  aside: /\b(?:note|notice|hint|info|debug|trace)\b/i,
  carriedOn:
    /\b(?:ignor(?:ed|ing)|skip(?:ped|ping)?|retrying|falling back|continuing|expected failure|xfail|pending)\b/i,
  skipped: /^\W{0,8}(?:SKIP|TODO|PENDING)|\bXFAIL\b|# (?:SKIP|TODO)/i,
  testTitle:
    /^\W{0,16}(?:should|it |test|when|does|can |handles|returns|throws|fails)|\b(?:should|it) (?:not )?(?:fail|throw|error|reject|raise)/i,
  unfinished: /\.{3}$/,
  inDependency: /node_modules|site-packages|\/gems\/|\/usr\/|\.cargo|\.m2/,
  passed: /^\W{0,8}(?:ok|pass(?:ed)?)\b|[✓✔√]|\b(?:ok|passed|pass|success\w*|done)\W{0,3}(?:\[ *\d+%\])?$/i,
  progress: /^\W{0,8}(?:[A-Z][a-z]+ing|checking)\b|\d%|\b\d+(?:\.\d+)? ?(?:ms|s|[kKM]i?B)\b/,
  frame: /^\s+(?:at|from|File) |^\s*#\d+ /,
  echoedCommand: /^\++ ?[a-z[]|^\$ |^\[command\]|^> \S+@\d|\s-{1,2}[a-zA-Z][\w=-]{0,40} -/,
  sourceCode: /^\s*\d+ +\||[;{]$|^\s*(?:if|return|def|function|raise|throw)\b/,
  timestamped: /^\W{0,2}(?:\d{4}[-/]\d\d[-/]\d\d|\d\d:\d\d:\d\d)/,
  diffHeader: /^(?:diff --git|@@ -\d|--- \S+$)/,
  indented: /^(?: {2}|\t)/,
  deeplyIndented: /^(?: {8}|\t\t)/,
  heading: /:$/,
  fragment: /^(?!(?:[\W_]{0,300}[^\W_]){12})/,
  brief: /^(?!(?:[\W_]{0,300}[^\W_]){24})/,
  fewWords: /^\W{0,80}(?:\w{1,60}\W{0,80})?(?:\b\w{1,60}\W{0,80})?$/,
  veryLong: /^.{250}/,
} as const;

/** A line with none of this is weighed only when it is among the step's last. */
export const SUSPECT =
  /err|fail|exceed|fatal|exception|panic|abort|not |n't|no |cannot|unable|denied|invalid|illegal|missing|expected|assert|unknown|undefined|refused|timed? ?out|violation|fault|kill|wrong|must|should|found:|[✗✘✕✖❌×⨯]|\.\w+[:(]\d|^\s*\d+(?:\)|:\d+) |^diff /i;

/** A line that raises the alarm, which makes its neighbours likelier to explain it. */
export const ALARM =
  /\b(?:errors?|fail(?:ed|ures?)?|fatal|exception|panic|not ok)\b|[a-z](?:Error|Exception)\b|[✗✘✕✖❌×⨯]/i;

export type WordingSign = keyof typeof WORDING;

/** The forms in which a tool names a test that failed, and those in which it announces any error. */
export const FAILED_TEST_SIGNS: readonly WordingSign[] = ['opensWithFail', 'endsWithFail', 'cross'];
export const ERROR_SIGNS: readonly WordingSign[] = [
  ...FAILED_TEST_SIGNS,
  'compilerError',
  'exception',
  'opensWithError',
  'errorThenMessage',
];

/** The title of a closing list, such as `Failures:`. */
export const FAILURE_LIST =
  /^\W{0,40}(?:\w{1,8}\] )?(?:\d{1,6} )?(?:test )?(?:fail(?:ures?|ed|ing)(?: (?:tests?|examples|specs?|scenarios))?|errors?|issues|problems|offenses|the following \w{1,20} failed)(?: summary)?\W{0,40}$/i;

const EXIT_REPORT = /^Process completed with exit code|^(?:The command ".*|.*)" (?:failed and )?exited with \d/;

/** The CI system's own closing line, which is never the cause. */
export function isExitReport({ body, level }: LogLine): boolean {
  return level === 'error' && EXIT_REPORT.test(body);
}
