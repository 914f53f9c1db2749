// Visual Studio's test results. The results come first, and the definitions that name their classes after them.
import type { Contents, TestCase } from '../report.js';
import { FailedTests, extended } from './kept.js';
import type { Attributes, XmlFormat } from './xml.js';

const FAILED = ['Failed', 'Error', 'Timeout', 'Aborted'];
const FIELDS = new Map<string, 'message' | 'text' | 'output'>([
  ['Message', 'message'],
  ['StackTrace', 'text'],
  ['StdErr', 'output'],
]);

interface Result {
  id: string;
  /** Set when it failed. */
  test: TestCase | undefined;
  hasPassed: boolean;
}

export class Trx implements XmlFormat {
  readonly #failed = new FailedTests();
  readonly #byId = new Map<string, TestCase[]>();
  /** A data-driven test holds the results of its rows. */
  readonly #results: Result[] = [];
  #field: 'message' | 'text' | 'output' | undefined;
  #defined: TestCase[] | undefined;

  open(tag: string, attributes: Attributes): void {
    this.#field = FIELDS.get(tag);
    if (tag === 'UnitTest') this.#defined = this.#byId.get(attributes.id ?? '');
    // The class may be followed by its assembly.
    if (tag === 'TestMethod')
      for (const test of this.#defined ?? []) test.owner = attributes.className?.split(',', 1)[0] ?? '';
    if (tag !== 'UnitTestResult') return;
    const { testId: id = '', testName: name = '', outcome = '' } = attributes;
    const blank = { owner: '', suite: '', type: '', message: '', text: '', output: '' };
    const test = FAILED.includes(outcome) ? { name, ...blank } : undefined;
    // A failed row speaks for its test.
    const parent = this.#results.at(-1);
    if (parent && test) parent.test = undefined;
    this.#results.push({ id: `${id}\n${name}`, test, hasPassed: outcome === 'Passed' });
  }

  text(text: string): void {
    const test = this.#results.at(-1)?.test;
    if (test && this.#field) test[this.#field] = extended(test[this.#field], text);
  }

  close(tag: string): void {
    this.#field = undefined;
    if (tag === 'UnitTestResult') this.#closeResult();
  }

  contents(): Contents {
    while (this.#results.length > 0) this.#closeResult();
    return this.#failed.contents('trx');
  }

  #closeResult(): void {
    const { id = '', test, hasPassed } = this.#results.pop() ?? {};
    if (hasPassed) this.#failed.passed(id);
    const kept = test && this.#failed.add(id, test);
    const [testId = ''] = kept ? id.split('\n', 1) : [];
    if (kept) this.#byId.set(testId, [...(this.#byId.get(testId) ?? []), kept]);
  }
}
