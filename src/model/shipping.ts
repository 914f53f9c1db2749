/** Verbs that send something out of the machine, also as part of a task's or a script's name. */
const VERB =
  /publish|deploy|upload|push|staging|(?<!--|=|assemble|bundle|compile|test|lint|merge|process)release|promote|rollout|submit|\bship\b|\bmigrate\b|type=registry|^jib(?::build)?$/i;
/** Programs whose work is on other people's machines. */
const REMOTE =
  /(?:^|[\s/])(?:ssh|scp|rsync|curl|wget|gh|aws|az|gcloud|gsutil|kubectl|vercel|netlify|wrangler|firebase|fly|flyctl|heroku|serverless|sls|twine|fastlane|ansible-playbook|pulumi|gh-pages|chromatic|codecov|coveralls|ko|skaffold|eas|surge|mike|np|bumpp)(?:[\s@]|$)/;
const APPLIES = /\b(?:terraform|tofu|terragrunt|helm|cdk)\b.{0,300}\s(?:apply|destroy|install|upgrade|uninstall)\b/;
/** These tag a commit, and some push it. */
const TAGS = /\b(?:lerna|npm|pnpm|yarn) version\b/;
const BUILD_PROFILE = /(--config(?:uration)?|--profile|-c) Release\b/gi;

/** Whether a command may publish, deploy or push. It errs towards yes. */
export function mayShip(command: string): boolean {
  const words = command.replace(BUILD_PROFILE, '$1').split(/[\s'"]/);
  return words.some((word) => VERB.test(word)) || [REMOTE, APPLIES, TAGS].some((pattern) => pattern.test(command));
}

/** How package managers, make and tox echo the commands behind a task. */
const ECHOED = /^(?:[>$+] |\S{1,40}: commands\[\d+\]> )(?!Task |\S{1,200}@\S{0,40} )(?<command>[a-z.].*)/;

/** Whether a line of output shows that the step ran such a command. */
export function echoesShipping({ body }: { body: string }): boolean {
  const command = ECHOED.exec(body)?.groups?.command;
  return command !== undefined && mayShip(command);
}
