import { code, sentence } from '../../base/prose.js';
import { refusal } from '../common/credentials.js';
import { survivable, verdictIfLast } from '../common/ending.js';
import { place } from '../lines.js';
import { clue, rule, type Reader } from '../reader.js';

export const database: Reader = {
  name: 'database',
  title: 'Database connections',
  rules: [
    survivable(
      [
        'connection to server at',
        'connection to server on socket',
        'could not connect to server: ',
        "Can't connect to",
        "Can't reach database server",
        'Could not connect to Redis',
        'MongoServerSelectionError',
        'MongooseServerSelectionError',
        'the database system is starting up',
      ],
      /Connection refused|No such file|MySQL server|server on '|reach database|ECONNREFUSED|starting up/,
      (hit) => {
        const { body } = hit.line;
        const address = /(?:server at|socket|server on|Redis at|ECONNREFUSED) ["'`]?([\w./:-]*\w)/.exec(body)?.[1];
        return {
          subtype: 'connection',
          cause: `No database is accepting connections${address ? ` at ${code(address)}` : ''}.`,
          fix: body.includes('socket')
            ? 'Connect over TCP with the host `127.0.0.1`: a service container does not share its Unix socket.'
            : 'Start it under `services:` with a published port and a health check. Its host is `localhost` from the runner, and the service’s name from a container.',
        };
      },
    ),
    survivable(
      [
        'password authentication failed for user',
        'Access denied for user',
        'Login failed for user',
        'FATAL:  role "',
        'authentication failed for user',
      ],
      /(?:for user|role) \\?["']([^"'\\]+)/,
      (hit) =>
        refusal(hit.step, {
          subtype: 'bad_credentials',
          cause: `The database refused the login of ${code(hit.captures[0])}.`,
          fix: 'Use the same user and password in the connection settings as the database was started with.',
        }),
    ),
    rule(
      [
        'no password supplied',
        'client password must be a string',
        'superuser password is not specified',
        'password option is not specified',
      ],
      (hit) => ({
        subtype: 'secret_unset',
        strength: verdictIfLast(hit, 30),
        cause: hit.line.body.includes('not specified')
          ? 'The database container was started without a password, which its image requires.'
          : 'The client has no password for the database.',
        fix: 'Set the password under `env:`: `POSTGRES_PASSWORD` or `MYSQL_ROOT_PASSWORD` for the service, and the same value for the client.',
      }),
    ),
    survivable(['FATAL:  database "', "Unknown database '"], /database ["']([^"']+)/, (hit) => ({
      subtype: 'invalid_input',
      cause: `The server has no database named ${code(hit.captures[0])}.`,
      fix: `Create ${code(hit.captures[0])} first, as with the service's \`POSTGRES_DB\` or \`MYSQL_DATABASE\`, or correct the connection settings.`,
    })),
    clue(
      [': ERROR:  ', '\nERROR:  ', '(SQLSTATE ', ') at line '],
      /^(?:psql:(?<file>[^\s:]+):(?<line>\d+): )?ERROR: {2}(?<psql>.+)|^ERROR: (?<supabase>.+) \(SQLSTATE \w+\)|^ERROR \d+ \(\w+\) at line \d+: (?<mysql>.+)/,
      (hit, file, line, ...said) => {
        const message = said.join('');
        if (!/\b(?:psql|mysql|mariadb|supabase)\b/.test(hit.step.script.join(' ')) && !file) return undefined;
        return {
          subtype: /syntax/.test(message)
            ? 'syntax'
            : /permission denied|must be owner/.test(message)
              ? 'token_scope'
              : 'api_error',
          cause: `The database rejected a statement: ${sentence(message)}`,
          next: 'Correct the statement, and check that it fits the schema as the earlier migrations leave it.',
          places: file ? [place(file, line)] : [],
        };
      },
    ),
  ],
};
