// What to say when the log points to a report that Faultline does not have.
import { code, listOf } from '../../base/prose.js';
import { GENERAL, type Candidate } from '../../model/candidate.js';
import { withNote, type Cause } from '../../model/cause.js';
import type { Stated } from '../../model/finding.js';
import { baseName } from '../../model/paths.js';
import { has } from '../../model/traits.js';
import { toUpload } from '../../model/upload.js';
import { toCandidate } from '../../rank/scan.js';
import { promiseOf } from './choose.js';
import { pointersIn } from './pointers.js';

const RULE = 'unread-report';

export function withUnreadReport(cause: Cause): Cause {
  const { source, failures } = cause;
  const [first] = failures;
  if (!source || !(lacksDetail(first) || saysNothing(first))) return cause;
  const { step, log } = source;
  const { paths } = pointersIn(step, log.facts);
  const [path] = paths;
  if (path === undefined) return cause;
  const upload = log.facts.uploads?.find((each) => promiseOf(each, paths) === 'named');
  const isBlank = saysNothing(first) || (first.tool === GENERAL && first.evidence[0].body.includes(baseName(path)));
  if (!isBlank) return withNote(cause, upload ? undefined : { kind: 'unread_report', path });

  const where = `The step wrote its results to ${listOf(paths.map((each) => code(each)))}, and its log does not say what failed.`;
  const finding: Stated = {
    subtype: 'no_output',
    strength: 'symptom',
    subjects: paths,
    evidence: [step.lines.findLast(({ body }) => body.includes(baseName(path))), ...first.evidence],
    ...(upload
      ? { cause: where, next: `Open the report, which the job uploaded as the artifact ${code(upload.name)}.` }
      : { cause: `${where} The job did not upload that report.`, next: toUpload(path) }),
  };
  return { ...cause, failures: [toCandidate(finding, first.seen, { tool: GENERAL, id: RULE })] };
}

/** Whether it only stands in for what a report would tell. */
export function isUntold({ failures: [{ rule, test }], notes }: Cause): boolean {
  return rule === RULE || (!test && notes.some(({ kind }) => kind === 'unread_report'));
}

/** The log names no test, or leaves out why it failed. */
function lacksDetail({ fact, subtype, test, tool }: Candidate): boolean {
  return fact.kind === 'test' ? fact.withheldBy !== undefined : tool === GENERAL || (has(subtype, 'test') && !test);
}

export function saysNothing({ subtype }: Candidate): boolean {
  return subtype === 'unrecognized' || subtype === 'no_output';
}
