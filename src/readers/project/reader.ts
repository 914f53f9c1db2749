import type { RE2JS } from 're2js';
import { clip } from '../../base/clip.js';
import type { Stated } from '../../model/finding.js';
import { toProblem, type Warn } from '../../schema/problem.js';
import type { FailureType, Subtype } from '../../schema/taxonomy.js';
import type { Hit, Reader, Rule } from '../reader.js';
import type { ProjectRule } from './format.js';
import { parseRules, type RulesText } from './parse.js';
import { fill } from './template.js';

const MAX_CAPTURE_CHARS = 200;

/** For a rule that gives only a type: a subtype with that type's usual severity. It is ranked, but never reported. */
const STAND_INS: Record<FailureType, Subtype> = {
  dependency_version_mismatch: 'resolution_conflict',
  dependency_missing: 'package_not_found',
  missing_environment_variable: 'variable_unset',
  test_assertion_failure: 'assertion',
  compilation_error: 'compile',
  permission_error: 'bad_credentials',
  network_timeout: 'connection',
  runtime_exception: 'uncaught_exception',
  workflow_syntax_error: 'invalid_input',
  unknown_error: 'no_output',
};

/** A rule, or without one, a pattern to ignore. */
interface Entry {
  pattern: RE2JS;
  rule?: ProjectRule;
}

/** The rules of every valid file as one reader, or nothing when there are none. An invalid file is a warning. */
export function projectReader(files: readonly RulesText[], warn: Warn): Reader | undefined {
  // A line belongs to the first entry that matches it, so later files go first.
  const entries = files
    .map((file) => entriesOf(file, warn))
    .reverse()
    .flat();
  if (entries.length === 0) return undefined;
  const rules = entries.map((entry, index) => toRule(entry, entries.slice(0, index)));
  return { name: 'project-rules', title: "The project's own rules", rules };
}

function entriesOf(file: RulesText, warn: Warn): Entry[] {
  try {
    const { ignore, rules } = parseRules(file);
    return [...ignore.map((pattern) => ({ pattern })), ...rules.map((rule) => ({ pattern: rule.pattern, rule }))];
  } catch (error) {
    warn(toProblem(error));
    return [];
  }
}

function toRule({ pattern, rule }: Entry, stronger: readonly Entry[]): Rule {
  // `test` tracks no groups, which makes it many times faster than a full match.
  const owns = (text: string) => pattern.test(text) && !stronger.some((entry) => entry.pattern.test(text));
  const trigger = { cue: [], pattern: { exec: (text: string) => (owns(text) ? [] : null) } };
  return rule ? { ...trigger, read: (hit) => toFinding(rule, hit) } : { ...trigger, harmless: ({ line }) => [line] };
}

function toFinding({ pattern, type, subtype, cause, fix, ...rest }: ProjectRule, { line }: Hit): Stated {
  const matcher = pattern.matcher(line.body);
  matcher.find();
  const named = new Map(Object.entries(pattern.namedGroups()));
  const valueOf = (group: string) => {
    const index = named.get(group) ?? Number(group);
    if (!(Number.isInteger(index) && index <= pattern.groupCount())) return undefined;
    // A backtick from the log would end the code span that the rule put around it.
    return clip((matcher.group(index) ?? '').replaceAll('`', "'"), MAX_CAPTURE_CHARS);
  };
  return {
    ...rest,
    subtype: subtype ?? STAND_INS[type],
    typeOnly: subtype === undefined,
    cause: fill(cause, valueOf),
    fix: fill(fix, valueOf),
  };
}
