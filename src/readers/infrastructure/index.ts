import type { Ecosystem } from '../reader.js';
import { ansible } from './ansible.js';
import { apk } from './apk.js';
import { apt } from './apt.js';
import { aws } from './aws.js';
import { azure } from './azure.js';
import { chocolatey } from './chocolatey.js';
import { compose } from './compose.js';
import { database } from './database.js';
import { dnf } from './dnf.js';
import { docker } from './docker.js';
import { download } from './download.js';
import { git } from './git.js';
import { googleCloud } from './google-cloud.js';
import { gpg } from './gpg.js';
import { helm } from './helm.js';
import { homebrew } from './homebrew.js';
import { hosting } from './hosting.js';
import { kubernetes } from './kubernetes.js';
import { registry } from './registry.js';
import { ssh } from './ssh.js';
import { terraform } from './terraform.js';

export const infrastructure: Ecosystem = {
  name: 'infrastructure',
  title: 'Infrastructure',
  readers: [
    ansible,
    apk,
    apt,
    aws,
    azure,
    chocolatey,
    compose,
    database,
    dnf,
    docker,
    download,
    git,
    googleCloud,
    gpg,
    helm,
    homebrew,
    hosting,
    kubernetes,
    registry,
    ssh,
    terraform,
  ],
};
