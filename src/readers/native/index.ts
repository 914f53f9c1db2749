import type { Ecosystem } from '../reader.js';
import { abort } from './abort.js';
import { autotools } from './autotools.js';
import { bazel } from './bazel.js';
import { catch2 } from './catch2.js';
import { cmake } from './cmake.js';
import { ctest } from './ctest.js';
import { gcc } from './gcc.js';
import { googletest } from './googletest.js';
import { linker } from './linker.js';
import { make } from './make.js';
import { meson } from './meson.js';
import { msvc } from './msvc.js';
import { sanitizers } from './sanitizers.js';

export const native: Ecosystem = {
  name: 'native',
  title: 'C and C++',
  readers: [gcc, msvc, linker, make, cmake, meson, autotools, bazel, ctest, googletest, catch2, abort, sanitizers],
};
