import type { Diagnosis } from '../../model/cause.js';
import { severityOf } from '../../model/traits.js';
import { unique } from '../../base/lists.js';
import { clip } from '../../base/clip.js';
import { MAX_EVIDENCE_CHARS, MAX_EVIDENCE_LINES, type Location } from '../../schema/analysis.js';
import { typeOf, type Severity, type Subtype } from '../../schema/taxonomy.js';

/** A cause that is known from something other than a log's lines. */
export interface Statement {
  subtype: Subtype;
  cause: string;
  fix: string;
  confidence: number;
  /** The headline first. */
  evidence: readonly string[];
  locations?: Location[] | undefined;
  transient?: boolean | undefined;
  severity?: Severity | undefined;
}

export function stated(statement: Statement): Diagnosis {
  const { subtype, cause, fix, confidence, evidence, locations = [], transient = false, severity } = statement;
  const [place] = locations;
  const lines = evidence.flatMap((text) => text.split(/[\r\n]/)).map((line) => clip(line.trim(), MAX_EVIDENCE_CHARS));
  return {
    analysis: {
      failure_type: typeOf(subtype),
      subtype,
      root_cause: cause,
      fix_summary: fix,
      severity: severity ?? severityOf(subtype),
      confidence,
      affected_files: unique(locations.map(({ file }) => file)),
      evidence: unique(lines.filter(Boolean)).slice(0, MAX_EVIDENCE_LINES),
      fix_steps: [
        place
          ? { action: 'update', file: place.file, line: place.line, change: fix }
          : { action: 'verify', file: '', change: fix },
      ],
      tags: transient ? ['actions', 'transient'] : ['actions'],
      metadata: { engine: 'rules', tool: 'github', locations, transient, origin: 'unknown' },
    },
  };
}
