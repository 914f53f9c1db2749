import { code, sentence } from '../../base/prose.js';
import { checker, messageRule, type Said } from '../common/checker.js';
import { builtBy, cli } from '../common/invocation.js';
import { after, before, linesLike, placesIn, pointerIn, valueIn } from '../lines.js';
import { harmless, rule, type Hit, type Reader } from '../reader.js';
import { NATIVE_BUILD } from './linker.js';

const SOURCE = /\.(?:[ch](?:c|h|pp|xx|\+\+)?|mm?|cuh?|inc|inl|ipp|tcc|tpp|ino|cppm|ixx|s|f\d{0,2})$|\/include\//i;
const LIBRARY = /^\/(?:usr|opt|Applications|Library)\//;
const CONTEXT = /^\s*(?:\d+ )?\||^\s|^#|^$|: note: /;

const GCC = checker('The compiler', 'compile', NATIVE_BUILD);
const TIDY = checker('clang-tidy', 'lint', builtBy('clang-tidy', 'run-clang-tidy', 'make', 'cmake --build'));
const FORMAT = checker('clang-format', 'format', cli('clang-format', { check: '--dry-run --Werror', write: '-i' }));

function readError(hit: Hit, { at, message: text }: Said) {
  if (!at || !SOURCE.test(at.path)) return undefined;
  const following = after(hit, 20, /error: /);
  const end = following.findIndex(({ body }, index) => index > 1 && !CONTEXT.test(body));
  const context = end < 0 ? following : following.slice(0, end);
  const whole = text.replace(/[‘’]/g, "'");
  const { message = whole, option = '' } =
    /^(?<message>.+) \[(?<option>-W[\w=+#,-]+|[a-z][\w.,-]+)\]$/.exec(whole)?.groups ?? {};
  const said = {
    at,
    message,
    evidence: [hit.line, ...linesLike(context, /^\s.*\w|^#|: note: /, 2)],
    block: [hit.line, ...context],
  };

  if (option.includes('clang-format')) return FORMAT(hit, { at, message: '', files: [at.path], tool: 'clang-format' });
  const [check] = /^(?!clang-diagnostic-error)[a-z][\w.-]+/.exec(option) ?? [];
  if (check) return TIDY(hit, { ...said, code: check, tool: 'clang-tidy' });

  // An error inside a library's header is caused by the code that instantiates or includes it.
  const above = before(hit, 12, /error: /);
  const users = placesIn(
    [...above, ...context],
    /^(?<path>\S+):(?<line>\d+):(?<column>\d+): +(?:required from here|note: in instantiation)/,
  );
  if (LIBRARY.test(at.path))
    users.push(...placesIn(above, /^(?:In file included| {16}) from (?<path>[^\s:]+):(?<line>\d+)/));
  const warning = /^-Werror(?:=|,-W)([\w+#-]+)/.exec(option)?.[1];
  return GCC(hit, {
    ...said,
    places: [at, ...users],
    code: warning && `-W${warning}`,
    fatalBy: warning && '-Werror',
    help: valueIn(context, /: note: (.{0,200}(?:did you forget|include the header).*)/),
  });
}

export const gcc: Reader = {
  name: 'gcc',
  title: 'GCC, Clang, clang-tidy and clang-format',
  rules: [
    messageRule(
      /(?:^|\s)(?<path>[^\s:]{1,300}(?::[\\/][^\s:]{1,300})?):(?<line>\d+):(?:(?<column>\d+):)? (?:fatal )?error: (?<message>.+)/,
      readError,
    ),
    rule(
      ['internal compiler error: ', 'error: clang frontend command failed'],
      /error: (?!unexpected panic|Killed|.*\.rs:)(.+)/,
      (_, message) => ({
        subtype: 'crash',
        cause: `The C/C++ compiler itself crashed: ${sentence(message)}`,
        fix: 'Build with another compiler version. If the job emulates another architecture, update QEMU or use a native runner.',
      }),
    ),
    rule(
      [
        'error: unrecognized command',
        'error: unknown argument',
        'error: unsupported option',
        'error: unknown warning option',
        "error: invalid value '",
      ],
      /(?:cc|\+\+|clang|cc1\w*)(?:-\d+)?(?:\.exe)?: error: [^'‘]+['‘]([^'’]+)/,
      (_, option) => ({
        subtype: 'build_config',
        subjects: [option],
        cause: `The compiler does not support the option ${code(option)}.`,
        fix: `Use a compiler version that has ${code(option)}, or pass it only to compilers that do.`,
      }),
    ),
    // gfortran puts the place first, and the message under the source.
    messageRule(['\nError: ', '\nFatal Error: '], /Error: (?<message>.* at \(1\).*)/, (hit, { message }) => {
      const where = pointerIn(before(hit, 6), /^(?<path>\S+):(?<line>\d+):(?<column>\d+):$/);
      return GCC(hit, { by: 'gfortran', message, at: where?.at, evidence: [hit.line, where?.line], tool: 'gfortran' });
    }),
    harmless(/^\S+:\d+:\d+: warning: /, (hit) => after(hit, 4, /^(?! +(?:\d+ )?\|)/)),
  ],
};
