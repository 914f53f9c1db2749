import type { Ecosystem } from '../reader.js';
import { compiler, format } from './compiler.js';
import { dotnetTest } from './dotnet-test.js';
import { msbuild } from './msbuild.js';
import { nuget } from './nuget.js';
import { runtime } from './runtime.js';

export const dotnet: Ecosystem = {
  name: 'dotnet',
  title: '.NET',
  readers: [compiler, msbuild, nuget, dotnetTest, format, runtime],
};
