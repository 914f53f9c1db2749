import { unique } from '../../base/lists.js';
import type { Step } from '../../model/log.js';

const MAX_WORKDIRS = 10;

/** The instruction, as BuildKit and the classic builder announce it. */
const WORKDIR = /^(?:#\d+ \[[^\]]{1,100}\]|Step \d+\/\d+ :) WORKDIR (\/[\w./-]{1,200})$/;
/** `docker run -v "$PWD:/app"`, in a script whose expressions the runner has filled in. */
const MOUNT =
  /(?:-v|--volume)[ =]"?(?:\$\{?(?:PWD|GITHUB_WORKSPACE)\}?|\$\(pwd\)|\.|\/home\/runner\/work\/[\w.-]+\/[\w.-]+)"?:"?(\/[\w./-]{1,200})/;
/** These hold more than the project. */
const SHARED_FOLDER = /^(?:\/(?:etc|go|home(?:\/\w+)?|opt|root|tmp|usr(?:\/local)?|var))?$/;

/** The folders that hold the project inside the containers that a step builds or runs, outermost first. */
export function workdirsOf({ script, lines }: Step): string[] {
  const folders = [
    ...script.map((line) => MOUNT.exec(line)?.[1]),
    ...lines.filter(({ text }) => text.includes(' WORKDIR /')).map(({ text }) => WORKDIR.exec(text)?.[1]),
  ];
  return unique(folders.map((folder = '') => folder.replace(/\/$/, '')))
    .filter((folder) => !SHARED_FOLDER.test(folder))
    .sort((a, b) => a.length - b.length)
    .slice(0, MAX_WORKDIRS);
}
