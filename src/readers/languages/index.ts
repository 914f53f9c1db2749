import type { Ecosystem } from '../reader.js';
import { elixir } from './elixir.js';
import { emacs } from './emacs.js';
import { erlang } from './erlang.js';
import { haskell } from './haskell.js';
import { julia } from './julia.js';
import { latex } from './latex.js';
import { lua } from './lua.js';
import { nix } from './nix.js';
import { ocaml } from './ocaml.js';
import { perl } from './perl.js';
import { pester } from './pester.js';
import { r } from './r.js';
import { solidity } from './solidity.js';
import { tap } from './tap.js';
import { zig } from './zig.js';

export const languages: Ecosystem = {
  name: 'languages',
  title: 'Other languages',
  readers: [tap, perl, elixir, erlang, haskell, ocaml, lua, emacs, r, julia, zig, solidity, latex, nix, pester],
};
