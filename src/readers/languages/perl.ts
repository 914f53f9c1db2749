import { code, sentence } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import { after, findFirst, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import {
  failedTest,
  missingModule,
  missingPackage,
  missingVersion,
  sourceError,
  spot,
  symptom,
  wrongRuntime,
} from '../common/findings.js';
import { commandLine } from '../../base/shell.js';
import { opening, placesIn, unwrapped, valueIn } from '../common/passages.js';

const AT = / at (\S+) line (\d+)/;

function died({ captures: [message, path, line] }: Hit): Stated {
  const at = place(path, line);
  return {
    subtype: path.endsWith('.t') ? 'test_error' : 'uncaught_exception',
    strength: 'clue',
    cause: `Perl died at ${spot(at)}: ${sentence(message)}`,
    fix: `Fix the call or value at ${spot(at)}.`,
    places: [at],
  };
}

export const perl: Reader = {
  name: 'perl',
  title: 'Perl, prove and cpanm',
  rules: [
    {
      cue: ' Failed test',
      pattern: /# +Failed test(?: '(.*)| at |$)/,
      read(hit) {
        const notes = after(hit, 20, /^(?!\s*#)|Failed test|Looks like/);
        // `use_ok` fails on a module that is not installed or does not compile, which the next rules read.
        if (findFirst(notes, /Error: +(?:Can't locate \S+\.pm in @INC|syntax error at |Global symbol ")/))
          return undefined;
        const [at] = placesIn([hit.line, ...notes], AT);
        const said = opening(notes.filter(({ body }) => !/# +at \S+ line/.test(body)));
        const test = hit.captures[0].replace(/'$/, '') || (at?.path ?? 'Test::More');
        return failedTest(test, unwrapped(said).replaceAll('#', ''), {
          evidence: [hit.line, ...notes.slice(0, 4)],
          block: [hit.line, ...notes],
          places: [at],
          expected: valueIn(notes, /# +expected: (.+)/),
          actual: valueIn(notes, /# +got: (.+)/),
          reproduce: at && commandLine('prove -lv', at.path),
        });
      },
    },
    {
      cue: '.pm in @INC',
      // debconf prints this in brackets whenever apt runs without a terminal, and goes on.
      pattern: /(?<!\()Can't locate (\S+)\.pm in @INC/,
      read: ({ line, captures: [path] }) =>
        missingModule(path.replaceAll('/', '::'), 'the `cpanfile`', {
          strength: 'verdict',
          places: placesIn([line], AT),
        }),
    },
    {
      cue: [
        '\nsyntax error at ',
        '\nGlobal symbol "',
        '\nBareword "',
        '\nMissing right curly',
        'Error:  syntax error at ',
        'Error:  Global symbol "',
      ],
      pattern: AT,
      read: ({ line, captures: [path, number] }) =>
        sourceError('Perl', line.body.replace(/^# +Error: +/, ''), place(path, number), { subtype: 'syntax' }),
    },
    {
      cue: ' required--this is only ',
      pattern: /^([\w:]+) (?:version )?(\S+) required--this is only (?:version )?([^\s,]+)/,
      read: ({ captures: [name, required, running] }) =>
        name === 'Perl'
          ? wrongRuntime({ name, neededBy: 'The code', required, running })
          : missingVersion(name, required, 'the `cpanfile`', {
              cause: `The code needs ${code(name)} ${required}, but ${running} is installed.`,
              fix: `Require ${code(name)} ${required} in the \`cpanfile\`, and install it before this step.`,
            }),
    },
    {
      cue: [
        "\nCan't locate object method",
        "\nCan't call method",
        '\nUndefined subroutine &',
        "\nCan't use ",
        '\nDied at ',
        '\nIllegal division by zero',
        '\nNot a ',
      ],
      pattern: /^(.+) at (\S+) line (\d+)/,
      read: died,
    },
    {
      // What `die` adds to any message. `warn` adds the same, so only a step's last words count.
      cue: ['.pl line ', '.pm line ', '.PL line '],
      pattern: /^(\S.*) at (\S+) line (\d+)(?:, <\w*> line \d+)?\.$/,
      read: (hit) =>
        hit.index >= hit.lines.length - 2 &&
        !/^(?:BEGIN failed|Compilation failed|Use of uninitialized)|deprecated/.test(hit.line.body)
          ? died(hit)
          : undefined,
    },
    {
      cue: "! Couldn't find module or a distribution ",
      pattern: /distribution (\S+)/,
      read: ({ captures: [name] }) => missingPackage(name, 'CPAN', 'the `cpanfile`', { tool: 'cpanm' }),
    },
    {
      cue: ['! Installing ', '! Configure failed for '],
      pattern: /^! (?:Installing (\S+) failed|Configure failed for (\S+)\.)/,
      read: ({ captures }) => ({
        ...symptom(
          'module_not_found',
          `cpanm could not install ${code(captures.join(''))}.`,
          commandLine('cpanm --verbose', captures.join('')),
        ),
        strength: 'clue',
        tool: 'cpanm',
      }),
    },
    {
      cue: ' (Wstat: ',
      pattern: /^(\S+) +\(Wstat: /,
      read(hit) {
        const detail = findFirst(after(hit, 1), /^ +((?:Failed tests?|Non-zero|Parse errors).*)/);
        return (
          detail &&
          failedTest(hit.captures[0], detail.captures[0], {
            strength: 'symptom',
            evidence: [hit.line, detail.line],
            tool: 'prove',
          })
        );
      },
    },
  ],
};
