import { code, sentence } from '../../base/prose.js';
import { after, before, capture, findFirst, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import {
  lintError,
  meaningOf,
  renamed,
  sourceError,
  undeclared,
  unformatted,
  type Meanings,
} from '../common/findings.js';
import { commandLine } from '../../base/shell.js';
import { linesLike, placesIn } from '../common/passages.js';
import { missingHeader } from './headers.js';

const SOURCE = /\.(?:[ch](?:c|h|pp|xx|\+\+)?|mm?|cuh?|inc|inl|ipp|tcc|tpp|ino|cppm|ixx|s|f\d{0,2})$|\/include\//i;
const LIBRARY = /^\/(?:usr|opt|Applications|Library)\//;
const CONTEXT = /^\s*(?:\d+ )?\||^\s|^#|^$|: note: /;

const MEANINGS: Meanings = [
  [/'([\w:]+)'.*; did you mean '([\w:]+)'\?/, ([from, to]) => renamed(from, to)],
  [
    /requires compiler and library support for the ISO C\+\+ 20(\d\d)/,
    ([year]) => ({ fix: `Compile with \`-std=c++${year}\` or later.` }),
  ],
  [/^expected |^stray |^missing terminating|^unterminated |conflict marker/, () => ({ subtype: 'syntax' })],
  [
    /^'([\w:]+)' (?:undeclared|was not declared|has not been declared|does not name a type|is not a member)/,
    ([name]) => undeclared(name),
  ],
  [
    /(?:undeclared (?:identifier|function)|unknown type name|declaration of function|member named) '(\w+)'/,
    ([name]) => undeclared(name),
  ],
  [
    /^(?:no matching (?:member )?function for call to|too (?:few|many) arguments to function) '([^']+)'/,
    ([name]) => ({ fix: `Make the arguments match a declaration of ${code(name)}.` }),
  ],
];

function readError(hit: Hit) {
  const [path, line, column, text] = hit.captures;
  if (!SOURCE.test(path)) return undefined;
  const message = text.replace(/[‘’]/g, "'");
  const at = place(path, line, column);
  const following = after(hit, 20, /error: /);
  const end = following.findIndex(({ body }, index) => index > 1 && !CONTEXT.test(body));
  const context = end < 0 ? following : following.slice(0, end);
  const details = {
    evidence: [hit.line, ...linesLike(context, /^\s.*\w|^#|: note: /, 2)],
    block: [hit.line, ...context],
  };

  if (message.includes('clang-format-violations'))
    return unformatted('clang-format', at, commandLine('clang-format -i', path), { tool: 'clang-format' });
  const check = capture(/ \[([a-z][\w.-]+)(?:,[\w.,-]+)?\]$/, message)?.[0];
  if (check && check !== 'clang-diagnostic-error') {
    return lintError(check, message.slice(0, message.lastIndexOf(' [')), at, { ...details, tool: 'clang-tidy' });
  }

  const header = capture(/^(?:(\S+): No such file or directory|'([^']+)' file not found)/, message)?.join('');
  const flag = capture(/\[-Werror(?:=|,-W)([\w+#-]+)/, message)?.[0];
  // An error inside a library's header is caused by the code that instantiates or includes it.
  const users = placesIn(
    [...before(hit, 12, /error: /), ...context],
    /^(\S+):(\d+):(\d+): +(?:required from here|note: in instantiation)/,
  );
  if (LIBRARY.test(path))
    users.push(...placesIn(before(hit, 12, /error: /), /^(?:In file included| {16}) from ([^\s:]+):(\d+)/));
  const [user] = LIBRARY.test(path) ? users.filter((each) => !LIBRARY.test(each.path)) : [];
  return sourceError('The compiler', message, user ?? at, {
    ...details,
    places: [at, ...users],
    factors: flag ? [`${code(`-W${flag}`)} is a warning that \`-Werror\` turns into an error.`] : undefined,
    ...(header ? missingHeader(header, context[0]?.body) : meaningOf(message, MEANINGS)),
  });
}

export const gcc: Reader = {
  name: 'gcc',
  title: 'GCC, Clang, clang-tidy and clang-format',
  rules: [
    {
      cue: ' error: ',
      pattern: /(?:^|\s)([^\s:]{1,300}(?::[\\/][^\s:]{1,300})?):(\d+):(?:(\d+):)? (?:fatal )?error: (.+)/,
      read: readError,
    },
    {
      cue: [
        'internal compiler error: ',
        'error: clang frontend command failed',
        'Killed signal terminated program',
        'error: unable to execute command: Killed',
      ],
      pattern: /error: (?!unexpected panic|.*\.rs:)(.+)/,
      read: ({ captures: [message] }) =>
        message.includes('Killed')
          ? {
              subtype: 'out_of_memory',
              strength: 'verdict',
              cause: 'The C/C++ compiler was killed, which on a runner almost always means that memory ran out.',
              fix: 'Build with fewer parallel jobs (`-j2`), or use a runner with more memory.',
            }
          : {
              subtype: 'crash',
              strength: 'verdict',
              cause: `The C/C++ compiler itself crashed: ${sentence(message)}`,
              fix: 'Build with another compiler version. If the job emulates another architecture, update QEMU or use a native runner.',
            },
    },
    {
      cue: [
        'error: unrecognized command',
        'error: unknown argument',
        'error: unsupported option',
        'error: unknown warning option',
        "error: invalid value '",
      ],
      pattern: /(?:cc|\+\+|clang|cc1\w*)(?:-\d+)?(?:\.exe)?: error: [^'‘]+['‘]([^'’]+)/,
      read: ({ captures: [option] }) => ({
        subtype: 'build_config',
        strength: 'verdict',
        cause: `The compiler does not support the option ${code(option)}.`,
        fix: `Use a compiler version that has ${code(option)}, or pass it only to compilers that do.`,
      }),
    },
    {
      // gfortran puts the place first, and the message under the source.
      cue: ['\nError: ', '\nFatal Error: '],
      pattern: /Error: (.* at \(1\).*)/,
      read(hit) {
        const where = findFirst(before(hit, 6), /^(\S+):(\d+):(\d+):$/);
        const at = where && place(where.captures[0], where.captures[1], where.captures[2]);
        return sourceError('gfortran', hit.captures[0], at, { evidence: [hit.line, where?.line], tool: 'gfortran' });
      },
    },
    {
      cue: ': warning: ',
      pattern: /^\S+:\d+:\d+: warning: /,
      harmless: (hit) => after(hit, 4, /^(?! +(?:\d+ )?\|)/),
    },
  ],
};
