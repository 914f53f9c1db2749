// Options that take a secret only in certain programs, in a command line or in a list of arguments.
import { maskSpans, valueAt, type Span } from './spans.js';
import { isHarmless } from './values.js';

interface Login {
  program: RegExp;
  /** The option, up to its value. Short options may be bundled, and a list puts quotes and a comma after each. */
  option: RegExp;
  /** The value is `name:password`. */
  hasUser?: boolean;
}

const LOGINS: readonly Login[] = [
  {
    program: /\bcurl\b/,
    option: /(?<=[\s"'])(?:-[a-zA-Z]{0,8}?[uU]|--(?:proxy-)?user(?![\w-])=?)(?:\\?["'], ?|["']? )?/g,
    hasUser: true,
  },
  {
    program: /(?<![\w/.-]|-\w\w )login\b|\b(?:sshpass|twine|mongo(?:sh|dump|restore)?)\b/,
    option: /(?<=[\s"'])-p(?:\\?["'], ?|["']? |=)/g,
  },
  { program: /\b(?:mysql|mariadb|sshpass\b)/, option: /(?<=[\s"'])-p(?![\s,]|["'][,\]])/g },
  { program: /\b(?:sqlcmd|bcp|unzip|zip)\b/, option: /(?<=[\s"'])-P(?:\\?["'], ?|["']? )/g },
  { program: /\bredis-cli\b/, option: /(?<=[\s"'])(?:-a|--pass)(?:\\?["'], ?|["']? )/g },
  { program: /\bnuget\b/, option: /(?<=[\s"'])-(?:k|ApiKey)(?:\\?["'], ?|["']? )/g },
  { program: /\bcurl\b/, option: /(?<=[\s"'])(?:-b|--cookie)(?:\\?["'], ?|["']? )(?=\\?["']?[\w.-]{1,100}=)/g },
  { program: /-pass(?:in|out)?\b/, option: /(?<=[\s"'])pass:/g },
];

const CUE = /curl|login|sshpass|mongo|mysql|mariadb|sqlcmd|bcp|zip|redis-cli|nuget|twine|-pass/;
/** After one of these, the options are another program's. */
const END_OF_COMMAND = /&&|\|\|| \| |; /;

export function maskCommands(line: string): string {
  return CUE.test(line) ? LOGINS.reduce((text, login) => maskSpans(text, passwordsIn(text, login)), line) : line;
}

function passwordsIn(line: string, { program, option, hasUser }: Login): Span[] {
  const spans: Span[] = [];
  let isProgram = false;
  let readTo = 0;
  for (const { 0: written, index } of program.test(line) ? line.matchAll(option) : []) {
    if (index < readTo) continue;
    const commands = line.slice(readTo, index).split(END_OF_COMMAND);
    isProgram = program.test(commands.at(-1) ?? '') || (isProgram && commands.length === 1);
    const argument = isProgram ? valueAt(line, index + written.length) : undefined;
    readTo = argument?.end ?? index;
    if (!argument || (hasUser && !argument.value.includes(':'))) continue;
    // With no password, the name is the key.
    const start = hasUser && !argument.value.endsWith(':') ? argument.value.indexOf(':') + 1 : 0;
    const value = argument.value.slice(start);
    // `-p 3306:3306` publishes a port.
    if (!isHarmless(value) && !/^(?:\d{1,5}:\d{1,5}$|--?[a-z])/.test(value))
      spans.push({ at: argument.at + start, value });
  }
  return spans;
}
