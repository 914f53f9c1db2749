// The commands of a step's script.
import { code } from '../base/prose.js';
import type { Step } from './log.js';

/** One command, perhaps after a `cd`, that means the same in any shell: no variables, pipes or hidden values. */
const PLAIN = /^(?:cd [\w./-]+ && )?(?!.{0,500}\*\*\*)[\w@%+=:,./*{}"' -]{1,300}$/;
/** Shell syntax, and commands that only set the scene. */
const SCENERY =
  /^(?:#|[{}()]|\w+=\S*$|\.\s|(?:set|export|echo|printf|source|cd|pushd|popd|mkdir|rm|cp|mv|ls|pwd|cat|chmod|touch|sleep|env|exit|if|then|else|elif|fi|for|while|do|done|case|esac|trap|shopt|ulimit)(?:\s(?!.{0,300}&& )|$))/;
const NO_CHECK =
  /(?:^|\s)(?:echo|install|add|i|get|which|--version|version)(?:\s|$)|publish|deploy|push|upload|[\s:]release/;

/** Its commands, each on one line. */
export function commandsOf({ script }: Step): string[] {
  const lines = script.map((line) => line.trim()).join('\n');
  return lines
    .replace(/ ?\\\n/g, ' ')
    .split('\n')
    .filter(Boolean);
}

/** Those that do its work. */
export function workOf(step: Step): string[] {
  return commandsOf(step).filter((command) => !SCENERY.test(command));
}

export function isPlain(command: string): boolean {
  return PLAIN.test(command);
}

/** Those that can be run as they stand, and that neither install nor publish. */
export function plainCommands(step: Step): string[] {
  return commandsOf(step).filter((command) => isPlain(command) && !NO_CHECK.test(command));
}

/** Its name, its action, or its one command. The first line of a longer script says nothing of the rest. */
export function labelOf(step: Step): string | undefined {
  const [command, another] = step.script.length > 1 ? workOf(step) : [step.title];
  return step.name ?? (another === undefined && command ? command : undefined);
}

/** How a sentence opens on a step. */
export function stepLabel(step: Step): string {
  const label = labelOf(step);
  return label ? `The step ${code(label, 60)}` : step.script.length > 0 ? "The step's script" : 'The job';
}
