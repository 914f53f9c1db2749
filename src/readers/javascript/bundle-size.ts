import { code } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import { compared } from '../common/failures.js';
import { after, before, findFirst } from '../lines.js';
import { rule, type Reader } from '../reader.js';

export const bundleSize: Reader = {
  name: 'bundle-size',
  title: 'Size Limit, bundlesize and BundleWatch',
  rules: [
    rule('Package size limit has exceeded by ', (hit) => {
      const report = after(hit, 4, /^$/);
      const limit = findFirst(report, /Size limit: +([\d.]+ \w+)/);
      const size = findFirst(report, /(?:Package size|Size): +([\d.]+ \w+)/);
      const name = findFirst(before(hit, 1), /^ {2}(\S.*)/);
      return {
        ...tooLarge(name?.captures[0], size?.captures[0], limit?.captures[0]),
        evidence: [hit.line, name?.line, limit?.line, size?.line],
        tool: 'size-limit',
      };
    }),
    rule(
      /^\s*FAIL +(?<path>\S+): (?<size>[\d.]+ ?[kKM]?B) > (?:maxSize )?(?<limit>[\d.]+ ?[kKM]?B)/,
      (_, file, size, limit) => tooLarge(file, size, limit),
    ),
  ],
};

function tooLarge(name: string | undefined, actual: string | undefined, expected: string | undefined): Stated {
  const bundle = name ? `the bundle ${code(name)}` : 'the bundle';
  return {
    subtype: 'policy_check',
    cause: `The size of ${bundle} is ${actual ? `${actual}, ` : ''}over its limit${expected ? ` of ${expected}` : ''}.`,
    fix: `Find the import or dependency that made ${bundle} grow, and drop it or load it on demand.`,
    comparison: compared(expected, actual),
  };
}
