import { code, sentence } from '../../base/prose.js';
import { commandLine } from '../../base/shell.js';
import { mayShip } from '../../model/shipping.js';
import { badBuildFile, noTask, relayed } from '../common/builds.js';
import { missingCommand, notExecutable } from '../common/commands.js';
import { after, before, findFirst, place } from '../lines.js';
import { clue, rule, type Reader } from '../reader.js';

function missingInput(file: string, target: string) {
  return {
    subtype: 'build_config',
    subjects: [file],
    cause: `${code(target)} depends on ${code(file)}, which does not exist and has no rule to build it.`,
    fix: `Commit or generate ${code(file)}, or update the build files if it was moved or removed.`,
  } as const;
}

export const make: Reader = {
  name: 'make',
  title: 'Make and Ninja',
  rules: [
    rule(
      /\*\*\* No rule to make target [`'](?<name>[^']+)'(?:, needed by [`'](?<target>[^']+)')?/,
      (hit, name, target) => {
        // Make tries to build a file that an `include` line names.
        const include = findFirst(before(hit, 1), /^(?<path>\S+):(?<line>\d+): \S+: No such file or directory$/);
        if (include) {
          const [path, line] = include.captures;
          return { ...missingInput(name, path), evidence: [include.line, hit.line], places: [place(path, line)] };
        }
        return target ? missingInput(name, target) : noTask('The Makefile', 'target', name);
      },
    ),
    clue(['No targets specified and no makefile found', "ninja: error: loading 'build.ninja'"], () => ({
      subtype: 'wrong_path',
      cause: 'The build ran in a directory that has no Makefile or `build.ninja`.',
      fix: 'Run the configure step first, and build in the directory that it wrote to.',
    })),
    rule('.  Stop.\n', /^(?<path>\S+):(?<line>\d+): \*\*\* (?<message>.+)\. {2}Stop\.$/, (_, path, line, message) =>
      badBuildFile(
        'make',
        message,
        place(path, line),
        message.startsWith('missing separator')
          ? { fix: 'Indent the recipe line with a tab, not spaces.' }
          : { strength: 'clue' },
      ),
    ),
    // Make starts a simple recipe itself, so no shell reports it. Before 4.3 it put `execvp: ` first.
    rule(
      [': Permission denied\n', ': No such file or directory\n', ': Command not found\n'],
      /^g?make(?:\[\d+\])?: (?:execvp: )?(?<program>[^\s:]+): (?<refusal>Permission|No such|Command not)/,
      (hit, program, refusal) => {
        if (!findFirst(after(hit, 3), /\] Error 12[67]$/)) return undefined;
        return refusal === 'Permission' ? notExecutable(program) : missingCommand(program);
      },
    ),
    rule(
      /make(?:\.exe)?(?:\[\d+\])?: \*\*\* \[(?:[^\s:\]]+:\d+: )?(?<target>[^\]]+)\] (?<outcome>.+)/,
      (_, target, outcome) => {
        if (outcome.includes('(ignored)')) return undefined;
        const crashed = /^(?:Segmentation fault|Aborted|Abort trap|Bus error|Illegal instruction|Error 13[249]$)/.test(
          outcome,
        );
        const cause = `The recipe for ${code(target)} failed: ${sentence(outcome)}`;
        const reproduce = mayShip(target) ? undefined : commandLine('make', target);
        return relayed(`the recipe for ${code(target)}`, {
          cause,
          reproduce,
          ...(!reproduce && { next: "Read the output of the recipe's last command, just above that line." }),
          ...(crashed && { subtype: 'crash', strength: 'clue' }),
        });
      },
    ),
    rule(
      'missing and no known rule to make it',
      /'(?<file>[^']+)', needed by '(?<target>[^']+)'/,
      (_, file, target) => ({ ...missingInput(file, target), tool: 'ninja' }),
    ),
    rule(/^ninja: error: (?!'|loading |rebuilding )(.+)/, (_, message) => ({
      subtype: message.startsWith('unknown target') ? 'script_not_found' : 'build_config',
      cause: `Ninja could not plan the build: ${sentence(message)}`,
      fix: 'Correct that target in the project files that generate `build.ninja`, or its name in the workflow.',
      tool: 'ninja',
    })),
    rule('ninja: build stopped: subcommand failed', () =>
      relayed('a command of the Ninja build', { subtype: 'compile', reproduce: 'ninja -v', tool: 'ninja' }),
    ),
  ],
};
