import { code, sentence } from '../../base/prose.js';
import { after, before, findFirst, place } from '../lines.js';
import type { Reader } from '../reader.js';
import { missingCommand, notExecutable } from '../common/commands.js';
import { badBuildFile, noTask, publishes, relayed } from '../common/builds.js';
import { commandLine } from '../../base/shell.js';

function missingInput(file: string, target: string) {
  return {
    subtype: 'build_config',
    strength: 'verdict',
    subjects: [file],
    cause: `${code(target)} depends on ${code(file)}, which does not exist and has no rule to build it.`,
    fix: `Commit or generate ${code(file)}, or update the build files if it was moved or removed.`,
  } as const;
}

export const make: Reader = {
  name: 'make',
  title: 'Make and Ninja',
  rules: [
    {
      cue: '*** No rule to make target',
      pattern: /target [`'](?<name>[^']+)'(?:, needed by [`'](?<target>[^']+)')?/,
      read(hit) {
        const [name, target] = hit.captures;
        // Make tries to build a file that an `include` line names.
        const include = findFirst(before(hit, 1), /^(?<path>\S+):(?<line>\d+): \S+: No such file or directory$/);
        if (include) {
          const [path, line] = include.captures;
          return { ...missingInput(name, path), evidence: [include.line, hit.line], places: [place(path, line)] };
        }
        return target ? missingInput(name, target) : noTask('The Makefile', 'target', name, {});
      },
    },
    {
      cue: ['No targets specified and no makefile found', "ninja: error: loading 'build.ninja'"],
      read: () => ({
        subtype: 'wrong_path',
        strength: 'clue',
        cause: 'The build ran in a directory that has no Makefile or `build.ninja`.',
        fix: 'Run the configure step first, and build in the directory that it wrote to.',
      }),
    },
    {
      cue: '.  Stop.\n',
      pattern: /^(?<path>\S+):(?<line>\d+): \*\*\* (?<message>.+)\. {2}Stop\.$/,
      read: ({ captures: [path, line, message] }) =>
        badBuildFile(
          'make',
          message,
          place(path, line),
          message.startsWith('missing separator')
            ? { fix: 'Indent the recipe line with a tab, not spaces.' }
            : { strength: 'clue' },
        ),
    },
    {
      // Make starts a simple recipe itself, so no shell reports it. Before 4.3 it put `execvp: ` first.
      cue: [': Permission denied\n', ': No such file or directory\n', ': Command not found\n'],
      pattern: /^g?make(?:\[\d+\])?: (?:execvp: )?(?<program>[^\s:]+): (?<refusal>Permission|No such|Command not)/,
      read(hit) {
        const [program, refusal] = hit.captures;
        if (!findFirst(after(hit, 3), /\] Error 12[67]$/)) return undefined;
        return {
          ...(refusal === 'Permission' ? notExecutable(program) : missingCommand(program)),
          strength: 'verdict',
        };
      },
    },
    {
      cue: ': *** [',
      pattern: /make(?:\.exe)?(?:\[\d+\])?: \*\*\* \[(?:[^\s:\]]+:\d+: )?(?<target>[^\]]+)\] (?<outcome>.+)/,
      read({ captures: [target, outcome] }) {
        if (outcome.includes('(ignored)')) return undefined;
        const crashed = /^(?:Segmentation fault|Aborted|Abort trap|Bus error|Illegal instruction|Error 13[249]$)/.test(
          outcome,
        );
        const cause = `The recipe for ${code(target)} failed: ${sentence(outcome)}`;
        const reproduce = publishes(target) ? undefined : commandLine('make', target);
        return relayed(`the recipe for ${code(target)}`, {
          cause,
          reproduce,
          ...(!reproduce && { next: "Read the output of the recipe's last command, just above that line." }),
          ...(crashed && { subtype: 'crash', strength: 'clue' }),
        });
      },
    },
    {
      cue: 'missing and no known rule to make it',
      pattern: /'(?<file>[^']+)', needed by '(?<target>[^']+)'/,
      read: ({ captures: [file, target] }) => ({ ...missingInput(file, target), tool: 'ninja' }),
    },
    {
      cue: 'ninja: error: ',
      pattern: /^ninja: error: (?!'|loading |rebuilding )(.+)/,
      read: ({ captures: [message] }) => ({
        subtype: message.startsWith('unknown target') ? 'script_not_found' : 'build_config',
        strength: 'verdict',
        cause: `Ninja could not plan the build: ${sentence(message)}`,
        fix: 'Correct that target in the project files that generate `build.ninja`, or its name in the workflow.',
        tool: 'ninja',
      }),
    },
    {
      cue: 'ninja: build stopped: subcommand failed',
      read: () => relayed('a command of the Ninja build', { subtype: 'compile', reproduce: 'ninja -v', tool: 'ninja' }),
    },
  ],
};
