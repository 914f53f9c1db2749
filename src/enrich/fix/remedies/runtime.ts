import { coerce, minVersion, satisfies, validRange } from 'semver';
import { mayHold } from '../../../model/repository.js';
import { code } from '../../../base/prose.js';
import type { Runtime } from '../../../model/remedy.js';
import { RUNTIMES } from '../../../model/runtimes.js';
import { linesOf, type Edit, type SourceFile } from '../edit.js';
import { compareVersions } from '../manifests/versions.js';
import { distinct, onLine, patchOf, patchOfAll, stepAt, type Plan, type RemedyOf } from '../plan.js';
import { inFolder, type Scene } from '../scene.js';
import { withLocalActions } from '../workflow/local-actions.js';
import { stepsOf } from '../workflow/site.js';
import { valuesOf } from '../workflow/values.js';
import { child, isQuoted, replaceScalar, textOf, valueOffset, type Entry } from '../yaml.js';

/** Their release lines are named by one number, and those of the others by two. */
const BY_MAJOR: readonly Runtime[] = ['node', 'java'];

/** `.nvmrc` holds the version alone, and `.tool-versions` a line for each tool: `nodejs 20.1.0`. */
const VERSION_LINE = /^(?:([a-z]+) +)?(v?\d[\d.x]*)\s*$/d;
const PLAIN_VERSION = /^v?(\d{1,4}(?:\.\d{1,4}){0,2})((?:\.x){0,2})$/;

/** A set-up step's input, and the places where its values are written. */
interface Setting {
  file: SourceFile;
  input: Entry;
  values: Entry[];
}

/** Quotes a version that YAML read as a number, or points at the version that does not exist. */
export async function fixRuntimeNotFound(
  scene: Scene,
  { runtime, requested }: RemedyOf<'runtime-not-found'>,
): Promise<Plan | undefined> {
  // An unquoted `3.10` under `exclude` would stop matching once the others are quoted.
  const setting = await findSetting(scene, RUNTIMES[runtime].input, ['include', 'exclude']);
  if (!setting) return undefined;
  const { file, input, values } = setting;
  const misread = values.filter(
    (value) => !isQuoted(value) && /^\d+\.\d*0$/.test(textOf(value)) && String(Number(textOf(value))) === requested,
  );
  const [first] = misread;
  if (!first) return pointAt(file, values.find((value) => textOf(value) === requested) ?? input);
  const change = `Write ${code(`'${textOf(first)}'`)} in quotes`;
  const edits = distinct(misread.map((value) => ({ file, edit: replaceScalar(value, `'${textOf(value)}'`) })));
  return {
    steps: edits.map(({ edit }) => stepAt(file, edit.start, `${change}.`)),
    summary: `${change} ${onLine(file, valueOffset(first))}: without them, YAML reads it as the number ${requested}.`,
    patch: patchOfAll(edits, 'repository'),
  };
}

/** Raises the version that the workflow, or the version file that it names, sets up. */
export async function fixRuntimeTooOld(
  scene: Scene,
  { runtime, required }: RemedyOf<'runtime-too-old'>,
): Promise<Plan | undefined> {
  const setting = await findSetting(scene, RUNTIMES[runtime].input);
  if (!setting) return inVersionFile(scene, runtime, required);

  const { file, input, values } = setting;
  const running = scene.source?.log.facts.runtimes.get(runtime) ?? '';
  const tooOld = values.filter((value) => raised(runtime, textOf(value), required) !== undefined);
  const value = tooOld.find((candidate) => `${running}.`.startsWith(`${numberOf(textOf(candidate))}.`)) ?? tooOld[0];
  const version = value && raised(runtime, textOf(value), required);
  if (!value || !version) return pointAt(file, input);
  // Replacing a matrix entry with one that it already has would only stop testing the old version.
  if (tooOld.length > 1 || values.some((other) => numberOf(textOf(other)) === numberOf(version))) {
    const summary = `The matrix tests ${RUNTIMES[runtime].title} ${code(textOf(value))}, but ${code(required)} is required. Lower that requirement, or drop the version if the project no longer supports it.`;
    return { steps: [stepAt(file, valueOffset(value), summary)], summary };
  }
  const needsQuotes = !isQuoted(value) && /^\d+\.\d+$/.test(version);
  return raise(file, runtime, replaceScalar(value, needsQuotes ? `'${version}'` : version));
}

async function inVersionFile(scene: Scene, runtime: Runtime, required: string): Promise<Plan | undefined> {
  const setting = await findSetting(scene, `${RUNTIMES[runtime].input}-file`);
  const path = inFolder('', textOf(setting?.input));
  const file = mayHold(scene.files, path) ? await scene.read(path) : undefined;
  if (!file) return undefined;
  const [start = 0, end = 0] = linesOf(file.text).flatMap(({ text, start }) => {
    const match = VERSION_LINE.exec(text);
    return (match?.[1] ?? runtime).startsWith(runtime)
      ? (match?.indices?.[2]?.map((offset) => start + offset) ?? [])
      : [];
  });
  const version = raised(runtime, file.text.slice(start, end), required);
  // A go.mod's `go` line has that form too, but says what the project requires.
  if (version === undefined || path.endsWith('go.mod')) return { steps: [{ action: 'update', file: path }] };
  return raise(file, runtime, { start, end, text: version });
}

function pointAt(file: SourceFile, value: Entry): Plan {
  return { steps: [stepAt(file, valueOffset(value))] };
}

function raise(file: SourceFile, runtime: Runtime, edit: Edit): Plan {
  const change = `Raise ${RUNTIMES[runtime].title} from ${code(file.text.slice(edit.start, edit.end))} to ${code(edit.text)}`;
  return {
    steps: [stepAt(file, edit.start, `${change}.`)],
    summary: `${change} ${onLine(file, edit.start)}.`,
    patch: patchOf(file, edit, 'rule'),
  };
}

/** The input of the last set-up step up to the failed one, which may be inside one of the project's own actions. */
async function findSetting(scene: Scene, name: string, lists?: string[]): Promise<Setting | undefined> {
  const { site } = scene;
  if (!site) return undefined;
  const steps = stepsOf(site.job).filter(({ offset }) => offset <= (site.step?.offset ?? Infinity));
  const settings = (await withLocalActions(scene, site.workflow, steps)).flatMap(({ file, step }) => {
    const input = child(step, 'with', name);
    // An action that passes its own input on is given the version by the workflow.
    if (!input || (file !== site.workflow && textOf(input).includes('${{'))) return [];
    return { file, input, values: valuesOf(site, input, lists) };
  });
  return settings.at(-1);
}

/** The oldest release line that meets the requirement, spelled like `current`. Nothing unless `current` is older. */
function raised(runtime: Runtime, current: string, required: string): string | undefined {
  const [, number, wildcard = ''] = PLAIN_VERSION.exec(current) ?? [];
  const range = toRange(required);
  if (number === undefined || range === undefined || satisfies(latestOf(number), range)) return undefined;
  const minimum = range
    .split('||')
    .flatMap((part) => minVersion(part) ?? [])
    .find(({ version }) => compareVersions(version, number) > 0);
  if (!minimum) return undefined;
  // Only even releases of Node.js have long-term support.
  const skipsOdd = runtime === 'node' && minimum.major % 2 === 1 && satisfies(`${minimum.major + 1}.0.0`, range);
  const line = [minimum.major + Number(skipsOdd), minimum.minor].slice(0, BY_MAJOR.includes(runtime) ? 1 : 2).join('.');
  return satisfies(latestOf(line), range) ? line + wildcard : minimum.version;
}

/** A bare version is a minimum. Python's and Ruby's spellings become npm's. */
function toRange(required: string): string | undefined {
  const minimum = /^\d[\d.]*$/.test(required) ? `>=${required}` : required;
  const text = minimum
    .slice(0, 200)
    .replace(/!=[^,]*/g, '')
    .replace(/~[=>]/g, '>=')
    .replaceAll('==', '=')
    .replaceAll(',', ' ');
  return validRange(text) ?? undefined;
}

/** A set-up action installs the newest release of a line. */
function latestOf(number: string): string {
  return coerce(`${number}.999.999`)?.version ?? '';
}

function numberOf(version: string): string {
  return PLAIN_VERSION.exec(version)?.[1] ?? version;
}
