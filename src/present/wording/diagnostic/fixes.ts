// What mends each flaw. A flaw whose message gave too little to name has no fix.
import { code } from '../../../base/prose.js';
import type { FlawKind } from '../../../model/facts/diagnostic.js';

/** A flaw's fields as code spans, or empty where the message gave none. */
export interface Particulars {
  name: string;
  owner: string;
  wanted: string;
  found: string;
  /** ` at `src/cart.ts:7``, or empty. */
  at: string;
  /** The file's extension, which tells the language. */
  extension: string;
  /** As plain text. */
  plain: { name: string; wanted: string; found: string };
}

const MANIFESTS: Record<string, string> = {
  rs: '`Cargo.toml`',
  dart: '`pubspec.yaml`',
  swift: "the target's dependencies",
  java: "the build's dependencies",
};

const NUMBER = /^(?:[iuf](?:\d+|size)|(?:u?int|float)\d*|double|long|short|byte|decimal)$/i;
const C_FAMILY = /^[ch](?:c|pp|xx)?$/;
const LEFT_THE_JDK = /^javax\.(?:xml\.(?:bind|ws|soap)|activation|jws)\b/;

export const FIXES: Record<FlawKind, (flaw: Particulars) => string> = {
  conflict_marker: ({ at }) =>
    `Finish resolving the merge conflict${at}: keep the right lines, and delete the \`<<<<<<<\`, \`=======\` and \`>>>>>>>\` markers.`,
  syntax: () => '',
  misspelt: ({ name, wanted, at }) => `Replace ${name} with ${wanted}${at}.`,
  misspelt_word: ({ name, wanted, at }) =>
    `Correct the spelling of ${name}${wanted && ` to ${wanted}`}${at}, or add it to the project's dictionary if it is a real term.`,
  unknown_name: ({ name, at, extension }) =>
    `${C_FAMILY.test(extension) ? 'Include the header that declares' : 'Import or declare'} ${name}, or update its use${at} if it was renamed or removed.`,
  unknown_member: ({ name, owner, at }) =>
    /^`(?:\{\}|object|unknown|never)`$/.test(owner)
      ? `Give the value${at} a type that has ${name}.`
      : `Update the use of ${name}${at} to what ${owner} has now, or add ${name} there if that is the project's own code.`,
  not_exported: ({ name, owner, at }) =>
    `Export ${name} from ${owner}, or update the import${at} if it was renamed or moved.`,
  missing_module({ name, extension, plain }) {
    if (LEFT_THE_JDK.test(plain.name))
      return `Declare a dependency that provides ${name}, which left the JDK in Java 11.`;
    return `Add the package that provides ${name} to ${MANIFESTS[extension] ?? 'the dependencies that this job installs'}, or correct the import.`;
  },
  missing_stubs({ name, extension, plain }) {
    if (extension.startsWith('py'))
      return `Add the stub package for ${name} to the dependencies that this job installs.`;
    const [scope = '', inScope = ''] = plain.name.split('/');
    const types = scope.startsWith('@') ? `${scope.slice(1)}__${inScope}` : scope;
    return `Add ${code(`@types/${types}`)}, or whichever package declares the types of ${name}, to \`devDependencies\`.`;
  },
  duplicate_module: () => 'Add the missing `__init__.py`, or run mypy with `--explicit-package-bases`.',
  missing_file: ({ name }) =>
    `Commit or generate ${name} before this step, or correct its path. Letter case matters on Linux.`,
  missing_library: ({ name }) =>
    `Install the development package that provides ${name} in an earlier step, or add its directory to the search path.`,
  not_generated: ({ name }) => `Generate ${name} before this step with \`dart run build_runner build\`, or commit it.`,
  unused_import: ({ name, at }) => `Remove the unused import of ${name}${at}.`,
  unused: ({ name, at }) => `Remove the unused ${name}${at}, or use it where it was meant to be used.`,
  needless_suppression: ({ name, at }) =>
    `Remove the ${name ? `${name} comment${at}` : 'entry from the baseline or `ignoreErrors`'}: the error that it hid is gone.`,
  unchecked_result: ({ name, at }) => `Handle the error that ${name || 'the call'} returns${at}.`,
  line_too_long: ({ plain, at }) => `Wrap or shorten the line${at} to ${plain.wanted} characters.`,
  wrong_arguments({ name, at, plain: { wanted, found } }) {
    if (!found)
      return `Pass the arguments that ${name || 'the function'} now takes in the call${at}, or change its signature to accept these.`;
    return Number(found) < parseInt(wanted)
      ? `Pass the missing argument in the call${at}, or give its parameter a default.`
      : `Drop the extra argument from the call${at}, or give the function a parameter for it.`;
  },
  missing_field: ({ name, owner, at }) => `Supply ${name}${at}, which ${owner} requires.`,
  wrong_type({ wanted, found, at, plain }) {
    if (/^(?:unknown|object|Object)$|\| (?:undefined|null|None)$/.test(plain.found))
      return `Narrow the value${at} from ${found} to ${wanted} with a check before it is used.`;
    if (NUMBER.test(plain.found) && NUMBER.test(plain.wanted))
      return `Cast the ${found}${at} to ${wanted}, or use one type for both.`;
    return `Give a value of type ${wanted}${at}, or change the declared type${found && ` to accept ${found}`}.`;
  },
  untyped: ({ name, at }) => `Give ${name} a type${at}.`,
  nullable: ({ name, at }) => `Handle the case in which ${name || 'the value'} is missing before it is used${at}.`,
  unimplemented: ({ name, owner, at }) => `Implement ${name}${owner ? ` in ${owner}` : at}.`,
  overrides_nothing: ({ at }) => `Give the override${at} the name and signature that the parent's method now has.`,
  unhandled: ({ name, at }) => `Catch ${name}${at}, or declare that the method throws it.`,
  inaccessible: ({ name, at }) => `Use a public member in place of ${name}${at}, or widen its visibility.`,
  duplicate: ({ name, at, plain }) =>
    /^-?\d/.test(plain.name)
      ? `Give one of the two entries that have the value ${name} a unique one${at}.`
      : `Remove or rename the second declaration of ${name}${at}.`,
  deprecated: ({ name, at }) => `Replace the deprecated ${name}${at} with its successor.`,
  not_exhaustive: ({ at }) => `Add the missing cases${at}.`,
  moved: ({ name, at }) => `Borrow or clone ${name} where it is moved, so that it can still be used${at}.`,
  newer_language({ extension, plain: { wanted } }) {
    if (extension === 'go') return `Raise the \`go\` line in \`go.mod\` to ${wanted} or later.`;
    if (extension === 'java') return `Raise the compiler's \`release\` to ${wanted}, or do without that feature.`;
    return `Compile with \`-std=c++${wanted}\` or later.`;
  },
  unstable_feature: ({ name }) =>
    `Set up a newer or nightly Rust toolchain that has ${name || 'this feature'}, or use a version of the code that does without it.`,
  undefined_symbol: ({ name }) => `Define ${name}, or add the source file or library that defines it to this target.`,
  duplicate_symbol: ({ name }) => `Keep one definition of ${name}. In a header, declare it \`extern\` or \`inline\`.`,
};
