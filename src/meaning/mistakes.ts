// How each language's runtime words the mistakes that all of them share.
import type { Thrown } from '../model/facts/exception.js';
import type { Mistake } from '../model/mistake.js';

type Named = Exclude<Mistake['kind'], 'conflict_marker' | 'unparsable'>;

/** Matched against `Type: message`. The first that matches is used. */
const WORDINGS: readonly (readonly [Named, RegExp])[] = [
  ['empty_value', /'NoneType' object (?:has no attribute '(?<name>\w+)'|is not )/],
  ['empty_value', /Cannot (?:read|set) properties of (?:undefined|null) \(\w+ '(?<name>[^']+)'/],
  ['empty_value', /Cannot (?:read|set|destructure) property '(?<name>[^']+)' of /],
  ['empty_value', /undefined method [`'](?<name>[^']{1,100})' for nil/],
  ['empty_value', /Call to a member function (?<name>\w+)\(\) on null/],
  ['empty_value', /Cannot invoke "(?:[\w$]+\.){0,12}(?<name>\w+)\((?:[^"]{0,300}" because "(?<holder>[\w.]+)")?/],
  [
    'empty_value',
    /Null(?:Pointer|Reference)Exception|nil pointer dereference|unwrap\(\)` on a `None`|Null check operator/,
  ],

  [
    'empty_list',
    /Index:? 0(?:, Size:| out of bounds for length) 0\b|out of range \[\d+\] with length 0|the len is 0 but/,
  ],
  ['empty_list', /Sequence contains no elements|(?:List|Collection) is empty\.|pop from empty list/],
  ['out_of_range', /IndexOutOf(?:Bounds|Range)Exception|index out of (?:range|bounds)/],
  ['zero_divisor', /\/ by zero|[Dd]ivi(?:de|sion) by zero|divided by 0/],

  ['undefined_name', /NameError: (?:global )?name '(?<name>\w+)' is not defined/],
  ['undefined_name', /ReferenceError: (?<name>[\w$]+) is not defined/],
  ['undefined_name', /(?:undefined local variable or method [`']|uninitialized constant )(?<name>[\w:]+)/],
  ['undefined_name', /Call to undefined function (?<name>[\w\\]+)/],

  ['missing_member', /'(?<holder>[\w.]{1,200})' (?:object )?has no attribute '(?<name>\w+)'/],
  ['missing_member', /TypeError: (?:(?<holder>\S{1,100})\.)?(?<name>[\w$]{1,100}) is not a (?:function|constructor)/],
  [
    'missing_member',
    /undefined method [`'](?<name>[^']{1,100})' for (?:an instance of |class |module |#<)?(?<holder>[A-Z][\w:]*)?/,
  ],
  ['missing_member', /Call to undefined method (?<holder>[\w\\]+)::(?<name>\w+)/],

  ['wrong_arguments', /TypeError: (?<name>[\w.<>]+)\(\) (?:got|missing|takes) /],
  ['wrong_arguments', /Too few arguments to function (?<name>[\w\\:]+)/],

  ['missing_key', /^KeyError: (?:key not found: )?['":](?<name>[^'"\n]{1,100})/],
  ['missing_key', /(?:The given key '|Undefined array key ")(?<name>[^'"]{1,100})/],

  [
    'missing_file',
    /(?:\[Errno 2\] No such file or directory:|cannot find the (?:file|path) specified:|ENOENT: no such file or directory, \w+) '(?<name>[^']+)'/,
  ],
  ['missing_file', /(?:Failed opening required '|not found at: (?=\/))(?<name>[^\s']+)/],
  ['missing_file', /No such file or directory @ \w+ - (?<name>\S+)/],
  ['missing_file', /(?:NoSuchFile|FileNotFound)Exception: (?:Could not find file ')?(?<name>[^\s'./\\]*[./\\][^\s']+)/],

  ['malformed_data', /(?<name>JSON|TOML|YAML)(?:Decode|Parse|::Parser)?(?:Error|Exception): /i],
  ['malformed_data', /(?: in | end of | is not valid )(?<name>JSON)\b/],
  ['malformed_data', /^(?<name>yaml)\.(?:scanner|parser)\./],
];

const MEANT = /Did you mean[:?]? {1,2}'?(?<meant>\w+)/;

export function mistakeIn({ type, message, unparsed, frames }: Thrown): Mistake | undefined {
  if (unparsed) return { kind: 'unparsable' };
  const text = `${type ?? ''}: ${message.slice(0, 600)}`;
  for (const [kind, pattern] of WORDINGS) {
    const match = pattern.exec(text);
    if (!match) continue;
    const { name, holder } = match.groups ?? {};
    if (kind === 'empty_value')
      return { kind, name, holder: holder ?? (name && holderOf(name, frames[0]?.source ?? '')) };
    if (kind === 'empty_list' || kind === 'out_of_range' || kind === 'zero_divisor') return { kind };
    if (name) return { kind, name, holder, meant: MEANT.exec(text)?.groups?.meant };
  }
  return undefined;
}

/** `order.items` in `order.items.map(…)`, where the line reads the name only once. */
function holderOf(name: string, source: string): string | undefined {
  const holders = [...source.slice(0, 400).matchAll(/(?<![\w$.)\]])[\w$.]+/g)].flatMap(([path]) => {
    const parts = path.split('.');
    return parts.indexOf(name) > 0 ? parts.slice(0, parts.indexOf(name)).join('.') : [];
  });
  return holders.length === 1 ? holders[0] : undefined;
}
