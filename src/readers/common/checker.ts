// How a reader reports what a compiler, linter or formatter rejected.
import { sentence } from '../../base/prose.js';
import type { DiagnosticFact } from '../../model/facts/diagnostic.js';
import type { Finding, Stated, Surroundings } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { place, placeOf, type Found, type Groups } from '../lines.js';
import { triggerAndAction, type Hit, type Rule, type RuleArguments } from '../reader.js';
import type { Invocation } from './invocation.js';

export type Diagnosed = Finding<DiagnosticFact>;

/** What a tool said of one place. */
export interface Said extends Partial<Omit<Diagnosed, 'kind'>> {
  message: string;
  at?: Place | undefined;
  /** The tool can make the fix itself, as a formatter always can. */
  fixable?: boolean | undefined;
  /** Every file that the step's formatter named. */
  files?: readonly string[] | undefined;
}

export type Checker = (seen: Surroundings, said: Said) => Diagnosed;

export function checker(by: string, check: Diagnosed['check'], invocation?: Invocation): Checker {
  return (seen, { at, fixable = check === 'format', files, code, ...said }) => {
    const commands = invocation?.(seen, files);
    return {
      kind: 'diagnostic',
      ...{ by, check, code: code === '' ? undefined : code, places: [at] },
      reproduce: commands?.check,
      command: fixable && said.check !== 'syntax' ? commands?.write : undefined,
      ...said,
    };
  };
}

/** A rule for a pattern whose groups are named `path`, `line`, `column`, `code` and `message`. Any may be missing. */
export function messageRule(
  ...declaration: RuleArguments<(hit: Hit, said: Said, groups: Groups) => Finding | undefined>
): Rule {
  const [trigger, read] = triggerAndAction(declaration);
  return {
    ...trigger,
    read(hit) {
      const groups: Groups = trigger.pattern?.exec(hit.line.body)?.groups ?? {};
      return read(hit, { at: placeOf(groups), code: groups.code, message: groups.message ?? '' }, groups);
    },
  };
}

/** A row that gives only a line and a column, under a heading that names the file. */
export function underHeading(hit: Hit, heading: Found, { line, column }: Groups): Partial<Said> {
  return { at: place(heading.captures[0], line, column), evidence: [hit.line, heading.line] };
}

/** `file` is as prose names it. */
export function badConfig(tool: string, message: string, file: string): Stated {
  return {
    subtype: 'build_config',
    cause: `${tool} rejected its configuration: ${sentence(message)}`,
    fix: `Make that setting in ${file} fit the version of ${tool} that the job installs.`,
  };
}
