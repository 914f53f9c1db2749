// A step with `continue-on-error` fails in the log like any other, and one with `if: always()` runs like any other.
// So all of this is guesswork: it may cast doubt on a failure that the runner reported, and never clears one.
import { peek } from './clean.js';
import type { RawStep } from './raw-step.js';

const BUILD =
  /^(?:docker\/build-push|(?:npm|yarn|pnpm|bun|uv|poetry|cargo|go|dotnet|docker) (?:run )?(?:build|publish)(?: |$)|cmake |(?:\.\/)?(?:mvnw?|gradlew?) (?:\S+ ){0,8}?(?:build|assemble|package|install|deploy|publish)(?: |$))/;
const SET_UP =
  /^(?:actions\/(?:checkout|cache|download-artifact)@|[\w-]{1,40}\/[\w-]{0,40}setup[\w-]{0,40}@|docker\/login|(?:npm|yarn|pnpm|bun|pip3?|uv|poetry|bundle|composer|cargo|go|dotnet) (?:ci|install|sync|restore)\b)/;
const TESTS = /test|spec|e2e|cypress|playwright|tox|gradle|mvn/i;

/** What the post step of `actions/cache` or of an `actions/setup-*` says. Other actions copy the words, but not the keys. */
const CACHE_SAVE = /Cache (?:saved with (?:the )?key: |hit occurred on the primary key )([^\n]{1,600})/;
const SETUP_CACHE_KEY = /^(?:node-cache|dotnet-cache|setup-(?:go|java|python))-/;
const CACHE_KEY_INPUT = / {2}key: ([^\n]{1,600})/;

/**
 * Whether a step is one that a failed job would have skipped, going by the titles. Few build under `if: always()`, but
 * after tests some do set up the tools for a report.
 */
export function suggestsJobWentOn(title: string, failedTitle: string): boolean {
  return BUILD.test(title) || (SET_UP.test(title) && !TESTS.test(failedTitle));
}

/** The key of an `actions/cache` step. */
export function cacheKeyOf({ title, header }: RawStep): string | undefined {
  const key = title.startsWith('actions/cache@') ? CACHE_KEY_INPUT.exec(header?.raw ?? '')?.[1] : undefined;
  return key && peek(key);
}

/** Whether a post step saves a cache that is saved only when the job has succeeded. */
export function showsJobSucceeded(post: RawStep, cacheKeys: ReadonlySet<string>): boolean {
  return post.output.passages().some(({ raw }) => {
    const key = peek(CACHE_SAVE.exec(raw)?.[1] ?? '').replace(', not saving cache.', '');
    return SETUP_CACHE_KEY.test(key) || cacheKeys.has(key);
  });
}
