/** A constraint that is one operator and one release, such as `==7.0.0`, `^1.2` or `v1.4.0`. */
export interface SimpleConstraint {
  /** With any space that follows it. Empty for a bare version. */
  operator: string;
  version: string;
}

/** Only plain release numbers are ever copied from a log into a file. */
const RELEASE = /^v?\d{1,9}(?:\.\d{1,9}){0,4}$/;

export function parseConstraint(text: string): SimpleConstraint | undefined {
  const operator = /^(?:(?:===?|=|>=|~=|~>|[~^]) ?)?/.exec(text)?.[0] ?? '';
  const version = text.slice(operator.length);
  return RELEASE.test(version) ? { operator, version } : undefined;
}

export function compareVersions(a: string, b: string): number {
  const [left, right] = [numbersOf(a), numbersOf(b)];
  const length = Math.max(left.length, right.length);
  return Array.from({ length }, (_, index) => (left[index] ?? 0) - (right[index] ?? 0)).find(Boolean) ?? 0;
}

/** The plain releases among some versions, oldest first. */
export function releasesOf(versions: readonly string[]): string[] {
  return versions.filter((version) => RELEASE.test(version)).sort(compareVersions);
}

/** Whether two versions agree up to the first number that is not zero, as a caret demands. */
export function isCompatible(a: string, b: string): boolean {
  const [left, right] = [numbersOf(a), numbersOf(b)];
  const significant = left.findIndex(Boolean);
  return significant >= 0 && left.slice(0, significant + 1).every((number, index) => number === right[index]);
}

function numbersOf(version: string): number[] {
  return version.replace(/^v/, '').split('.').map(Number);
}
