import type { Finding } from '../../model/finding.js';
import { failedTransfer } from '../common/builds.js';
import { conflict, noPackage, noVersion } from '../common/dependencies.js';
import { after, before, findFirst, unwrapped } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';

export const apk: Reader = {
  name: 'apk',
  title: 'apk',
  rules: [rule(['ERROR: unable to select packages', 'ERROR: unsatisfiable constraints'], readUnsatisfiable)],
};

function readUnsatisfiable(hit: Hit): Finding {
  const block = after(hit, 20, /^\S/);
  // Without its index, apk reports every package as missing.
  const warning = findFirst(before(hit, 6), /^WARNING: .{0,100}https?:/)?.line;
  const fault = warning && failedTransfer(warning.body, hit);
  if (fault) return { ...fault, evidence: [warning, hit.line], block };
  const missing = findFirst(block, /^ +(\S+) \((?:no such package|missing)\)/);
  if (missing) return noPackage('apk', missing.captures[0], { evidence: [missing.line, hit.line], block });
  const pin = findFirst(block, /breaks: world\[(?<name>[^=~<>\]]+)[=~<>]+(?<wanted>[^=~<>\]]+)\]/);
  if (!pin) return conflict('apk', [], { detail: unwrapped(block, 4), evidence: [hit.line, ...block.slice(0, 4)] });
  const available = findFirst(block, /^ {2}\S{1,80}?-(\d[\w.]*-r\d+):$/)?.captures.slice(0, 1);
  return noVersion('apk', pin.captures[0], pin.captures[1], { available, evidence: [pin.line, hit.line], block });
}
