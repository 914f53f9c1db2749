import { afterEach } from '@jest/globals';
import { createClient, type ClientOptions, type GitHubClient } from '../../../src/adapters/github/client.js';
import type { Routes } from './route.js';
import { startGitHub, type StandIn } from './server.js';
import { TOKEN, type World } from './world.js';

export interface Connected extends StandIn {
  client: GitHubClient;
}

/** Gives a test file a way to start stand-ins, each with a client, that are closed after each test. */
export function useGitHub() {
  const started: StandIn[] = [];
  afterEach(async () => {
    await Promise.all(started.splice(0).map((github) => github.close()));
  });
  return async (world: Partial<World> = {}, options: ClientOptions = {}, routes: Routes = {}): Promise<Connected> => {
    const github = await startGitHub(world, routes);
    started.push(github);
    return { ...github, client: createClient({ token: TOKEN, apiUrl: github.apiUrl, ...options }) };
  };
}
