import { expect, test } from '@jest/globals';
import { inOrder } from '../../src/enrich/order.js';
import type { Cause } from '../../src/model/cause.js';
import { causeOf } from './fix/support.js';

const aCause = (finding: Parameters<typeof causeOf>[0], rest: Partial<Cause> = {}) => ({
  ...causeOf(finding),
  ...rest,
});
const FLAKY = { kind: 'flaky', passed: { attempt: 1, url: '' } } as const;

test('orders by blocking, new, known, confidence band, severity and jobs', () => {
  const ordered = [
    aCause({ severity: 'High' }, { confidence: 0.9 }),
    aCause({ severity: 'Low' }, { confidence: 0.9, jobs: [{ name: 'a' }, { name: 'b', allowed_to_fail: true }] }),
    aCause({ severity: 'Low' }, { confidence: 0.99, jobs: [{ name: 'c' }] }),
    aCause({ severity: 'Critical' }, { confidence: 0.89 }),
    aCause({}, { confidence: 0.2 }),
    aCause({ subtype: 'unrecognized' }),
    aCause({ severity: 'Critical' }, { proof: FLAKY }),
    aCause({ severity: 'Critical' }, { jobs: [{ name: 'd', allowed_to_fail: true }] }),
  ];
  expect(inOrder(ordered.toReversed()).map((cause) => ordered.indexOf(cause))).toEqual([...ordered.keys()]);
});

test('within a job, the step that failed first leads, however unsure its cause', () => {
  const first = aCause({ subtype: 'unrecognized' }, { confidence: 0.2 });
  const later = aCause({}, { source: { ...first.source!, turn: 1 } });
  expect(inOrder([later, first]).map(({ confidence }) => confidence)).toEqual([0.2, 0.95]);
});
