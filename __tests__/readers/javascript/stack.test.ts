import { expect, test } from '@jest/globals';
import { ownFrames } from '../../../src/readers/javascript/stack.js';

const placeIn = (body) => ownFrames([{ number: 1, text: body, body }])[0]?.place;

test.each([
  ['    at start (/app/main.js:2:24)', '/app/main.js'],
  ['    at async file:///app/main.mjs:2:24', '/app/main.mjs'],
  ['    at load (file:///D:/a/demo/main.mjs?t=17:2:24)', 'D:/a/demo/main.mjs'],
  ['    at Object.<anonymous> (D:\\a\\my demo\\main.js:2:24)', 'D:\\a\\my demo\\main.js'],
  ['    at Page (app/(shop)/page.tsx:2:24)', 'app/(shop)/page.tsx'],
  ['    at Context.eval (webpack://demo/./cypress/cart.cy.js:2:24)', 'cypress/cart.cy.js'],
  [' ❯ total src/cart.ts:2:24', 'src/cart.ts'],
  ['\ttotal@src/cart.ts:2:24 <- dist/cart.js:90:1', 'src/cart.ts'],
])('reads the frame %s', (body, path) => {
  expect(placeIn(body)).toMatchObject({ path, line: 2, column: 24 });
});

test.each([
  '    at Module._load (node:internal/modules/cjs/loader:1:2)',
  '    at Module._compile (module.js:1:2)',
  '    at run (/app/node_modules/mocha/lib/runner.js:1:2)',
  '\tat com.example.Cart.total(Cart.java:12)',
])("finds none of the project's code in %s", (body) => {
  expect(placeIn(body)).toBeUndefined();
});
