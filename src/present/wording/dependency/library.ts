// A header or library that the runner lacks.
import { code, sentence } from '../../../base/prose.js';
import type { DependencyFact } from '../../../model/facts/dependency.js';
import type { Words } from '../../../model/words.js';
import { buildsImage, type Context } from './context.js';

/** Debian's and Ubuntu's packages, with the stems of the headers, libraries and pkg-config names that each provides. */
const APT_PACKAGES = {
  'libasound2-dev': 'alsa asound',
  'libboost-all-dev': 'boost',
  'libbz2-dev': 'bz2 bzip2 bzlib',
  'libcairo2-dev': 'cairo',
  'libcurl4-openssl-dev': 'curl',
  'libdbus-1-dev': 'dbus',
  'libeigen3-dev': 'eigen eigen3',
  'libegl1-mesa-dev': 'egl',
  'libffi-dev': 'ffi',
  'libfontconfig1-dev': 'fontconfig',
  'libfreetype-dev': 'freetype freetype2 ft2build',
  'libgdal-dev': 'gdal',
  'libgl1-mesa-dev': 'gl opengl',
  'libglib2.0-dev': 'glib gobject gio',
  'libgmp-dev': 'gmp',
  'libgtest-dev': 'gtest',
  'libhdf5-dev': 'hdf5',
  'libjpeg-dev': 'jpeg jpeglib',
  'libkrb5-dev': 'krb5',
  'libldap2-dev': 'ldap lber',
  'liblzma-dev': 'lzma',
  'default-libmysqlclient-dev': 'mysql mysqlclient',
  'libncurses-dev': 'ncurses curses',
  'libpcap-dev': 'pcap',
  'libpng-dev': 'png',
  'libpq-dev': 'pq pg postgresql',
  'libreadline-dev': 'readline',
  'libsdl2-dev': 'sdl2',
  'libsqlite3-dev': 'sqlite3',
  'libssl-dev': 'openssl ssl crypto',
  'libudev-dev': 'udev',
  'libx11-dev': 'x11',
  'libxml2-dev': 'xml xml2',
  'libxslt1-dev': 'xslt',
  'libyaml-dev': 'yaml',
  'libzstd-dev': 'zstd',
  'pkg-config': 'pkg pkgconfig',
  'portaudio19-dev': 'portaudio',
  'python3-dev': 'python',
  'unixodbc-dev': 'sql odbc',
  'zlib1g-dev': 'z zlib',
};

const INSTALLERS = {
  Linux: '`apt-get install`',
  macOS: '`brew install`',
  Windows: '`vcpkg install` or `choco install`',
};

export function libraryWords(
  { name, neededBy, manager, providedBy, detail }: DependencyFact,
  { step, facts, traits }: Context,
): Words {
  const inImage = buildsImage(step);
  const os = facts.os ?? 'Linux';
  // An image may be of any distribution, and its user is root.
  const onUbuntu = os === 'Linux' && !inImage && !facts.container;
  // A numbered `.so` is one release of a library, which the development package may not bring.
  const isLoaded = /\.so\.\d|\.dylib$|\.dll$/i.test(name);
  const provider = os === 'Linux' && !isLoaded ? (providedBy ?? aptPackageOf(name)) : undefined;
  const where = inImage ? 'in the Dockerfile' : 'in an earlier step';
  const isLibrary = !/ |config$/.test(name) && !isLoaded;
  const install = provider
    ? `Install ${code(provider)} ${where}: on ${onUbuntu ? 'Ubuntu' : 'Debian and Ubuntu'}, ${code(`${onUbuntu ? 'sudo ' : ''}apt-get install -y ${provider}`)}.`
    : `Install the ${isLibrary ? 'development' : 'system'} package that provides ${code(name)} ${where}${onUbuntu || os !== 'Linux' ? `, with ${INSTALLERS[os]}` : ''}.`;
  const isBuiltFromSource = neededBy && manager && traits.registry === 'pypi';
  return {
    cause: `${neededBy ? code(neededBy) : isLoaded ? 'The program' : 'The build'} needs ${code(name)}, which was not found ${inImage ? 'in the image' : 'on the runner'}${detail ? `: ${sentence(detail)}` : '.'}`,
    fix: isBuiltFromSource
      ? `${install} Or use a release of ${code(neededBy)} that has a wheel for this Python.`
      : install,
  };
}

function aptPackageOf(name: string): string | undefined {
  const stem = /^(?:lib)?([a-z\d]+)(?:$|[./]|[_-](?:config|fe|\d))/.exec(name.toLowerCase())?.[1] ?? '';
  return Object.entries(APT_PACKAGES).find(([, stems]) => stems.split(' ').includes(stem))?.[0];
}
