import { code } from '../../base/prose.js';
import { commandLine } from '../../base/shell.js';
import type { Finding } from '../../model/finding.js';
import { checker } from '../common/checker.js';
import { needsRuntime, noPackage, unmet } from '../common/dependencies.js';
import { compared, testFailed, uncaught } from '../common/failures.js';
import { after, findFirst, opening, place, placesIn, unwrapped, valueIn } from '../lines.js';
import { clue, rule, type Hit, type Reader } from '../reader.js';

const AT = / at (?<path>\S+) line (?<line>\d+)/;

function died(hit: Hit): Finding {
  const [message, path, line] = hit.captures;
  const thrown = { message, frames: [place(path, line)] };
  return path.endsWith('.t')
    ? testFailed(hit, path, { thrown, strength: 'clue', reproduce: commandLine('prove -lv', path) })
    : uncaught(hit, thrown, { strength: 'clue' });
}

export const perl: Reader = {
  name: 'perl',
  title: 'Perl, prove and cpanm',
  rules: [
    rule(/# +Failed test(?: '(.*)| at |$)/, (hit) => {
      const notes = after(hit, 20, /^(?!\s*#)|Failed test|Looks like/);
      // `use_ok` fails on a module that is not installed or does not compile, which the next rules read.
      if (findFirst(notes, /Error: +(?:Can't locate \S+\.pm in @INC|syntax error at |Global symbol ")/))
        return undefined;
      const [at] = placesIn([hit.line, ...notes], AT);
      const said = opening(notes.filter(({ body }) => !/# +at \S+ line/.test(body)));
      const test = hit.captures[0].replace(/'$/, '') || (at?.path ?? 'Test::More');
      return testFailed(hit, test, {
        message: unwrapped(said).replaceAll('#', ''),
        evidence: [hit.line, ...notes.slice(0, 4)],
        report: notes,
        places: [at],
        comparison: compared(valueIn(notes, /# +expected: (.+)/), valueIn(notes, /# +got: (.+)/)),
        reproduce: at && commandLine('prove -lv', at.path),
      });
    }),
    // debconf prints this in brackets whenever apt runs without a terminal, and goes on.
    rule(/(?<!\()Can't locate (\S+)\.pm in @INC/, ({ line }, path) =>
      unmet('module_not_found', path.replaceAll('/', '::'), { manager: 'cpan', places: placesIn([line], AT) }),
    ),
    rule(
      [
        '\nsyntax error at ',
        '\nGlobal symbol "',
        '\nBareword "',
        '\nMissing right curly',
        'Error:  syntax error at ',
        'Error:  Global symbol "',
      ],
      AT,
      (hit) =>
        checker('Perl', 'syntax')(hit, {
          message: hit.line.body.replace(/^# +Error: +/, ''),
          at: place(hit.captures[0], hit.captures[1]),
        }),
    ),
    rule(
      /^(?<name>[\w:]+) (?:version )?(?<required>\S+) required--this is only (?:version )?(?<running>[^\s,]+)/,
      (_, name, required, running) =>
        name === 'Perl'
          ? needsRuntime(name, required, { found: running })
          : {
              subtype: 'version_not_available',
              subjects: [name],
              cause: `The code needs ${code(name)} ${required}, but ${running} is installed.`,
              fix: `Require ${code(name)} ${required} in the \`cpanfile\`, and install it before this step.`,
            },
    ),
    rule(
      [
        "\nCan't locate object method",
        "\nCan't call method",
        '\nUndefined subroutine &',
        "\nCan't use ",
        '\nDied at ',
        '\nIllegal division by zero',
        '\nNot a ',
      ],
      /^(?<message>.+) at (?<path>\S+) line (?<line>\d+)/,
      died,
    ),
    // What `die` adds to any message. `warn` adds the same, so only a step's last words count.
    rule(
      ['.pl line ', '.pm line ', '.PL line '],
      /^(?<message>\S.*) at (?<path>\S+) line (?<line>\d+)(?:, <\w*> line \d+)?\.$/,
      (hit) =>
        hit.index >= hit.lines.length - 2 &&
        !/^(?:BEGIN failed|Compilation failed|Use of uninitialized)|deprecated/.test(hit.line.body)
          ? died(hit)
          : undefined,
    ),
    rule(/! Couldn't find module or a distribution (\S+)/, (_, name) => noPackage('cpan', name, { tool: 'cpanm' })),
    clue(/^! (?:Installing (?<installing>\S+) failed|Configure failed for (?<configuring>\S+)\.)/, ({ captures }) => ({
      subtype: 'module_not_found',
      cause: `cpanm could not install ${code(captures.join(''))}.`,
      next: 'Install it with `--verbose`, since cpanm writes the reason only to its `build.log`.',
      reproduce: commandLine('cpanm --verbose', captures.join('')),
      tool: 'cpanm',
    })),
    rule(/^(\S+) +\(Wstat: /, (hit, test) => {
      const detail = findFirst(after(hit, 1), /^ +((?:Failed tests?|Non-zero|Parse errors).*)/);
      return (
        detail &&
        testFailed(hit, test, {
          message: detail.captures[0],
          strength: 'symptom',
          evidence: [hit.line, detail.line],
          reproduce: commandLine('prove -lv', test),
          tool: 'prove',
        })
      );
    }),
  ],
};
