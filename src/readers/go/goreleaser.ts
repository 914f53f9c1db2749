import { sentence } from '../../base/prose.js';
import { badBuildFile } from '../common/builds.js';
import { unsetVariable } from '../common/credentials.js';
import { meaningOf, when, type Wordings } from '../common/wordings.js';
import { after, opening, place, unwrapped } from '../lines.js';
import { rule, type Reader } from '../reader.js';

const OUTDATED_CONFIG = {
  subtype: 'build_config',
  fix: 'Make `.goreleaser.yaml` fit the installed version. `goreleaser check` lists what to change.',
} as const;

const MEANINGS: Wordings = [
  when(/git is (?:currently )?in a dirty state/, () => ({
    subtype: 'git_error',
    fix: 'Ignore or commit the files that earlier steps change, so that the work tree is clean.',
  })),
  when(/doesn't contain any tags|was not made against commit/, () => ({
    subtype: 'git_error',
    fix: 'Run on a tag, and check out with `fetch-depth: 0`.',
  })),
  when(/missing GITHUB_TOKEN/, () => unsetVariable('GITHUB_TOKEN')),
  when(/map has no entry for key \\?"([A-Z\d_]+)/, ([name]) => unsetVariable(name)),
  when(/unmarshal errors|only (?:configurations files on|version: )/, () => OUTDATED_CONFIG),
];

/** Recent versions print some errors with nothing before them. */
const BARE = ["\ngit doesn't contain any tags", '\ngit is in a dirty state', '\nmissing GITHUB_TOKEN, '];

export const goreleaser: Reader = {
  name: 'goreleaser',
  title: 'GoReleaser',
  rules: [
    rule(
      ' not found in type config.',
      /^\s+line (?<line>\d+): (?<message>field \S+ not found)/,
      ({ step }, line, message) =>
        step.title.includes('goreleaser')
          ? badBuildFile('GoReleaser', message, place('.goreleaser.yaml', line), OUTDATED_CONFIG)
          : undefined,
    ),
    rule(['⨯ release failed after', '⨯ build failed after', '⨯ command failed', ...BARE], (hit) => {
      const evidence = [hit.line, ...opening(after(hit, 4, /^[^\s│]/))];
      const said = unwrapped(evidence, 4);
      const message = said.includes('⨯') ? said.split('error=')[1] : said;
      if (!message) return undefined;
      const meaning = meaningOf(message, MEANINGS);
      return {
        subtype: 'api_error',
        strength: meaning ? 'verdict' : 'symptom',
        cause: `GoReleaser stopped: ${sentence(message)}`,
        next: 'Run `goreleaser release --snapshot --clean`, which builds the same and publishes nothing.',
        evidence,
        ...meaning,
      };
    }),
  ],
};
