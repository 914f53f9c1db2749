import { code, sentence } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import type { Explanation } from '../../model/finding.js';
import { after, before, capture, findAll, place } from '../lines.js';
import type { Reader } from '../reader.js';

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

function explain(kind: string, message: string, file: string): Explanation {
  if (kind === 'Parse' || message.startsWith('Uncaught ParseError')) {
    return {
      subtype: 'syntax',
      cause: `PHP cannot parse ${file}: ${sentence(message)}`,
      fix: `Correct the syntax at or just before the marked line of ${file}. If it is newer syntax, check the job's PHP version.`,
    };
  }
  const limit = capture(/^Allowed memory size of (\d{1,19}) bytes/, message)?.[0];
  if (limit) {
    return {
      subtype: 'out_of_memory',
      cause: `PHP reached its memory limit of ${Math.round(Number(limit) / 2 ** 20)} MB in ${file}.`,
      fix: 'Raise `memory_limit` for this step, or find the loop or data that keeps growing.',
    };
  }
  if (/Failed opening required '[^']*vendor\/autoload\.php/.test(message)) {
    return {
      subtype: 'module_not_found',
      cause: `${file} loads \`vendor/autoload.php\`, but the dependencies are not installed.`,
      fix: 'Run `composer install` before this step, in the same directory.',
    };
  }
  const missing = capture(/(?:Class|Interface|Trait) ["']([^"']+)["'] not found/, message)?.[0];
  if (missing?.startsWith('PHPUnit_')) {
    return {
      subtype: 'api_incompatible',
      cause: `${file} uses ${code(missing)}, a name that PHPUnit dropped in version 6.`,
      fix: `Use ${code(missing.replaceAll('_', '\\'))}, or run the PHPUnit that \`composer.json\` requires, as \`vendor/bin/phpunit\`.`,
    };
  }
  if (missing) {
    return {
      subtype: 'module_not_found',
      cause: `${file} uses ${code(missing)}, which the autoloader cannot find.`,
      fix: `Install the package or extension that provides ${code(missing)}, or make its namespace and file name match the autoload rules.`,
    };
  }
  const called = capture(/Call to undefined function (?:\w+\\){0,20}(\w+)/, message)?.[0] ?? '';
  const [, extension] = [...EXTENSIONS].find(([prefix]) => called.startsWith(prefix)) ?? [];
  if (extension) {
    return {
      subtype: 'system_library',
      cause: `${file} calls ${code(called)}, and PHP's ${code(extension)} extension is not loaded.`,
      fix: `Install ${code(extension)} before this step, for example under \`extensions\` of \`shivammathur/setup-php\`.`,
    };
  }
  if (/^Declaration of .{1,1000} must be compatible with/.test(message)) {
    return {
      subtype: 'api_incompatible',
      cause: sentence(message, 400),
      fix: `Match the parent's signature in ${file}, or use a version of the parent's package that it fits.`,
    };
  }
  const required = capture(/Failed opening required '([^']+)'/, message)?.[0];
  return {
    subtype: 'uncaught_exception',
    cause: `PHP stopped in ${file}: ${sentence(message)}`,
    fix: required
      ? `Correct the path ${code(required)}, or commit or generate that file. Letter case matters on Linux.`
      : `Fix what raises the error at the marked line of ${file}, or handle it there.`,
  };
}

export const php: Reader = {
  name: 'php',
  title: 'PHP fatal and parse errors',
  rules: [
    {
      cue: ['Fatal error: ', 'Parse error: '],
      pattern: /(Fatal|Parse) error: +(\S.*) in (\S+\.(?:php|phar|inc|phtml)|\S+\/bin\/[\w-]+)(?: on line |:)(\d+)$/,
      read(hit) {
        const [kind, message, path, line] = hit.captures;
        // In a test's diff, the error is that test's output.
        if (/^\d+[+-] /.test(hit.line.body)) return undefined;
        // With errors both logged and displayed, PHP prints each twice.
        if (
          !hit.line.body.includes('PHP ') &&
          before(hit, 60).some(({ body }) => body.includes(`PHP ${kind} error:  ${message}`))
        )
          return undefined;
        const trace = after(hit, 40, /^(?!#\d|Stack trace:| {2}thrown in|PHP )/);
        const callers = findAll(trace, /^#\d+ (\S+)\((\d+)\)/).map(({ captures }) => place(captures[0], captures[1]));
        return {
          ...explain(kind, message, code(baseName(path))),
          strength: 'verdict',
          block: [hit.line, ...trace],
          places: [place(path, line), ...callers],
        };
      },
    },
    {
      // A test runner caught the error, and its reader takes this meaning over.
      cue: ['\nError: Class ', '\nError: Call to undefined function '],
      read({ line }) {
        const meaning = explain('Fatal', line.body, 'The code');
        return meaning.subtype === 'uncaught_exception' ? undefined : { ...meaning, strength: 'clue' };
      },
    },
    {
      cue: 'Your Composer dependencies require a PHP version',
      pattern: /require a PHP version "([^"]+)"\. You are running ([\d.]*\d)/,
      read: ({ captures: [required, running] }) => ({
        subtype: 'runtime_version',
        strength: 'verdict',
        cause: `The installed dependencies need PHP ${code(required)}, but the job runs ${running}.`,
        fix: `Run a PHP version that satisfies ${code(required)}.`,
        remedy: { kind: 'runtime-too-old', runtime: 'php', required },
      }),
    },
  ],
};
