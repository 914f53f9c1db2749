import { code, sentence } from '../../base/prose.js';
import { badBuildFile } from '../common/builds.js';
import { noLibrary } from '../common/dependencies.js';
import { after, before, capture, findFirst, place, valueIn } from '../lines.js';
import { clue, rule, type Reader } from '../reader.js';

export const autotools: Reader = {
  name: 'autotools',
  title: 'Autoconf, Automake and pkg-config',
  rules: [
    rule(/configure: error: (?!in [`'])(.+)/, (hit, message) => {
      const probe = findFirst(before(hit, 2), /checking (?:for )?(\S.{0,200}?)\.\.\. (?:no|not found|configure: .*)$/);
      const name = valueIn(after(hit, 4), /[Pp]ackage '([^']+)'/) ?? probe?.captures[0];
      const cause = `\`configure\` stopped: ${sentence(message)}`;
      const evidence = [hit.line, probe?.line];
      if (
        name &&
        /not (?:be )?(?:found|met|find)|cannot find|unable to find|missing|require|install|need/i.test(message)
      ) {
        return noLibrary(capture(/^\S+ in -l(\S+)/, name)?.[0] ?? name, {
          neededBy: 'configure',
          detail: message,
          evidence,
        });
      }
      return {
        subtype: 'build_config',
        cause,
        next: 'Print `config.log`, which holds the output of the failed probe.',
        evidence,
      };
    }),
    rule(
      ['configure.ac:', 'Makefile.am:'],
      /^(?<path>\S+\.a[cm])(?::(?<line>\d+))?: error: (?<message>.+)/,
      (_, path, line, message) =>
        badBuildFile('Autotools', message, place(path, line), {
          ...(message.includes('undefined macro') && {
            fix: 'Install the package that ships this macro, such as libtool, pkg-config or autoconf-archive.',
          }),
          ...(message.startsWith('required file') && {
            fix: 'Commit the file, or run `autoreconf --install`. With `AM_INIT_AUTOMAKE([foreign])`, the GNU documents are not required.',
          }),
        }),
    ),
    // Autoconf copies a macro that it does not know into the script, where the shell trips over it.
    rule(/configure: line \d+: `\s*([A-Z]{2,4}_[A-Z\d_]+)\(/, (hit, macro) => {
      const provider = macro.startsWith('PKG_')
        ? 'pkg-config'
        : macro.startsWith('AX_')
          ? 'autoconf-archive'
          : undefined;
      const fix = `Install ${provider ? code(provider) : 'the package that ships it'}, and run \`autoreconf --install\` again.`;
      return {
        subtype: 'system_library',
        cause: `Autoconf did not know the macro ${code(macro)}, and left it in \`configure\`.`,
        fix,
        subjects: [macro],
        evidence: [hit.lines[hit.index - 1], hit.line],
        places: [place('configure.ac')],
      };
    }),
    // Automake's harness prints only each result. A test's output, if it is shown at all, says more.
    clue(
      ['\nFAIL: ', '\nERROR: ', '\nXPASS: '],
      /^(?<result>FAIL|ERROR|XPASS): (?<test>[\w./+-]+)(?: \d+ .*| - .*)?$/,
      (hit, result, test) => {
        const total = findFirst(after(hit, 3000), /^# (?:FAIL|ERROR|XPASS): +[1-9]/);
        if (!total) return undefined;
        return {
          kind: 'test',
          test: { name: test },
          message: result === 'XPASS' ? 'it passed, but is listed in `XFAIL_TESTS`' : undefined,
          ending: result === 'ERROR' ? 'test_error' : 'assertion',
          evidence: [hit.line, total.line],
          reproduce: 'make check VERBOSE=1',
          tool: 'automake',
        };
      },
    ),
    rule('was not found in the pkg-config search path', /Package (\S+) was not found/, (_, name) =>
      noLibrary(name, { strength: 'clue', tool: 'pkg-config' }),
    ),
  ],
};
