// Which of a job's uploads may hold a report, judged without downloading any.
import type { Upload } from '../../model/log.js';

const REPORT =
  /[jxn]unit|surefire|failsafe|ctrf|sarif|trx(?![a-z])|(?:test|spec)s?[^a-z]?(?:results?|reports?|outputs?)|testlogs/i;
const LIKELY = /report|result|(?<![a-z])(?:tests?|rspec|pytest|jest|vitest)(?![a-z])|\.xml$/i;
/** What goes by such names too. */
const OTHER = /cover(?:age|tura)|jacoco|lcov|playwright-report|blob-report|lighthouse|screenshot|video|\.html?$/i;

/** `named` when its name or path says so, and `likely` when it may as well be something else, such as a build. */
export function promiseOf({ name, paths }: Upload, written: readonly string[]): 'named' | 'likely' | undefined {
  const included = paths.filter((path) => !path.startsWith('!'));
  const telling = [name, ...included];
  if (telling.some((text) => REPORT.test(text))) return 'named';
  if (written.some((file) => included.some((path) => endsAlike(file, path)))) return 'named';
  if (written.some((file) => included.some((path) => mayHold(path, file)))) return 'likely';
  return telling.some((text) => LIKELY.test(text) && !OTHER.test(text)) && !OTHER.test(name) ? 'likely' : undefined;
}

/** A command's paths start from its working directory, and an upload's from the workspace. */
function endsAlike(file: string, path: string): boolean {
  return `/${path}`.endsWith(`/${file}`);
}

/** Whether the folder, or the glob's own folder, is one of the file's. */
function mayHold(path: string, file: string): boolean {
  const folder = path
    .split('*', 1)
    .join('')
    .replace(/^\.(?:\/|$)|\/$/g, '');
  return folder === '' ? !path.includes('*') : `${file}/`.startsWith(`${folder}/`);
}
