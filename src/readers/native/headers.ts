import { code } from '../../base/prose.js';
import { missingLibrary, type Details } from '../common/findings.js';

const LIBRARY_DIRECTORY =
  /^(?:sys|linux|asm|bits|gnu|net|netinet|arpa|boost|openssl|curl|X11|GLU?|EGL|GLES\d|GLFW|SDL\d?|gtk|gtest|gmock|Eigen|alsa|libxml|libxslt|libav\w+|freetype\d?|opencv\d|google|grpcpp|fmt|spdlog|nlohmann|readline|mysql|uuid|systemd|dbus|vulkan|cairo|numpy|unicode|security|tbb|CL|catch2|xcb)\//;
const LIBRARY_HEADER =
  /^(?:lib[\w-]+|Python|ruby|jni|zlib|bzlib|lzma|zstd|lz4|png|jpeglib|tiff(?:io)?|ffi|yaml|sqlite3|sql|mysql|gmp|mpfr|mpi|omp|n?curses|pcap|pcre2?|expat|glib|ft2build|hdf5|cblas|lapacke|fftw3|portaudio|krb5|lber|ldap|malloc|unistd|windows|std\w+|cuda\w*|SDL\w*|uv)\.h$|^[a-z_]+$|^Q[A-Z]\w+$/;

/** A header that is not found is either a library's, which the runner lacks, or the project's own. */
export function missingHeader(header: string, includeLine: string | undefined): Details {
  const isLibrary =
    LIBRARY_DIRECTORY.test(header) || LIBRARY_HEADER.test(header) || includeLine?.includes(`<${header}>`);
  if (isLibrary) return missingLibrary(header, 'The build');
  return {
    cause: `The included file ${code(header)} was not found.`,
    fix: `Correct the path and case of ${code(header)}, commit or generate it, or add its directory to the include path.`,
  };
}
