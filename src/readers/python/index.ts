import type { Ecosystem } from '../reader.js';
import { conda } from './conda.js';
import { coverage } from './coverage.js';
import { django } from './django.js';
import { doctest } from './doctest.js';
import { flake8 } from './flake8.js';
import { black, isort, yapf } from './formatters.js';
import { mkdocs } from './mkdocs.js';
import { pip } from './pip.js';
import { pipenv } from './pipenv.js';
import { poetry } from './poetry.js';
import { preCommit } from './pre-commit.js';
import { pylint } from './pylint.js';
import { pytest } from './pytest.js';
import { ruff } from './ruff.js';
import { sphinx } from './sphinx.js';
import { tox } from './tox.js';
import { traceback } from './traceback.js';
import { twine } from './twine.js';
import { mypy, pyright, ty } from './type-checkers.js';
import { unittest } from './unittest.js';
import { uv } from './uv.js';

export const python: Ecosystem = {
  name: 'python',
  title: 'Python',
  readers: [
    pip,
    uv,
    poetry,
    pipenv,
    conda,
    traceback,
    pytest,
    unittest,
    doctest,
    django,
    tox,
    coverage,
    mypy,
    pyright,
    ty,
    ruff,
    flake8,
    pylint,
    black,
    isort,
    yapf,
    preCommit,
    sphinx,
    mkdocs,
    twine,
  ],
};
