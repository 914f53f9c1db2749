import type { Ecosystem } from '../reader.js';
import { android } from './android.js';
import { ant } from './ant.js';
import { clojure } from './clojure.js';
import { jacoco, licence } from './gates.js';
import { gradleTest } from './gradle-test.js';
import { gradle } from './gradle.js';
import { groovy } from './groovy.js';
import { java } from './java.js';
import { javac } from './javac.js';
import { junit } from './junit.js';
import { kotlin } from './kotlin.js';
import { checkstyle, detekt, ktlint, pmd, spotbugs } from './linters.js';
import { maven } from './maven.js';
import { sbt } from './sbt.js';
import { scalac } from './scalac.js';
import { scalatest } from './scalatest.js';
import { spotless } from './spotless.js';
import { surefire } from './surefire.js';

export const jvm: Ecosystem = {
  name: 'jvm',
  title: 'JVM',
  readers: [
    maven,
    surefire,
    gradle,
    gradleTest,
    ant,
    javac,
    java,
    junit,
    kotlin,
    android,
    checkstyle,
    pmd,
    spotbugs,
    ktlint,
    detekt,
    spotless,
    jacoco,
    licence,
    sbt,
    scalac,
    scalatest,
    clojure,
    groovy,
  ],
};
