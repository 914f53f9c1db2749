// A workspace's script prints paths from its own folder, which npm and Yarn name only once the script has failed.
import type { Finding } from '../../model/finding.js';
import { after } from '../lines.js';
import { isRelative, relativePath, under } from '../../model/paths.js';
import type { Hit, Reader } from '../reader.js';
import { valueIn } from '../common/passages.js';

const FOLDER = /^(?:npm (?:error|ERR!) +(?:at location:|location)|Directory:) (\S.*)/;
const MAX_SCRIPT_LINES = 2000;

/** The same reader, with the workspace's folder before each relative path. */
export function inWorkspace(reader: Reader): Reader {
  const rules = reader.rules.map((rule) =>
    'read' in rule
      ? { ...rule, read: (hit: Hit) => [rule.read(hit) ?? []].flat().map((finding) => located(finding, hit)) }
      : rule,
  );
  return { ...reader, rules };
}

function located(finding: Finding, hit: Hit): Finding {
  if (hit.line.directory || !finding.places?.some((at) => at && isRelative(at.path))) return finding;
  const logged = valueIn(after(hit, MAX_SCRIPT_LINES), FOLDER);
  const folder = logged && relativePath(logged, hit.facts);
  if (!folder) return finding;
  return { ...finding, places: finding.places.map((at) => at && under(folder, at)) };
}
