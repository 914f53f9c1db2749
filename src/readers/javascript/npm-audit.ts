import { unique } from '../../base/lists.js';
import { unmet } from '../common/dependencies.js';
import { after, findAll, findFirst, valueIn, valuesIn } from '../lines.js';
import { rule, type Rule } from '../reader.js';

const SEVERITIES = ['critical', 'high', 'moderate', 'low'];

/** The report is one failure, since one threshold decides it. Its worst package leads. */
export const NPM_AUDIT: Rule = rule(['# npm audit report', '=== npm audit security report'], (hit) => {
  const rest = after(hit, 2000);
  const total = findFirst(rest, /^(?:found )?\d+ (?:\w+ severity )?vulnerabilit/);
  if (!total) return undefined;
  const lines = rest.slice(0, rest.indexOf(total.line) + 1);
  const entries = findAll(lines, /^Severity: (\w+)/)
    .toSorted((a, b) => SEVERITIES.indexOf(a.captures[0]) - SEVERITIES.indexOf(b.captures[0]))
    .map(({ line }) => after({ lines, index: lines.indexOf(line) - 2 }, 30, /^$/));
  const tabled = valuesIn(lines, /^│ Package +│ (\S+)/);
  const [name = '', ...others] = unique([...entries.map((entry) => valueIn(entry, /^(\S+)/) ?? ''), ...tabled]);
  const [worst = []] = entries;
  const advisory = findFirst(worst, /^(?<title>\S.{0,300}) - https:\S{1,100}\/(?<id>GHSA-[\w-]+)/);
  return unmet('security_audit', name, {
    manager: 'npm',
    others,
    advisory: advisory?.captures[1],
    detail: advisory?.captures[0],
    available: findFirst(worst, /^No fix available/) && [],
    command: valueIn(worst, /^fix available via `(npm audit fix)`/),
    // `npm audit fix` and `npm audit || true` print the same report, and carry on.
    strength: rest.length - lines.length < 25 ? 'verdict' : 'clue',
    evidence: [total.line, ...entries.slice(0, 4).map(([line]) => line), advisory?.line],
    block: [hit.line, ...lines],
  });
});
