import type { Reader } from '../reader.js';
import { cloudSays, loginRejected, notAllowed, notLoggedIn } from './cloud.js';

export const azure: Reader = {
  name: 'azure',
  title: 'Azure',
  rules: [
    notLoggedIn(
      'Azure',
      'AZURE_CLIENT_ID',
      [
        'Not all values are present',
        "Not all parameters are provided in 'creds'",
        "Please run 'az login'",
        'No credentials found. Add an Azure login',
        'DefaultAzureCredential failed to retrieve',
        'Credentials are not passed for Login action',
      ],
      'Run `azure/login` first, and check that the secrets for its `client-id`, `tenant-id` and `subscription-id` (or `creds`) are set.',
    ),
    notLoggedIn(
      'Static Web Apps',
      'AZURE_STATIC_WEB_APPS_API_TOKEN',
      'deployment_token was not provided',
      'Store the app’s deployment token in the secret that is passed as `azure_static_web_apps_api_token`.',
    ),
    loginRejected(
      'Azure',
      ['AADSTS70021', 'AADSTS70025'],
      'Add a federated credential to the app whose subject matches this run: its repository, and its branch or environment.',
    ),
    loginRejected(
      'Azure',
      [
        'AADSTS7000',
        'AADSTS90002',
        'No subscriptions found for',
        'Publish profile is invalid',
        'No matching Static Web App was found',
      ],
      'Store a current secret or profile, and check that the client and tenant IDs belong together and have a role in the subscription.',
    ),
    cloudSays(
      'does not have authorization to perform action',
      /The client '(?<identity>[^']+)'.{0,100} perform action '(?<action>[^']+)'/,
      (_, identity, action) => notAllowed('Azure', identity, action),
    ),
  ],
};
