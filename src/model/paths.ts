import { posix } from 'node:path';
import type { JobFacts } from './log.js';
import { isRepositoryPath } from '../schema/analysis.js';
import type { Place } from './place.js';

/** Where hosted, container and self-hosted runners, Docker actions and Travis CI put the checkout. */
const WORKSPACE =
  /^(?:(?:\/home\/runner\/work|\/Users\/runner\/work|\/__w|\/?[A-Za-z]:\/a|\/[a-z]\/a|(?:[^/]*\/){1,8}_work|\/(?:home|Users)\/travis\/build)\/(?!_)[^/]+\/[^/]+|\/github\/workspace)\//;

const BAZEL_ROOT = /^\/(?:[^/]+\/){1,12}execroot\/[^/]+\/(?!external\/|bazel-out\/)/;

const DEPENDENCY =
  /(?:^|\/)(?:node_modules|site-packages|dist-packages|vendor|\.venv|venv|\.tox|\.nox|\.cargo|\.gradle|\.m2|\.pub-cache|\.yarn|Pods|_deps|bower_components)\/|^(?:node:|internal\/(?:modules|process|timers)|<)/;

/** A logged path, relative to the repository root. Nothing for a dependency's file, or one outside the workspace. */
export function relativePath(logged: string, facts: Pick<JobFacts, 'workspaces' | 'workdirs'>): string | undefined {
  const path = withoutWorkspace(plainPath(logged), facts.workspaces);
  const relative = posix.normalize(insideOneOf(facts.workdirs ?? [], path) ?? path);
  const isFile = relative !== '.' && !relative.endsWith('/') && !/^~|:\/|\*\*\*/.test(relative);
  return isFile && isRepositoryPath(relative) && !DEPENDENCY.test(relative) ? relative : undefined;
}

/** A logged path or file URL as a path with `/`. */
export function plainPath(logged: string): string {
  return logged
    .trim()
    .replaceAll('\\', '/')
    .replace(/^file:\/\/(?:\/(?=[A-Za-z]:))?/, '');
}

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

function isRelative(path: string): boolean {
  return !/^(?:[/\\]|[A-Za-z]+:)/.test(path);
}

/** A place that a tool printed from inside a folder, as seen from the root. */
export function under(folder: string, at: Place): Place {
  return isRelative(at.path) && !at.path.startsWith(`${folder}/`) ? { ...at, path: `${folder}/${at.path}` } : at;
}

/** What is left of a path inside the first of the folders that holds it. */
export function insideOneOf(folders: readonly string[], path: string): string | undefined {
  // Windows paths differ in case from tool to tool.
  const folder = folders.find((each) => path.toLowerCase().startsWith(`${each.toLowerCase()}/`));
  return folder === undefined ? undefined : path.slice(folder.length + 1);
}

function withoutWorkspace(path: string, workspaces: readonly string[]): string {
  const inside = insideOneOf(workspaces, path);
  if (inside !== undefined) return inside;
  // A container often mounts the checkout at the top, under the repository's name.
  const [mount = '', name] = /^(?:\/(?:opt|src|usr\/src))?\/([\w.-]+?)(?:\.git)?\//.exec(path) ?? [];
  const isMount = workspaces.some((each) => baseName(each) === name) && !WORKSPACE.test(path);
  return isMount ? path.slice(mount.length) : path.replace(WORKSPACE, '').replace(BAZEL_ROOT, '');
}
