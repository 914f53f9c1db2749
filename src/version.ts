/** A test keeps this equal to the version in package.json, which the bundle does not read. */
export const VERSION = '1.1.0';
