// MSBuild prints every tool's errors in one form: `origin(line,column): error CODE: message [project]`.
import type { LogLine } from '../../model/log.js';
import { baseName } from '../../model/paths.js';
import type { Place } from '../../model/place.js';
import { capture, place } from '../lines.js';

export interface Diagnostic {
  id: string;
  message: string;
  /** The project that was being built, by file name. Empty when the line does not say. */
  project: string;
  /** The file at fault, or else the project. */
  where: Place | undefined;
}

const DIAGNOSTIC =
  /^ *(?:\d+>)?(?:(?<origin>\S.{0,400}?)(?:\((?<line>\d+)(?:,(?<column>\d+))?[\d,]{0,20}\))? ?: )?(?:[A-Za-z ]{1,30} )?error (?<id>[A-Za-z]+\d*)?: (?<message>.+)/;

export function readDiagnostic(line: LogLine): Diagnostic | undefined {
  const captures = capture(DIAGNOSTIC, line.body);
  if (!captures) return undefined;
  const [origin, number, column, id, text] = captures;
  const [message = text, building = ''] =
    capture(/^(?<message>.+) \[(?<project>[^[\]]+?proj|[^[\]]+?\.sln[xf]?|[^[\]]+?[/\\])(?:::[^[\]]*)?\]$/, text) ?? [];
  const project = origin.endsWith('proj') ? origin : building;
  const isOwnFile = /\.\w+$/.test(origin) && !/[/\\](?:sdk|Sdks|MSBuild|\.nuget)[/\\]/.test(origin);
  const where = isOwnFile ? place(origin, number, column) : project ? place(project) : undefined;
  return { id, message, project: baseName(project), where };
}
