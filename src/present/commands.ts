// The commands that a report offers, as they are typed at the repository's root.
import { posix } from 'node:path';
import { runIn } from '../base/shell.js';
import { GENERAL, type Candidate } from '../model/candidate.js';
import type { Cause } from '../model/cause.js';
import type { Step } from '../model/log.js';
import { baseName } from '../model/paths.js';
import { placementOf } from '../model/placement.js';
import { commandsOf, isPlain, workOf } from '../model/script.js';
import { echoesShipping, mayShip } from '../model/shipping.js';
import { typeOf } from '../schema/taxonomy.js';

const CHANGES_FOLDER = /^(?:cd|pushd) ["']?(?<folder>[\w.@][\w./@-]{0,200})["']?(?: &&|$)/;
const PREPARES =
  /^(?:sudo|git|apt\S{0,4}|brew|rustup)\b|^(?:npm|pnpm|yarn|bun) (?:ci|i|install)\b|^yarn$|\b(?:pip3?|poetry|bundle|composer) install\b|(?:^|\s)(?:--version|sync|restore)(?:\s|$)/;
const ONLY_CHECKS = / --(?:check(?:-only)?|dry-run|diff|verify)(?= |$)/g;
const CHECKS = /test|spec|check|lint|verify|build|compile|\bmake\b/;

/** The first failure, with its commands in their folder, and with the step's own where its reader gave none. */
export function withCommands(cause: Cause): Candidate {
  const [first] = cause.failures;
  const placed = (command: string | undefined) => command && runIn(folderOf(cause, command), command);
  const reproduce = [first.reproduce, ownCommand(first)].find((command) => command && isSafe(command, first));
  const command = first.command ?? writingForm(first, reproduce);
  return { ...first, reproduce: placed(reproduce), command: placed(command) };
}

/** The step's one command that tests, compiles or lints. */
function ownCommand({ subtype, seen: { step } }: Candidate): string | undefined {
  if (!['test_assertion_failure', 'compilation_error'].includes(typeOf(subtype))) return undefined;
  const work = workOf(step).filter((command) => !PREPARES.test(command));
  const [command, another] = work.length > 1 ? work.filter((each) => CHECKS.test(each)) : work;
  return command && !another && isPlain(command) ? command : undefined;
}

/** Most generators and formatters write what they find to be different, once they are not told only to check. */
function writingForm({ subtype, tool }: Candidate, check: string | undefined): string | undefined {
  if (tool !== GENERAL || (subtype !== 'format' && subtype !== 'stale_generated_files')) return undefined;
  const write = check?.replace(ONLY_CHECKS, '').replace(/ --$/, '');
  return write === check || check?.includes('prettier') ? undefined : write;
}

/** The last guard. A test may be named for deploying, but a task of the step's is judged by all that it ran. */
function isSafe(command: string, { test, places, seen: { step } }: Candidate): boolean {
  if (commandsOf(step).includes(command)) return !mayShip(command) && !step.lines.some(echoesShipping);
  const names = [test?.name, test?.scope, ...places.slice(0, 3).map(({ path }) => baseName(path))];
  const isName = (word: string) => /[./:_#]|\p{Lu}/u.test(word) && names.some((name) => name && overlaps(word, name));
  const [program = '', ...words] = command.split(' ');
  return !mayShip([program, ...words.filter((word) => !isName(word))].join(' '));
}

function overlaps(word: string, name: string): boolean {
  const core = word.replace(/^-[\w.-]+=|['^$]/g, '').replace('#', '.');
  return core.includes(name) || name.replace('#', '.').includes(core);
}

/** Where a command runs: where the file that it names is found, or else where the step or its wrapper went. */
function folderOf(cause: Cause, command: string): string {
  const [{ seen }] = cause.failures;
  const { folder, ofFailures } = placementOf(cause);
  const isOwn = commandsOf(seen.step).includes(command);
  const entered = foldersEntered(seen.step, isOwn ? command : undefined);
  const logged = isOwn || !seen.line.directory ? posix.join(folder, ...entered) : joined(folder, seen.line.directory);
  const known = logged === '.' || logged.startsWith('..') ? '' : logged.replace(/\/$/, '');
  // Only the repository can tell that a logged path is not the root's.
  const file = cause.placement && !isOwn ? ofFailures.get(cause.failures[0])?.file : undefined;
  const paths = command.split(' ').map((word) => word.replace(/^'?(?:\.\/)?|:.*|'$/g, ''));
  const path = paths.find((each) => each.includes('/') && `/${file ?? ''}`.endsWith(`/${each}`));
  return file && path ? file.slice(0, -path.length).replace(/\/$/, '') : known;
}

/** A wrapper names a package from where it ran, and a tool from the workspace. */
function joined(start: string, directory: string): string {
  return `${directory}/`.startsWith(`${start}/`) ? directory : posix.join(start, directory);
}

/** The script's `cd`s before one of its commands, or else before the last that does any work. */
function foldersEntered(step: Step, command: string | undefined): string[] {
  const all = commandsOf(step);
  const end = command ? all.indexOf(command) : all.lastIndexOf(workOf(step).at(-1) ?? '') + 1;
  const moves = all.slice(0, end).filter((each) => /^(?:cd|pushd|popd)\b/.test(each));
  const folders = moves.flatMap((each) => CHANGES_FOLDER.exec(each)?.groups?.folder ?? []);
  return folders.length === moves.length ? folders : [];
}
