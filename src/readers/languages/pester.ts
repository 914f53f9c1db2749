import { isProjects } from '../../model/frames.js';
import { comparisonIn, testFailed } from '../common/failures.js';
import { after, findFirst, opening, placesIn, unwrapped } from '../lines.js';
import { rule, type Reader } from '../reader.js';

export const pester: Reader = {
  name: 'pester',
  title: 'Pester',
  rules: [
    rule(/^ *\[-\] (.{1,500}?)(?: [\d.]+m?s(?: \([^)]+\))?)?$/, (hit, test) => {
      const report = after(hit, 30, /^ *\[[-+!]\] |^ *(?:Describing|Context|Tests completed) /);
      if (!findFirst(report, /\.psm?1: ?(?:line )?\d/)) return undefined;
      const said = opening(report.filter(({ body }) => !/^ *(?:at |Message$|\d+: )/.test(body)));
      const message = unwrapped(said);
      return testFailed(hit, test, {
        message,
        ending: /^\w+Exception: /.test(message) ? 'test_error' : 'assertion',
        evidence: said,
        report,
        places: placesIn(report, /, (?<path>\S+\.psm?1): ?(?:line )?(?<line>\d+)$/)
          .filter((at) => isProjects(at, hit.facts))
          .slice(0, 1),
        comparison: comparisonIn(
          said[0]?.body.trim() ?? '',
          /^Expected (?<expected>.{1,200}?), but got (?<actual>.+)\.$/,
        ),
      });
    }),
  ],
};
