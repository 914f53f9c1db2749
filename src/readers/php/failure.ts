// What PHP and its test runners say of an error.
import { unique } from '../../base/lists.js';
import { code } from '../../base/prose.js';
import type { Thrown } from '../../model/facts/exception.js';
import type { Fact } from '../../model/finding.js';
import type { LogLine } from '../../model/log.js';
import type { Place } from '../../model/place.js';
import { needsRuntime, unmet } from '../common/dependencies.js';
import { comparisonIn, diffIn, framesIn, type Account } from '../common/failures.js';
import { capture, findFirst, linesLike, nonBlank, place } from '../lines.js';

/** The extensions that a PHP build often lacks, by how their functions' names start. */
const EXTENSIONS = new Map([
  ['mb_', 'mbstring'],
  ['image', 'gd'],
  ['curl_', 'curl'],
  ['gmp_', 'gmp'],
  ['simplexml_', 'simplexml'],
  ['mysqli_', 'mysqli'],
  ['pg_', 'pgsql'],
  ['pcntl_', 'pcntl'],
  ['sodium_', 'sodium'],
]);

const THROWN = /^[ │├]*(?:Uncaught |Next )?(?<type>(?:\w+\\){0,20}\w*(?:Exception|Error)): (?<message>.*)/;
export const FRAME = /^ *(?:at |\d+ +|│ )?(?<path>(?:[A-Z]:)?[^\s:]+\.phpt?):(?<line>\d+)$/;

/** What lies behind an error, where its message shows that. */
export function phpProblem(message: string): Fact | undefined {
  const limit = capture(/^Allowed memory size of (\d{1,19}) bytes/, message)?.[0];
  if (limit) {
    return {
      subtype: 'out_of_memory',
      cause: `PHP reached its memory limit of ${Math.round(Number(limit) / 2 ** 20)} MB.`,
      fix: 'Raise `memory_limit` for this step, or find the loop or data that keeps growing.',
    };
  }
  if (/Failed opening required '[^']*vendor\/autoload\.php/.test(message))
    return unmet('module_not_found', 'vendor/autoload.php', { manager: 'composer', qualifier: 'not_installed' });
  const [wanted, found] =
    capture(/require a PHP version "(?<wanted>[^"]+)"\. You are running (?<found>[\d.]*\d)/, message) ?? [];
  if (wanted) return needsRuntime('php', wanted, { found });
  const missing = capture(/(?:Class|Interface|Trait) ["']([^"']+)["'] not found/, message)?.[0];
  if (missing?.startsWith('PHPUnit_')) {
    return {
      subtype: 'api_incompatible',
      subjects: [missing],
      cause: `The code uses ${code(missing)}, a name that PHPUnit dropped in version 6.`,
      fix: `Use ${code(missing.replaceAll('_', '\\'))}, or run the PHPUnit that \`composer.json\` requires, as \`vendor/bin/phpunit\`.`,
    };
  }
  if (missing) {
    return {
      subtype: 'module_not_found',
      subjects: [missing],
      cause: `The code uses ${code(missing)}, which the autoloader cannot find.`,
      fix: `Install the package or extension that provides ${code(missing)}, or make its namespace and file name match the autoload rules.`,
    };
  }
  const called = capture(/Call to undefined function (?:\w+\\){0,20}(\w+)/, message)?.[0] ?? '';
  const [, extension] = [...EXTENSIONS].find(([prefix]) => called.startsWith(prefix)) ?? [];
  if (extension) {
    return {
      subtype: 'system_library',
      subjects: [extension],
      cause: `The code calls ${code(called)}, and PHP's ${code(extension)} extension is not loaded.`,
      fix: `Install ${code(extension)} before this step, for example under \`extensions\` of \`shivammathur/setup-php\`.`,
    };
  }
  return undefined;
}

/** PHP names, with each place in a stack, the function that was called there. */
export function readThrown(text: string, trace: readonly LogLine[], at?: Place): Thrown {
  const [type, said = text] = capture(THROWN, text) ?? [];
  const [message = said, path, line] = capture(/^(?<message>.*) in (?<path>\S+\.php):(?<line>\d+)$/, said) ?? [];
  const calls = framesIn(trace, /^#\d+ (?<path>\S+)\((?<line>\d+)\): (?<name>[^(]*)/);
  const first = path ? place(path, line) : at;
  // An error inside a built-in function has the place of its call.
  const callers = calls[0]?.line === first?.line ? calls.slice(1) : calls;
  const places = [first, ...callers].filter((each) => each !== undefined);
  const frames =
    calls.length > 0 || at
      ? places.map((each, index) => ({ ...each, name: callers[index]?.name }))
      : framesIn(trace, FRAME);
  return { type, message, frames };
}

export function phpFailure(report: readonly LogLine[], threw = false): Account {
  const end = report.findIndex(({ body }) => FRAME.test(body));
  const text = nonBlank(end < 0 ? report : report.slice(0, end));
  const [first] = text;
  // Laravel adds the exception behind a response that a test did not expect.
  const behind = text.find((_, index) => text[index - 1]?.body.includes('exception occurred during the last request'));
  const error = behind ?? (threw || THROWN.test(first?.body ?? '') ? first : undefined);
  if (error) {
    const thrown = readThrown(error.body.replace(/^[ │├]+/, ''), report);
    return {
      ending: 'test_error',
      thrown,
      because: phpProblem(thrown.message),
      evidence: [error, first],
      places: framesIn(report, FRAME),
    };
  }
  const asserted = text.find(({ body }) => body.includes('Failed asserting'));
  const message = unique([first, asserted])
    .map((each) => each?.body.replace(/^[ │├]+/, '') ?? '')
    .join(' ')
    .trim();
  const changes = linesLike(text, /^ *[-+](?![-+]{2} )/, 4);
  const comparison =
    comparisonIn(
      asserted?.body ?? '',
      /asserting that (?<actual>.+) (?:matches expected|is identical to) (?<expected>.+)\.$/,
    ) ??
    (findFirst(text, /^--- Expected/) && diffIn(text));
  return {
    ending: 'assertion',
    comparison,
    message: comparison && (first === asserted ? '' : first?.body.trim()),
    thrown: { message, frames: framesIn(report, FRAME) },
    evidence: [first, asserted, ...changes],
  };
}
