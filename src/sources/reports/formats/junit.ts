// JUnit XML has no standard. Suites may nest or be missing, any attribute may be absent, and totals count only where nothing is listed.
import { place } from '../../../readers/lines.js';
import type { Contents, TestCase } from '../report.js';
import { FailedTests, abridged, extended } from './kept.js';
import type { Attributes, XmlFormat } from './xml.js';

interface Suite {
  attributes: Attributes;
  cases: number;
  hasSuites?: boolean;
  output: string;
  /** Its latest failed test. */
  failed?: TestCase | undefined;
}

export class JUnit implements XmlFormat {
  readonly #failed = new FailedTests();
  readonly #suites: Suite[] = [];
  #writer = '';
  #case: Attributes | undefined;
  #isSkipped = false;
  #result: TestCase | undefined;
  /** Takes the text of the element that is open, if it is wanted. */
  #sink: ((text: string) => void) | undefined;

  open(tag: string, attributes: Attributes): void {
    if (tag.startsWith('testsuite')) this.#writer ||= attributes.name ?? '';
    switch (tag) {
      case 'testsuite': {
        const parent = this.#suites.at(-1);
        if (parent) parent.hasSuites = true;
        this.#suites.push({ attributes, cases: 0, output: '' });
        break;
      }
      case 'testcase':
        this.#case = attributes;
        this.#isSkipped = false;
        break;
      case 'skipped':
        this.#isSkipped = true;
        break;
      case 'failure':
      case 'error':
      case 'flakyFailure':
      case 'flakyError':
        this.#openResult(tag, attributes);
        break;
      case 'system-out':
      case 'system-err': {
        const suite = this.#suites.at(-1);
        const holder = this.#case ? this.#result : suite?.failed && suite;
        this.#sink = holder && ((text) => (holder.output = extended(holder.output, text)));
      }
    }
  }

  text(text: string): void {
    this.#sink?.(text);
  }

  close(tag: string): void {
    this.#sink = undefined;
    // A suite that could not start has a result of its own, outside any case.
    if (tag === 'testcase' || (this.#result && !this.#case)) this.#closeCase();
    if (tag !== 'testsuite') return;
    this.#takeTotalsOfBareSuite();
    const suite = this.#suites.pop();
    // Bazel makes one case of a whole test program, and gives its output to the suite.
    if (suite?.failed && suite.cases === 1) suite.failed.output ||= abridged(suite.output);
  }

  contents(): Contents {
    if (this.#result && !this.#result.recovered) this.#closeCase();
    return this.#failed.contents(this.#writer);
  }

  /** Of a case's several results, the first that stands is read. */
  #openResult(tag: string, { type = '', message = '', ...own }: Attributes): void {
    const recovered = tag.startsWith('flaky') ? 'stated' : undefined;
    if (this.#result && (recovered ?? !this.#result.recovered)) return;
    const suite = this.#suites.at(-1)?.attributes ?? {};
    const { name = suite.name ?? '', classname: owner = '', ...test } = this.#case ?? {};
    const { file, line } = [own, test].find((each) => each.file) ?? { file: suite.file ?? suite.filepath };
    const at = file ? place(file, line) : undefined;
    const result: TestCase = {
      ...{ name, owner, suite: suite.name ?? '', at, errored: /error/i.test(tag), recovered },
      ...{ type, message, text: '', output: '' },
    };
    this.#result = result;
    this.#sink = (text) => (result.text = extended(result.text, text));
  }

  /** A suite that counts failures, and lists nothing, is no proof of a pass. */
  #takeTotalsOfBareSuite(): void {
    const suite = this.#suites.at(-1);
    const count = Number(suite?.attributes.failures ?? 0) + Number(suite?.attributes.errors ?? 0);
    if (suite?.cases !== 0 || suite.hasSuites || !(count > 0)) return;
    this.#openResult('failure', {});
    this.#closeCase();
  }

  #closeCase(): void {
    const suite = this.#suites.at(-1);
    if (suite) suite.cases++;
    if (this.#result) {
      const kept = this.#failed.add(this.#key(), this.#result);
      if (suite) suite.failed = kept;
    } else if (!this.#failed.isEmpty && !this.#isSkipped) this.#failed.passed(this.#key());
    this.#case = this.#result = undefined;
  }

  #key(): string {
    const { name = '', classname = '', file = '' } = this.#case ?? {};
    return `${name}\n${classname}\n${file}\n${this.#suites.at(-1)?.attributes.name ?? ''}`;
  }
}
