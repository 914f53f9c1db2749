import { code, sentence } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import { deniedPath, missingPath, missingScript } from '../common/commands.js';
import { isReport, quotedFrom } from '../common/complaints.js';
import { emptyVariables } from '../common/credentials.js';
import { anywhere, endsStep, lastWord, survivable, verdictIfLast } from '../common/ending.js';
import { after, before, findFirst, pointerIn, valueIn } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';

const UTILITY =
  /^(?:\/(?:usr\/)?bin\/)?(?<tool>cat|cp|mv|rm|ls|ln|du|wc|chmod|chown|mkdir|rmdir|touch|stat|find|grep|sed|awk|head|tail|tee|sort|diff|tar|gzip|install|strip|sha256sum|shasum|base64|jq|realpath)(?: \(child\))?: (?<message>.+)/;

const MISUSES = [
  [/^xargs: unmatched/, "Use `xargs -0` or `xargs -d '\\n'`, which take quotes as they are."],
  [
    /^sed: .{0,80}unknown option to .s/,
    'A value in the `s` command holds its delimiter: use another one, as in `s|old|new|`.',
  ],
  [/^sed: 1: /, 'On macOS, `sed -i` needs a suffix: write `sed -i.bak`, which works on Linux too.'],
  [/^mkdir: .{0,300}File exists/, 'Use `mkdir -p`.'],
  [/^ln: .{0,300}File exists/, 'Use `ln -sf`.'],
  [/^(?:cp|rm): .{0,300}(?:omitting directory|Is a directory)/, 'Add `-r`, since it is a directory.'],
  [/^base64: invalid/, 'Store the value again as the output of `base64 -w0`, and quote it in the script.'],
] as const;

/** The path in `cannot stat 'x': No such…`, `can't read x: No such…` or `x: Cannot open: No such…`. */
function pathIn(message: string): string {
  const quoted = /['‘"]([^'’"]{1,300})['’"](?::| for )/.exec(message.replace("can't", 'cannot'))?.[1];
  return quoted ?? message.replace(/^(?:can't read|error: Could not open(?: file)?) /, '').split(': ')[0] ?? message;
}

function commandNear(hit: Hit): string {
  const usage = valueIn([...before(hit, 15), ...after(hit, 5)], /^\s*[Uu]sage: +([\w./-]+)/);
  const name = /^(?!error|fatal)([\w./-]+): /i.exec(hit.line.body)?.[1] ?? usage;
  return name ? code(baseName(name)) : 'The command';
}

function optionIn(message: string): string {
  const option = /(?<![\w-])--?[a-z][\w-]{0,60}/i.exec(message)?.[0];
  return option ? code(option) : 'that argument';
}

export const utilities: Reader = {
  name: 'utilities',
  title: 'coreutils, tar, jq and usage errors',
  rules: [
    rule(
      [
        ': No such file or directory',
        ': Not a directory',
        ': Permission denied',
        ': Operation not permitted',
        ': Read-only file system',
      ],
      UTILITY,
      (hit, tool, message) => {
        const path = pathIn(message);
        // An empty path comes from an empty variable, which says more.
        if (/‘’|''/.test(message) && emptyVariables(hit.step).length > 0) return undefined;
        const meaning = /No such file|Not a directory/.test(message) ? missingPath(tool, path) : deniedPath(path);
        return { ...meaning, strength: verdictIfLast(hit, 4) };
      },
    ),
    anywhere(
      [
        'EACCES: permission denied',
        '[Errno 13] Permission denied',
        'EPERM: operation not permitted',
        ': permission denied',
      ],
      /(?:(?:permission denied|not permitted), \w+|\] Permission denied:) '(?<quoted>[^']+)'|\b(?:open|mkdir) (?<bare>\/[^\s:]+): permission denied/,
      ({ captures }) => deniedPath(captures.join('')),
    ),
    survivable(
      ["can't open file '", 'Could not open input file: ', "Can't open perl script", '(LoadError)'],
      /: can't open file '(?<python>[^']+)': \[Errno 2\]|^Could not open input file: (?<php>.+)|^Can't open perl script "(?<perl>[^"]+)"|^ruby: No such file or directory -- (?<ruby>\S+)/,
      (hit) => missingScript(hit.captures.join('')),
    ),
    survivable(
      /^(?<unzip>unzip): +cannot find or open (?<archive>[^,]+)|^(?<zip>zip) error: Nothing to do! \((?:try: )?(?<files>[^)]+)/,
      (hit) => {
        const [tool = '', path = ''] = hit.captures.filter(Boolean);
        return missingPath(tool, path);
      },
    ),
    rule(
      [
        'not in gzip format',
        'does not look like a tar archive',
        'End-of-central-directory signature not found',
        'Unrecognized archive format',
        'File format not recognized',
        'Unexpected EOF in archive',
        'gzip: stdin: unexpected end of file',
        'Error on ZipFile',
      ],
      (hit) => ({
        subtype: 'download_failed',
        strength: verdictIfLast(hit, 8),
        cause: `The file being unpacked is not a whole archive (${code(hit.line.body)}). A download was cut short, or saved an error page in its place.`,
        fix: 'Check that the address still serves the archive, and download with `curl --fail --location --retry 3` so that a bad answer stops there.',
        transient: /EOF|end of file|ZipFile/.test(hit.line.body) && hit.step.kind === 'action',
      }),
    ),
    rule(/^\w+: WARNING: \d+ computed checksums? did NOT match/, (hit) => {
      const file = findFirst([...before(hit, 20), ...after(hit, 3)], /^(\S+): FAILED$/);
      return {
        subtype: 'checksum_mismatch',
        cause: `${file ? code(file.captures[0]) : 'A file'} does not have the checksum that the script expects.`,
        fix: 'If its version changed, take the new checksum from the publisher. Otherwise find out why the file differs before you trust it.',
        evidence: [file?.line, hit.line],
      };
    }),
    survivable(
      ['jq: error', 'parse error: '],
      /^jq: (?:parse )?error(?: \(at [^)]*\))?: (?!Could not open)(?<message>.+)|^parse error: (?<parseError>.+ at line \d+, column \d+)$/,
      (hit) => {
        const message = hit.captures.join('');
        const inFilter = /syntax error|is not defined/.test(message);
        return {
          subtype: inFilter ? 'shell_syntax' : 'invalid_input',
          cause: `\`jq\` ${inFilter ? 'could not compile its filter' : 'did not get the JSON that its filter expects'}: ${sentence(message)}`,
          fix: inFilter
            ? 'Correct the filter, and pass values in with `--arg` rather than pasting them into it.'
            : 'Print what is piped into `jq`: the command before it probably returned an error or nothing.',
        };
      },
    ),
    rule(
      [
        'sed: -e expression',
        'sed: 1: ',
        'xargs: unmatched',
        'base64: invalid input',
        'missing operand',
        'missing destination file',
        ': File exists',
        'omitting directory',
        ': Is a directory',
        ': invalid date',
        'are the same file',
        'create an empty archive',
      ],
      /^(?<tool>sed|xargs|base64|cp|mv|rm|ln|mkdir|chmod|cat|dirname|basename|date|tar): (?<message>.+)/,
      (hit, tool, message) => ({
        subtype: tool === 'sed' || tool === 'xargs' ? 'shell_syntax' : 'invalid_input',
        strength: verdictIfLast(hit, 4),
        cause: `${code(tool)} rejected what it was given: ${sentence(message)}`,
        fix: MISUSES.find(([pattern]) => pattern.test(`${tool}: ${message}`))?.[1],
        next: `Print the call of ${code(tool)} with \`set -x\`: a value in it is probably empty, or holds quotes or spaces.`,
      }),
    ),
    survivable(
      [
        'nrecognized argument',
        'nrecognized option',
        'nknown option',
        'nknown flag',
        'unknown shorthand flag',
        'nknown argument',
        'nvalid option',
        'illegal option',
        'o such option',
        'unexpected argument',
        'flag provided but not defined',
        'unknown command',
        'No such command',
        'invalid choice: ',
        'Found argument ',
      ],
      /^(?:.{1,80} error=|(?:[\w./ -]{1,60}: ){0,2})(Found argument '.*|(?:(?:unrecognized|unknown|invalid|illegal|no such|unexpected) (?:shorthand )?(?:argument|option|flag|command)s?:? ['"`‘-]|(?:unrecognized|unknown) arguments?: |flag provided but not defined|argument \S+ invalid choice).*)/i,
      (hit, message) =>
        /warn/i.test(hit.line.body) || !endsStep(hit, 60) || findFirst(after(hit, 6), /^Usage: rustup-init/)
          ? undefined
          : {
              subtype: 'invalid_input',
              cause: `${commandNear(hit)} rejected its arguments: ${sentence(message)}`,
              fix: `Replace ${optionIn(message)} with one that the installed version lists under \`--help\`, or install the version or plugin that has it.`,
            },
    ),
    survivable(
      [
        'arguments are required: ',
        'expected one argument',
        'requires an argument',
        'flag needs an argument',
        'Error: Missing option',
        'Error: Missing argument',
        'required flag(s)',
        'a value is required for',
        'Missing required argument',
        '" requires exactly ',
        "' requires 1 argument",
        ' arg(s), received ',
      ],
      (hit) =>
        isReport(hit.line) && endsStep(hit, 60)
          ? {
              subtype: 'missing_input',
              cause: `${commandNear(hit)} was not called with the values that it needs: ${sentence(hit.line.body.replace(/^.{0,80}?error: /i, ''))}`,
              fix: 'Pass the value. If it comes from a variable or a `${{ }}` expression, that was empty in this run.',
            }
          : undefined,
    ),
    lastWord(
      [
        'did not find expected ',
        'could not find expected ',
        'mapping values are not allowed',
        'cannot start any token',
        'bad indentation of a',
      ],
      (hit) => {
        const pointer = pointerIn(
          [hit.line, ...after(hit, 2)],
          /(?<path>[\w./-]{1,200}\.ya?ml)\b.{0,120}?\bline (?<line>\d+)/,
        );
        return {
          subtype: 'syntax',
          cause: `A YAML file could not be parsed: ${quotedFrom(hit.line)}`,
          fix: 'Correct the indentation at or just above that line, and quote any value that holds a colon or starts with a symbol.',
          places: [pointer?.at],
        };
      },
    ),
    lastWord('No such file or directory (os error 2)', /^\s+No such/, (hit) => {
      const failed = findFirst(before(hit, 4), /^Error: .{0,80}?[`'"]([^`'"]+)[`'"]/);
      return failed && { ...missingPath(hit.step.title, failed.captures[0]), evidence: [failed.line, hit.line] };
    }),
    rule(/([\w.+-]{1,60}): Argument list too long$/, (hit) => ({
      subtype: 'invalid_input',
      strength: verdictIfLast(hit, 4),
      cause: `${code(hit.captures[0])} could not start, because its arguments or environment are too large. Linux allows 128 KiB for one argument.`,
      fix: 'Pass the large value in a file or on standard input, as with `jq --rawfile`, and a long list of files through `xargs`.',
    })),
  ],
};
