// Where a step says that it wrote its reports.
import { unique } from '../../base/lists.js';
import type { JobFacts, Step } from '../../model/log.js';
import { relativePath } from '../../model/paths.js';

/** Tools say so as they end. */
const LAST_LINES = 300;

const PRINTED = [
  /(?:JUNIT report written to|generated xml file:) (\S+)/,
  /Results File: (\S+\.trx)/,
  /(?:Please refer to|See) (\S+(?:surefire|failsafe)-reports) for/,
];
/** Gradle names its HTML report, and writes the XML beside it. */
const GRADLE = /See the report at: (\S+[\\/]build)[\\/]reports[\\/]tests[\\/]/;
const OPTIONS = [
  /--(?:junit-?xml|junitfile|log-junit|outputFile(?:\.junit)?|xunit-output|output-junit)[= ]["']?([\w./-]+\.xml)/,
  /--gtest_output=xml:([\w./-]+)/,
  /JunitFormatter (?:--out|-o) ([\w./-]+)/,
  /(?:--out(?:put)?(?:-file)?|--sarif(?:-output)?|-o|>)[= ]?([\w./-]+\.sarif)/,
];

export interface Pointers {
  /** Files and folders, from the repository's root where the log shows that. */
  paths: string[];
  /** The folder that the tool ran in, when it printed in full a path that its command gave in part. */
  directory?: string | undefined;
}

export function pointersIn({ lines, script }: Step, facts: JobFacts): Pointers {
  const found = (texts: readonly string[], patterns: readonly RegExp[], ending = '') =>
    texts.flatMap((text) =>
      patterns.flatMap((pattern) => {
        const path = pattern.exec(text)?.[1];
        return (path && relativePath(path + ending, facts)) ?? [];
      }),
    );
  const said = lines.slice(-LAST_LINES).map(({ body }) => body);
  const printed = unique([...found(said, PRINTED), ...found(said, [GRADLE], '/test-results')]);
  const given = unique(found(script, OPTIONS));
  const [only, another] = printed;
  const part = given.find((path) => !another && only?.endsWith(`/${path}`));
  return { paths: printed.length > 0 ? printed : given, directory: part && only?.slice(0, -part.length - 1) };
}
