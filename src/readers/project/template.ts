const PLACEHOLDER = /\$(?:(?<number>\d)|\{(?<name>\w{1,100})\})/g;

/** Replaces each `$1` and `${name}`. One that has no value stays as it is, so that `${HOME}` needs no escape. */
export function fill(template: string, valueOf: (group: string) => string | undefined): string {
  return template.replace(PLACEHOLDER, (whole, digit?: string, name?: string) => valueOf(digit ?? name ?? '') ?? whole);
}
