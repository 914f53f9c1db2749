import type { Registry } from './remedy.js';

/** Python modules whose distribution has another name. Under the module's own, PyPI may hold a stranger's package. */
const DISTRIBUTIONS = new Map(
  Object.entries({
    attr: 'attrs',
    bs4: 'beautifulsoup4',
    Crypto: 'pycryptodome',
    cv2: 'opencv-python',
    dateutil: 'python-dateutil',
    distutils: 'setuptools',
    docx: 'python-docx',
    dotenv: 'python-dotenv',
    fitz: 'PyMuPDF',
    git: 'GitPython',
    github: 'PyGithub',
    'google.protobuf': 'protobuf',
    googleapiclient: 'google-api-python-client',
    grpc: 'grpcio',
    jose: 'python-jose',
    jwt: 'PyJWT',
    magic: 'python-magic',
    multipart: 'python-multipart',
    MySQLdb: 'mysqlclient',
    OpenSSL: 'pyOpenSSL',
    PIL: 'Pillow',
    rest_framework: 'djangorestframework',
    'ruamel.yaml': 'ruamel.yaml',
    serial: 'pyserial',
    skimage: 'scikit-image',
    sklearn: 'scikit-learn',
    win32api: 'pywin32',
    yaml: 'PyYAML',
    zmq: 'pyzmq',
  }),
);

/** Namespaces that many distributions share, and parts of Python that none supplies. */
const NO_DISTRIBUTION =
  /^(?:_|(?:google|azure|ruamel|zope|backports|tkinter|tomllib|zoneinfo|pkg_resources|imp|cgi|fcntl|pwd|termios|resource|winreg|src|app|tests?)$)/;

const PLAIN_NAME = /^[a-z][\w-]{0,60}$/;

/** The package that provides an import. Nothing when that is unknown, or the name is not a valid one. */
export function providerOf(registry: Registry, module: string): string | undefined {
  switch (registry) {
    case 'pypi': {
      const [top = '', second = ''] = module.split('.');
      const known = DISTRIBUTIONS.get(`${top}.${second}`) ?? DISTRIBUTIONS.get(top);
      return (
        known ?? (NO_DISTRIBUTION.test(top) ? undefined : /^[A-Za-z]\w{0,60}$/.exec(top)?.[0].replaceAll('_', '-'))
      );
    }
    case 'npm':
      return /^(?:@[a-z\d][\w.-]{0,100}\/)?[a-z\d][\w.-]{0,100}(?=$|\/)/.exec(module)?.[0];
    case 'go':
      return /^[a-z\d][\w./~-]{0,200}$/.exec(module)?.[0];
    case 'gem':
      return /^net\/(?:ftp|imap|pop|smtp)$/.test(module) ? module.replace('/', '-') : PLAIN_NAME.exec(module)?.[0];
    case 'cargo':
      return PLAIN_NAME.exec(module)?.[0];
    default:
      return undefined;
  }
}
