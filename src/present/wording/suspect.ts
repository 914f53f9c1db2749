// Why a part of the change is suspected, in words that can be checked against its hunk at a glance.
import { clip } from '../../base/clip.js';
import { code, listOf } from '../../base/prose.js';
import { marked, type DiffLine } from '../../model/change.js';
import type { Declared, Link, Suspect } from '../../model/suspect.js';
import type { ReportedSuspect } from '../../schema/analysis.js';

const MAX_LINE_CHARS = 160;
const SETUPS = {
  step: 'in the step that failed',
  job: 'in the job that failed',
  script: 'in a script that the failed step runs',
  configuration: 'in the configuration of the tool that failed',
};
const TIES = {
  named: 'and the failure points at that package',
  imported: 'which the failing file imports',
  alone: 'and changed no code',
};

export function toReported(suspect: Suspect): ReportedSuspect {
  const { file, line, endLine, strong, hunk } = suspect;
  return { file, line, end_line: endLine, reason: reasonOf(suspect), strong, hunk: hunkText(hunk) };
}

export function reasonOf(suspect: Suspect): string {
  const { link, within, file } = suspect;
  const did = deedOf(suspect);
  const there = within ? `${did} in ${nameOf(within)}` : did;
  switch (link.kind) {
    case 'place':
      return `${there}, ${link.exact ? 'where' : 'close to where'} the error is reported.`;
    case 'frame':
      return link.exact ? `${there}, on a line that is in the stack trace.` : `${there}, which is in the stack trace.`;
    case 'test':
      return link.isNew ? 'You added this test.' : `${did} in the test that fails.`;
    case 'name':
      return nameReason(link, there, file);
    case 'renamed':
      return `You renamed ${code(link.from)} to ${code(link.to)}, but the old name is still in use.`;
    case 'moved':
      return `You ${link.to ? `moved ${code(link.from)} to ${code(link.to)}` : `deleted ${code(link.from)}`}, but the old path is still in use.`;
    case 'value':
      return valueReason(link, there);
    case 'call': {
      const user = link.by === 'test' ? 'this test' : 'the failing line';
      const way = link.through.map((name) => code(name));
      const uses = way.length > 0 ? `reaches through ${listOf(way)}` : within?.callable ? 'calls' : 'uses';
      return `${within ? there : `${did} in ${code(link.name)}`}, which ${user} ${uses}.`;
    }
    case 'import':
      return `${there}, and this test exercises ${code(file)}.`;
    case 'topic':
      return `${there}, and ${link.in === 'code' ? `this test uses ${code(link.name)} too` : `${code(link.name)} echoes this test's title`}.`;
    case 'package': {
      const { name, from, to, tie } = link;
      const move =
        from && to
          ? `moved ${code(name)} from ${from} to ${to}`
          : to
            ? `added ${code(name)} ${to}`
            : `removed ${code(name)}`;
      return `You ${move}, ${TIES[tie]}.`;
    }
    case 'setup':
      return `${did} ${SETUPS[link.of]}.`;
    case 'file':
      return `${there}, and the failure names ${code(file)}.`;
  }
}

function deedOf({ edit, action, line, endLine, hunk }: Suspect): string {
  if (edit?.from && edit.to) return `You changed ${code(edit.from)} to ${code(edit.to)}`;
  if (edit) return edit.to ? `You added ${code(edit.to)}` : `You removed ${code(edit.from)}`;
  const isSeveral =
    action === 'removed' ? hunk.filter(({ kind }) => kind === 'removed').length > 1 : endLine !== undefined;
  return `You ${action} ${line === undefined ? 'this file' : isSeveral ? 'these lines' : 'this line'}`;
}

function nameOf({ name, callable }: Declared): string {
  return code(callable ? `${name}()` : name);
}

function nameReason({ name, fate }: Extract<Link, { kind: 'name' }>, there: string, file: string): string {
  return {
    removed: `You removed ${code(name)} from ${code(file)}, but it is still in use.`,
    redeclared: `${there}, and so the declaration of ${code(name)}, which the error names.`,
    added: `You declared ${code(name)} here, and the error names it.`,
    dropped: `You took ${code(name)} out here, and the error names it.`,
    used: `You brought in ${code(name)} here, and the error names it.`,
  }[fate];
}

function valueReason({ text, role, side }: Extract<Link, { kind: 'value' }>, there: string): string {
  const holder = { expected: 'what the test expects', actual: 'what the test got', quoted: 'the error' }[role];
  return `${there}, and the ${side === 'added' ? 'new' : 'old'} ${code(text, 60)} is in ${holder}.`;
}

function hunkText(lines: readonly DiffLine[]): string | undefined {
  return lines.map((line) => clip(marked(line), MAX_LINE_CHARS)).join('\n') || undefined;
}
