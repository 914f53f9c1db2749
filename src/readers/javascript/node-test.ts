import { shellWord } from '../../base/shell.js';
import type { Stated } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { after, capture, findFirst, indentedAfter } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { failedTest } from './failed-test.js';
import { placeOfCall } from './stack.js';

export const nodeTest: Reader = {
  name: 'node-test',
  title: 'node:test',
  rules: [
    { cue: '\ntest at ', pattern: /^test at (\S+:\d+:\d+)$/, read: specFailure },
    { cue: 'not ok ', pattern: /^\s*not ok \d+ - (.*)/, read: tapFailure },
  ],
};

function specFailure(hit: Hit): Stated | undefined {
  const [title] = after(hit, 1);
  const [name] = capture(/^✖ (.{1,400}?)(?: \([\d.]+ms\))?$/, title?.body) ?? [];
  if (!title || !name) return undefined;
  const details = after({ lines: hit.lines, index: hit.index + 1 }, 150, /^\S/);
  const at = placeOfCall(hit.captures[0]);
  return wholeFileIsSymptom(failedTest({ name, title, details, places: [at], reproduce: rerun(at) }));
}

function tapFailure(hit: Hit): Stated | undefined {
  const details = indentedAfter(hit, 150);
  const type = findFirst(details, /^\s+failureType: '(\w+)'/)?.captures[0];
  if (!type || type === 'subtestsFailed' || hit.line.body.includes('# TODO')) return undefined;
  const error = findFirst(details, /^\s+error: (.*)/);
  const line = error?.captures[0] === '|-' ? details[details.indexOf(error.line) + 1] : error?.line;
  const stack = details.slice(details.findIndex(({ body }) => body.endsWith('stack: |-')) + 1);
  const declared = placeOfCall(findFirst(details, /^\s+location: '([^']+)'/)?.captures[0] ?? '');
  return wholeFileIsSymptom(
    failedTest({
      name: hit.captures[0],
      title: hit.line,
      details,
      message: line && { line, text: line.body.trim().replace(/^error: ['"](.*)['"]$/, '$1') },
      asserted: findFirst(details, /code: 'ERR_ASSERTION'/) !== undefined,
      places: [
        ...stack.filter(({ body }) => !body.includes('location: ')).map(({ body }) => placeOfCall(body.trim())),
        declared,
      ],
    }),
  );
}

function rerun(at: Place | undefined): string | undefined {
  return at && `node --test ${shellWord(at.path)}`;
}

/** When a file's process dies, the runner says only "test failed", and the exception is printed elsewhere. */
function wholeFileIsSymptom(finding: Stated): Stated {
  return finding.evidence?.[0]?.body.endsWith("'test failed'") ? { ...finding, strength: 'symptom' } : finding;
}
