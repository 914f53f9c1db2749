// How any program says that something it needs is absent or too old.
import { code } from '../../base/prose.js';
import { missingCommand } from '../common/commands.js';
import { carriesOn, quotedFrom } from '../common/complaints.js';
import { lastWord } from '../common/ending.js';
import { before, findFirst } from '../lines.js';
import { clue, rule, type Reader } from '../reader.js';

export const requirements: Reader = {
  name: 'requirements',
  title: 'Programs that are absent or too old',
  rules: [
    lastWord(
      ['not installed', 'PATH', 'ould not be found', 'buildx is required'],
      /(?:^|[ '"`])(?<program>[\w.+-]{2,40})['"`]? (?:(?:command|executable|binary|CLI) )?(?:(?<=buildx )is required|is required,? but (?:it(?:'s| is) |is )?not installed|is not installed|(?:was |is )?not (?:found )?(?:in|on) (?:the |your )?\$?PATH)|(?:find|locate) ['"`]?(?<sought>[\w.+-]{2,40})['"`]? (?:executable |binary )?(?:in|on) (?:the |your )?\$?PATH/,
      ({ captures, line }) => (carriesOn(line) ? undefined : missingCommand(captures.join(''))),
    ),
    lastWord(
      ["' is not a ", 'docker: unknown command: '],
      /^(?<tool>git|docker): (?:'(?<plugin>[\w-]+)' is not a \w+ command|unknown command: docker (?<subcommand>[\w-]+))/,
      ({ captures }) => ({
        subtype: 'command_not_found',
        cause: `${code(captures.filter(Boolean).join(' '))} is neither built in nor installed as a plugin.`,
        fix: `Install the ${captures[0]} plugin ${code(captures.slice(1).join(''))} in an earlier step, or correct its spelling.`,
      }),
    ),
    // Python words a program that it cannot start like any other missing file.
    clue(
      /FileNotFoundError: \[Errno 2\] No such file or directory: '([\w.+-]+)'$/,
      (hit, name) => findFirst(before(hit, 3), /raise child_exception_type/) && missingCommand(name),
    ),
    rule('Usage: rustup-init', (hit) => {
      const error = findFirst(before(hit, 6), /unexpected argument/);
      const calls = /\b(cargo|rustc|rustup) /.exec(hit.step.script.join('\n'))?.[1];
      if (!error || !calls || hit.step.script.some((text) => /rustup-init|rustup\.rs/.test(text))) return undefined;
      return {
        subtype: 'command_not_found',
        subjects: [calls],
        cause: `${code(calls)} runs the installer \`rustup-init\`, so no Rust toolchain is behind it.`,
        fix: 'Install the toolchain in an earlier step, with `~/.cargo/bin` first on the `PATH`, and keep that directory out of the cache.',
        evidence: [error.line, hit.line],
      };
    }),
    clue(
      [
        'Unmet build dependencies: ',
        'LaTeX Error: File `',
        'no valid module file was found',
        'search criteria and module name',
      ],
      /(?:Unmet build dependencies: |LaTeX Error: File `(?=[\w-]+\.(?:sty|cls)')|specified module '|module name ')([\w.+-]+)/,
      ({ line }, name) => ({
        subtype: 'package_not_found',
        cause: `The step needs ${code(name)}, which is not available: ${quotedFrom(line)}`,
        fix: `Check the name ${code(name)}, and install the package that provides it in an earlier step.`,
      }),
    ),
    lastWord(
      [
        ' or higher',
        ' or later',
        ' or newer',
        ' or above',
        'too old',
        'only supports Chrome version',
        'requires at least',
        'version mismatch',
        'inimum supported',
        'inimum required',
      ],
      /\b(?:requires?|required|needs?)\b.{0,60}\d\+? or (?:higher|later|newer|above)|\d or (?:higher|later|newer|above) is required|\d\)? is too old|only supports Chrome|add \w+ [\d.]{1,9} or higher|requires at least [\w.]{1,20} v?\d+\.\d|(?:server|client|api) version mismatch|minimum (?:supported|required) (?:\w{1,12} )?version/i,
      ({ line }) =>
        carriesOn(line) && line.level !== 'error'
          ? undefined
          : {
              subtype: 'runtime_version',
              cause: `A program on the runner is not the version that the step needs: ${quotedFrom(line)}`,
              fix: 'Install the version that the message asks for before this step, and put it first on the `PATH`.',
            },
    ),
  ],
};
