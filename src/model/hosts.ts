// What kind of machine a host name stands for.

/** Hosts that exist and are meant to answer anyone, so that failing to reach one is an outage. */
const PUBLIC_SERVICE =
  /(?:^|\.)(?:(?:github|githubusercontent|googleapis|google|amazonaws|microsoft|ubuntu|yarnpkg|npmjs|docker|hashicorp|gitlab|anaconda|openai|anthropic|cloudflare|jsdelivr|unpkg|oracle|nvidia|jetbrains|apple|azure|npmmirror|confluent|mongodb|fontawesome|gstatic)\.com|(?:npmjs|pypi|pythonhosted|nodejs|golang|apache|maven|gradle|rubygems|nuget|debian|alpinelinux|packagist|rust-lang|python|gnu|anaconda|sonatype|chocolatey|cocoapods|pytorch|eclipse|freedesktop|kernel|r-project|haskell|ctan|mozilla|llvm|ruby-lang|postgresql|fedoraproject|centos|archlinux|julialang|swift|ziglang|clojars|cpan|metacpan|scala-sbt|bioconductor|wikipedia|wikimedia|archive|zenodo|w3|httpbin|openstreetmap|electronjs|msys2|nixos)\.org|(?:docker|ghcr|gcr|quay|crates|k8s|codecov|terraform|cypress|snapcraft|jitpack|coveralls|sonarcloud|sentry|adoptium|spring|conan|jsr)\.io|(?:playwright|go|pub|prefix|pkg)\.dev|(?:astral|bun|brew|helm|prisma)\.sh|ecr\.aws|(?:windows|github|launchpad|launchpadcontent|sourceforge|jsdelivr|azureedge|adoptium|php)\.net|sigstore\.dev|hex\.pm|(?:huggingface|hf)\.co|deno\.land|bazel\.build|rustup\.rs|aka\.ms)(?::\d+)?$/;

/** A port that no public service uses, a deployment stage, or a host's name for a customer's server. */
const OWN_SERVER =
  /:(?!443$|80$)\d+$|^(?:api[.-])?(?:staging|dev|preview|qa|uat)[.-]|\.(?:internal|local|corp|(?:vercel|netlify|railway|run)\.app|(?:herokuapp|onrender)\.com|(?:fly|workers|pages)\.dev|azurewebsites\.net|supabase\.co)\b|\.(?:rds|eks|elb|compute|execute-api|database|undefined)\./;

/** The runner itself, or a container beside it: a name with no dot, or an address of Docker's networks. */
export function isLocal(host: string): boolean {
  return !host.includes('.') || /^(?:127\.|0\.0\.0\.0|172\.1[78]\.|host\.docker\.internal)|\.localhost\b/.test(host);
}

export function isPrivate(host: string): boolean {
  return /^(?:10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.\d|\.(?:internal|local|corp)(?::\d+)?$/.test(host);
}

export function isPublicService(host: string): boolean {
  return PUBLIC_SERVICE.test(host) && !isOwnServer(host);
}

/** A machine or deployment that the project runs itself: when it fails or does not answer, the fault is not passing. */
export function isOwnServer(host: string): boolean {
  return isPrivate(host) || OWN_SERVER.test(host);
}

/** A name that is reserved for examples, and so stands for a test's stand-in. */
export function isMadeUp(host: string): boolean {
  return /(?:^|\.)(?:example(?:\.(?:com|org|net))?|test|invalid)(?::\d+)?$/.test(host);
}

/** A package repository that anyone may read, so that its refusal is not about credentials. */
export function needsNoLogin(host: string): boolean {
  return /^(?:repo1?\.maven\.(?:apache\.)?org|maven-central\.storage[\w.-]+|packages\.microsoft\.com)$|\.(?:ubuntu\.com|debian\.org)$/.test(
    host,
  );
}
