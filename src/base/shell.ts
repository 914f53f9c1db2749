/** Text as one shell argument, so that a suggested command cannot be made to do anything else. */
export function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

/** A command whose arguments come from the log. Those that are missing are left out. */
export function commandLine(program: string, ...words: (string | undefined)[]): string {
  return [program, ...words.flatMap((word) => (word ? shellWord(word) : []))].join(' ');
}

/** A command as it is typed at the repository's root. */
export function runIn(folder: string, command: string): string {
  return folder === '' || command.startsWith('cd ') ? command : `cd ${shellWord(folder)} && ${command}`;
}
