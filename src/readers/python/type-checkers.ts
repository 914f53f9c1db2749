import { code, sentence } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { after, capture, findFirst, place } from '../lines.js';
import type { Reader } from '../reader.js';
import { spot } from '../common/findings.js';
import { unwrapped } from '../common/passages.js';
import { unparsable } from '../common/violation.js';
import { missingPackage } from './imports.js';

const DUPLICATE_MODULE = /^(?:Duplicate module|Source file found twice)/;

export const mypy: Reader = {
  name: 'mypy',
  title: 'mypy',
  rules: [
    {
      cue: ': error: ',
      pattern: /^((?:[A-Z]:)?[^\s:]+\.pyi?)(?::(\d+))?(?::(\d+))?(?::\d+:\d+)?: error: (.+)/,
      read(hit) {
        const [path, line, column, message] = hit.captures;
        // argparse reports a script's bad arguments as `script.py: error: …`.
        if (!line && !DUPLICATE_MODULE.test(message)) return undefined;
        const notes = after(hit, 3, /^(?!\S+ note: )/);
        // With `--pretty`, the message is wrapped, and ends in its code.
        const wrapped = message.endsWith(']') ? [] : after(hit, 4, /^\s|^\S+: (?:error|note): |^Found \d/);
        const whole = wrapped.at(-1)?.body.endsWith(']') ? `${message} ${unwrapped(wrapped, 4)}` : message;
        const finding = explainMypy(whole, place(path, line, column));
        return { ...finding, evidence: [hit.line, ...notes], block: [hit.line, ...notes] };
      },
    },
  ],
};

export const pyright: Reader = {
  name: 'pyright',
  title: 'Pyright',
  rules: [
    {
      cue: ' - error: ',
      pattern: /^\s*(\S.*\.pyi?):(\d+):(\d+) - error: (.+)/,
      read(hit) {
        const [path, line, column, message] = hit.captures;
        const details = after(hit, 3, /^(?!\s+[^\s/])| - (?:error|warning): /);
        const module = capture(/^Import "([\w.]+)" could not be resolved/, message)?.[0];
        const finding = typeError('Pyright', message, place(path, line, column));
        return { ...finding, ...(module && unresolved('Pyright', module)), evidence: [hit.line, ...details] };
      },
    },
  ],
};

export const ty: Reader = {
  name: 'ty',
  title: 'ty',
  rules: [
    {
      cue: '\nerror[',
      pattern: /^error\[[a-z-]+\]: (.+)/,
      read(hit) {
        const pointer = findFirst(after(hit, 1), /^\s*--> (\S+\.pyi?):(\d+):(\d+)/);
        if (!pointer) return undefined;
        const [path, line, column] = pointer.captures;
        return { ...typeError('ty', hit.captures[0], place(path, line, column)), evidence: [hit.line, pointer.line] };
      },
    },
    {
      cue: ': error[',
      pattern: /^(\S+\.pyi?):(\d+):(\d+): error\[[a-z-]+\] (.+)/,
      read: ({ captures: [path, line, column, message] }) => typeError('ty', message, place(path, line, column)),
    },
  ],
};

function explainMypy(message: string, where: Place): Stated {
  if (message.endsWith('[syntax]')) return unparsable({ linter: 'mypy', message, place: where });
  const finding = typeError('mypy', message, where);
  if (DUPLICATE_MODULE.test(message))
    return { ...finding, fix: 'Add the missing `__init__.py`, or run mypy with `--explicit-package-bases`.' };
  const module = capture(/^Cannot find implementation or library stub for module named ["']([\w.]+)/, message)?.[0];
  if (module) return { ...finding, ...unresolved('mypy', module) };
  const untyped = capture(/^Library stubs not installed for ["']([\w.]+)/, message)?.[0];
  if (untyped)
    return { ...finding, fix: `Add the stub package for ${code(untyped)} to the dependencies that this job installs.` };
  return message.startsWith('Unused "type: ignore')
    ? { ...finding, fix: `Remove the \`# type: ignore\` comment at ${spot(where)}.` }
    : finding;
}

function typeError(checker: string, message: string, where: Place): Stated {
  return {
    subtype: 'type_check',
    strength: 'verdict',
    cause: `${checker} rejects ${spot(where)}: ${sentence(message)}`,
    fix: `Change the code or its annotations at ${spot(where)} so that the types agree.`,
    places: [where],
  };
}

function unresolved(checker: string, module: string): Partial<Stated> {
  return {
    remedy: missingPackage(module).remedy,
    fix: `Install the package that provides ${code(module)} where ${checker} runs, or correct the import.`,
  };
}
