import { linesOf } from '../../enrich/fix/edit.js';
import { resolvePath } from '../../enrich/fix/resolve-path.js';
import type { Scene } from '../../enrich/fix/scene.js';
import type { Redactor } from '../../redact/redactor.js';
import { relativePath, baseName } from '../../model/paths.js';
import type { JobFacts } from '../../model/log.js';
import type { FixStep } from '../../schema/analysis.js';
import type { Answer } from './answer.js';
import type { Prompt } from './prompt.js';
import { plainProse } from './prose.js';

const MAX_STEPS = 6;
/** No file vouches for the name of a new one, so it must be too plain to carry markup. */
const PLAIN_PATH = /^(?!\.git\/)[\w./-]{1,200}$/i;

type Claim = Answer['fix_steps'][number];
type Place = Pick<FixStep, 'file' | 'line'>;

export interface Grounds {
  prompt: Prompt;
  facts: JobFacts;
  /** Absent without a repository, when only the log can vouch for a place. */
  scene: Scene | undefined;
  redactor: Redactor;
}

/** The steps whose files exist, with the lines that exist. `intact` says that nothing had to be dropped. */
export async function checkSteps(
  claims: readonly Claim[],
  grounds: Grounds,
): Promise<{ steps: FixStep[]; intact: boolean }> {
  const steps: FixStep[] = [];
  let intact = true;
  for (const claim of claims.slice(0, MAX_STEPS)) {
    const place = await placeOf(claim, grounds).catch(() => undefined);
    const change = plainProse(claim.change, grounds.redactor);
    if (place && change) steps.push({ action: claim.action, ...place, change });
    intact &&= place !== undefined && (place.file === '' || (place.line ?? null) === claim.line);
  }
  return { steps, intact };
}

async function placeOf(claim: Claim, grounds: Grounds): Promise<Place | undefined> {
  const { action, file: path, line } = claim;
  const { scene, facts } = grounds;
  if (path === '') return action === 'verify' ? { file: '' } : undefined;
  if (!scene) return inLog(claim, grounds);
  if (action === 'create') {
    const file = relativePath(path, facts);
    return file && PLAIN_PATH.test(file) && !scene.files.paths.has(file) ? { file } : undefined;
  }

  const file = scene.files.paths.has(path) ? path : await resolvePath(scene, { path });
  if (file === undefined) return undefined;
  if (line === null) return { file };
  return { file, line: linesOf((await scene.read(file))?.text ?? '')[line - 1]?.number };
}

/** The file must be a whole path in the log, and its line a number that follows it there. */
function inLog({ file: path, line }: Claim, { prompt, facts }: Grounds): Place | undefined {
  const file = relativePath(path, facts);
  if (file === undefined) return undefined;
  const mentions = prompt.lines.flatMap(({ text }) => {
    const words = text.includes(baseName(file)) ? text.split(/[\s"'`()[\],;:]+/) : [];
    return words.flatMap((word, at) => (relativePath(word, facts) === file ? [words.slice(at + 1, at + 3)] : []));
  });
  if (mentions.length === 0) return undefined;
  const isLogged = line !== null && line > 0 && mentions.some((following) => following.includes(String(line)));
  return { file, line: isLogged ? line : undefined };
}
