import type { Finding } from '../../model/finding.js';
import { conflict, needsRuntime, noPackage, noVersion, staleLock } from '../common/dependencies.js';
import { before, capture, findFirst, nonBlank, place, unwrapped } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';

export const pub: Reader = {
  name: 'pub',
  title: 'pub',
  rules: [
    rule('version solving failed', readSolverFailure),
    rule('Unable to satisfy `pubspec.yaml` using `pubspec.lock`', () => staleLock('pub')),
  ],
};

/** Poetry and Bundler use the same solver and the same words, so this asks for a sign of pub. */
function readSolverFailure(hit: Hit): Finding | undefined {
  const above = before(hit, 60);
  const context = [hit.step.title, ...hit.step.script, ...above.map(({ body }) => body)];
  if (!context.some((text) => /\b(?:dart|flutter|melos|pub)\b/i.test(text))) return undefined;
  if (
    !findFirst(
      above,
      /^(?:Resolving dependencies(?: in .+)?\.\.\.$|Running "flutter pub|The current (?:Dart|Flutter) SDK)/,
    )
  )
    return undefined;
  const block = nonBlank([...before(hit, 12, /^(?:Resolving dependencies|Running ")/).toReversed(), hit.line]);
  const evidence = [block.find(({ body }) => body.includes('Because')), ...block.slice(-5)];
  return { ...explain(unwrapped(block, 13)), evidence, block, places: [place('pubspec.yaml')] };
}

function explain(text: string): Finding {
  const [flutter, wanted] =
    capture(/requires (?<flutter>Flutter )?SDK version (?<wanted>[^,]{1,40}?)(?:,| and )/, text) ?? [];
  if (wanted) {
    const neededBy = capture(/(\w{1,80}) (?:[\d^<>=]\S{0,40} ){1,2}(?:which )?requires (?:Flutter )?SDK/, text)?.[0];
    return needsRuntime(flutter ? 'Flutter' : 'Dart', wanted, {
      neededBy,
      found: capture(/SDK version is (\d\S*[^\s.])/, text)?.[0],
    });
  }
  const unknown = capture(/could not find package (\w+)/, text)?.[0];
  if (unknown) return noPackage('pub', unknown);
  const pinned = capture(/depends on (?<name>\w+) (?<wanted>\S+) which doesn't match any versions/, text);
  if (pinned) return noVersion('pub', pinned[0], pinned[1]);
  const names = [...text.matchAll(/depends on (?:both )?(\w+)/g)].map(([, name = '']) => name);
  return conflict('pub', names, { detail: text.slice(Math.max(0, text.indexOf('Because'))).replace(/^B/, 'b') });
}
