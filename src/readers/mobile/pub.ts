import { code, sentence } from '../../base/prose.js';
import { unique } from '../../base/lists.js';
import type { Explanation } from '../../model/finding.js';
import { before, capture, findFirst, nonBlank, place } from '../lines.js';
import type { Reader } from '../reader.js';

function explain(text: string): Explanation {
  const sdk = capture(
    / (\w+) (?:\S+ ){0,4}requires (Flutter )?SDK version ([^,]{1,40}?)(?:,| and )/,
    text.replace(/depends on |which /g, ''),
  );
  if (sdk) {
    const name = sdk[1] ? 'Flutter' : 'Dart';
    const running = capture(/SDK version is (\d\S*[^\s.])/, text)?.[0];
    return {
      subtype: 'runtime_version',
      cause: `The project or a dependency needs the ${name} SDK ${code(sdk[2])}${running ? `, but the job has ${running}` : ''}.`,
      fix: `Install a ${name} SDK that satisfies ${code(sdk[2])} in the job.`,
    };
  }
  const unknown = capture(/could not find package (\w+)/, text)?.[0];
  if (unknown) {
    return {
      subtype: 'package_not_found',
      cause: `pub found no package ${code(unknown)}.`,
      fix: `Correct the name or source of ${code(unknown)} in \`pubspec.yaml\`.`,
    };
  }
  const pinned = capture(/depends on (\w+) (\S+) which doesn't match any versions/, text);
  if (pinned) {
    return {
      subtype: 'version_not_available',
      cause: `No published version of ${code(pinned[0])} matches ${code(pinned[1])}.`,
      fix: `Change the constraint on ${code(pinned[0])} in \`pubspec.yaml\` to a published version.`,
    };
  }
  return {
    subtype: 'resolution_conflict',
    cause: `pub found no set of versions that fit together. ${sentence(text.slice(text.indexOf('Because')), 300)}`,
    fix: 'Align those constraints in `pubspec.yaml`. `dart pub outdated` shows which versions resolve.',
  };
}

export const pub: Reader = {
  name: 'pub',
  title: 'pub',
  rules: [
    {
      cue: 'version solving failed',
      read(hit) {
        // Poetry and Bundler use the same solver and the same words.
        const isPub =
          findFirst(
            before(hit, 60),
            /^(?:Resolving dependencies(?: in .+)?\.\.\.$|Running "flutter pub|The current (?:Dart|Flutter) SDK)/,
          ) &&
          /\b(?:dart|flutter|melos|pub)\b/i.test(
            [hit.step.title, ...hit.step.script, ...before(hit, 60).map(({ body }) => body)].join('\n'),
          );
        if (!isPub) return undefined;
        const block = nonBlank([...before(hit, 12, /^(?:Resolving dependencies|Running ")/).toReversed(), hit.line]);
        return {
          ...explain(block.map(({ body }) => body).join(' ')),
          strength: 'verdict',
          evidence: unique([block.find(({ body }) => body.includes('Because')), ...block.slice(-5)]),
          block,
          places: [place('pubspec.yaml')],
        };
      },
    },
    {
      cue: 'Unable to satisfy `pubspec.yaml` using `pubspec.lock`',
      read: () => ({
        subtype: 'lockfile_out_of_date',
        strength: 'verdict',
        cause: '`pubspec.lock` does not match `pubspec.yaml`.',
        fix: 'Run `dart pub get` and commit `pubspec.lock`.',
        command: 'dart pub get',
      }),
    },
  ],
};
