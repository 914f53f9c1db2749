// What is wrong, by a diagnostic's message and by what stands around it.
import type { DiagnosticFact, Flaw, FlawKind } from '../../model/facts/diagnostic.js';
import type { Finding, Surroundings } from '../../model/finding.js';
import type { LogLine } from '../../model/log.js';
import { baseName, plainPath } from '../../model/paths.js';
import { flawIn } from './messages.js';

/** A diagnostic with as much as its reader saw. */
export type Seen = DiagnosticFact & Partial<Finding<DiagnosticFact>>;

/** Linters word their rules freely, so most of a compiler's phrases mean something else there. */
const LINTED = new Set<FlawKind>([
  'conflict_marker',
  'unknown_name',
  'unknown_member',
  'unused_import',
  'unused',
  'needless_suppression',
  'misspelt_word',
  'unchecked_result',
  'line_too_long',
  'deprecated',
  'duplicate',
]);

/** Git's marker, at the start of a line or of the source that a tool quotes. */
const MARKER = /(?:^|[\s|'"`])(?:<{7}|>{7}) [\w([]/;
const NEARBY = 6;

const LIBRARY_DIRECTORY =
  /^(?:sys|linux|asm|bits|gnu|net|netinet|arpa|boost|openssl|curl|X11|GLU?|EGL|GLES\d|GLFW|SDL\d?|gtk|gtest|gmock|Eigen|alsa|libxml|libxslt|libav\w+|freetype\d?|opencv\d|google|grpcpp|fmt|spdlog|nlohmann|readline|mysql|uuid|systemd|dbus|vulkan|cairo|numpy|unicode|security|tbb|CL|catch2|xcb)\//;
const LIBRARY_HEADER =
  /^(?:lib[\w-]+|Python|ruby|jni|zlib|bzlib|lzma|zstd|lz4|png|jpeglib|tiff(?:io)?|ffi|yaml|sqlite3|sql|mysql|gmp|mpfr|mpi|omp|n?curses|pcap|pcre2?|expat|glib|ft2build|hdf5|cblas|lapacke|fftw3|portaudio|krb5|lber|ldap|malloc|unistd|windows|std\w+|cuda\w*|SDL\w*|uv)\.h$|^[a-z_]+$|^Q[A-Z]\w+$/;

export function flawOf(fact: Seen, { lines, index }: Surroundings): Flaw | undefined {
  const { check, message, rename, block = [], places = [] } = fact;
  const flaw = check === 'format' || check === 'docs_build' ? undefined : flawIn(message);
  const isSyntax = check === 'syntax' || (check !== 'lint' && flaw?.kind === 'syntax');
  const quoted = isSyntax ? [...block, ...lines.slice(Math.max(0, index - NEARBY), index + NEARBY)] : [];
  if (flaw?.kind === 'conflict_marker' || quoted.some(({ body }) => MARKER.test(body)))
    return { kind: 'conflict_marker' };
  if (rename)
    return { kind: flaw?.kind === 'misspelt_word' ? flaw.kind : 'misspelt', name: rename.from, wanted: rename.to };
  if (isSyntax) return { kind: 'syntax' };
  if (!flaw || (check === 'lint' && !LINTED.has(flaw.kind))) return undefined;

  const { kind, name = '' } = flaw;
  const path = plainPath(places[0]?.path ?? '');
  if (kind === 'missing_file' && !/\.(?:rs|go)$/.test(path) && isLibraryHeader(name, block))
    return { kind: 'missing_library', name };
  // javac names the enclosing class for a name that stands alone.
  if (kind === 'unknown_member' && flaw.owner && isEnclosing(flaw.owner, path)) return { kind: 'unknown_name', name };
  return kind === 'missing_module' && isOwnJavaPackage(name, path) ? { kind: 'unknown_name', name } : flaw;
}

function isLibraryHeader(header: string, source: readonly LogLine[]): boolean {
  const inBrackets = source.some(({ body }) => body.includes(`<${header}>`));
  return inBrackets || LIBRARY_DIRECTORY.test(header) || LIBRARY_HEADER.test(header);
}

function isEnclosing(type: string, path: string): boolean {
  return path.endsWith('.java') && type.split(/[.<]/).includes(baseName(path).slice(0, -'.java'.length));
}

/** `com.example.tax`, as seen from a file under `com/example/`. */
function isOwnJavaPackage(name: string, path: string): boolean {
  const depth = /^(?:com|io)\.git(?:hub|lab)\.|^org\.(?:apache|eclipse)\./.test(name) ? 3 : 2;
  return path.endsWith('.java') && path.includes(`/${name.split('.', depth).join('/')}/`);
}
