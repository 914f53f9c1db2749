// What compilers' and linters' messages mean. The first pattern that matches decides.
// Its groups are the fields of a `Flaw`. Every kind of quote has become `'` by then.
import type { Flaw, FlawKind } from '../../model/facts/diagnostic.js';

const MESSAGES: readonly (readonly [FlawKind, ...RegExp[]])[] = [
  ['conflict_marker', /conflict marker|encountered diff marker/i],
  ['not_generated', /'(?<name>[^']{1,200}\.(?:g|freezed|mocks)\.dart)'/],
  [
    'misspelt',
    /(?:^Property|^Cannot find name|member named|properties, but|attribute|identifier|function|type name|^(?='[^']+' (?:undeclared|was not|does not name|has not|is not))) ?'(?<name>[\w$:]+)'.{0,1000}(?:[Dd]id you mean(?: to write)?|; maybe) '(?<wanted>[\w$:]+)'\?/,
    /^[\w.]{0,100}\.(?<name>\w+) undefined \(.{0,300}but does have (?:field |method )?(?<wanted>\w+)\)/,
    /^(?:Unbound \w+|Variable not in scope:) '?(?<name>\w+)\b.{0,300}(?:Did you mean|Perhaps (?:you meant|use)) '?(?<wanted>\w+)/,
    /^undefined: \w+\.(?<name>\w+) \(but have (?<wanted>\w+)\)/,
  ],
  [
    'missing_module',
    /^can't find crate for '(?!core'|std')(?<name>\w+)'/,
    /(?:undeclared crate or module|unresolved module or unlinked crate) '(?<name>[a-z]\w*)'/,
    /^(?:[Nn]o such module|[Uu]nable to find module dependency:|Couldn't resolve the package) '(?<name>[^']+)'/,
    /^Target of URI doesn't exist: 'package:(?<name>\w+)/,
    /^(?:Cannot find implementation or library stub for module named|Cannot resolve imported module|Unable to import) '(?<name>\w[\w.]*)'/,
    /^Import '(?<name>\w[\w.]*)' could not be resolved/,
    /^package (?<name>[a-z][\w.]*) does not exist/,
  ],
  [
    'missing_stubs',
    /^Library stubs not installed for '(?<name>[\w.]+)'/,
    /(?:type definition file for|declaration file for module) '(?<name>[^'.][^']{0,200})'/,
    /--save-dev @types\/(?<name>[\w-]+)/,
  ],
  ['duplicate_module', /^(?:Duplicate module named|Source file found twice)/],
  [
    'missing_file',
    /^(?<name>\S+): No such file or directory/,
    /^'(?<name>[^']+)' file not found/,
    /^(?:Cannot open include file:|Source|file not found for module) '(?<name>[^']+)'/,
    /^pattern (?<name>\S+): no matching files/,
    /^Error when reading '(?<name>[^']+)': (?:No such file|The system cannot find)/,
    /^Target of URI doesn't exist: '(?<name>[^']+)'/,
  ],
  [
    'undefined_symbol',
    /^undefined reference to (?:symbol )?'(?<name>[^']+)/,
    /^undefined symbol: (?<name>.+)/i,
    /^unresolved external symbol '(?:[^'(]{0,100} __\w{1,12} )?(?<name>[^']+)'/,
    /^unresolved external symbol (?<name>\S+)/,
  ],
  ['duplicate_symbol', /^(?:multiple definition of|duplicate symbol:?) '?(?<name>[^']+)/],
  [
    'not_exported',
    /^(?:Module )?'{1,2}(?<owner>[^']+)'{1,2} has no exported member (?:named )?'(?<name>[^']+)'/,
    /^Module '{1,2}(?<owner>[^']+)'{1,2} declares '(?<name>[^']+)' locally/,
    /^unresolved import '(?<owner>[\w:]{1,200})::(?<name>\w+)'/,
  ],
  [
    'unknown_member',
    /^Property '(?<name>[^']+)' does not exist on type '(?<owner>[^']+)'/,
    /, (?:and|but) '(?<name>[^']{1,100})' does not exist in type '(?<owner>[^']+)'/,
    /^[^\s]{1,200}\.(?<name>\w+) undefined \(type \*?(?<owner>\S+) has no/,
    /^unknown field '?(?<name>\w+)'? in struct literal of type (?<owner>\S+)/,
    /^(?:Module |(?:value of )?type )?'(?:class |struct |const ){0,2}(?<owner>[^']+)'(?: \{aka '[^']+'\})? (?:has no (?:member|attribute)|does not contain a definition for)(?: named)? '(?<name>[^']+)'/,
    /^no (?:member|field|method|variant|function or associated item|type)(?: named)? '(?<name>[^']+)' (?:in|on type|found for [a-z ]{1,30}) '(?<owner>[^']+)'/,
    /^'(?<name>[\w:]+)':? is not a member of '(?<owner>[^']+)'/,
    /^The (?:getter|setter|method) '(?<name>[^']+)' isn't defined for the (?:class|type) '(?<owner>[^']+)'/,
    /^(?:object|value|type) (?<name>\w+) is not a member of (?:package |object )?(?<owner>\S+)/,
    /^Cannot access attribute '(?<name>[^']+)' for class '(?<owner>[^']+)'/,
    /^(?:value|object|type) (?<name>\S+) is not a member of (?:package |object )?(?<owner>\S+)/,
    /^cannot find [a-z ,]{1,50} '(?<name>\w+)' in (?:module|crate) '(?<owner>[^']+)'/,
    /undefined (?:static )?(?:method|property) (?<owner>[\w\\]{1,200})::(?<name>\$?\w+)/,
    /^cannot find symbol: \w+ (?<name>[\w$]+)\S{0,300} in (?:variable \S+ of type|class|interface|package) (?<owner>\S+)/,
  ],
  [
    'unknown_name',
    /^'(?<name>[\w:$]+)':? (?:undeclared|was not declared|has not been declared|does not name a type|identifier not found|is not defined)/,
    /(?:undeclared (?:identifier|function|type)|unknown type name|declaration of function|unresolved identifier|^Cannot find name(?:space)?|^cannot find [a-z ,]{0,50}|^Not in scope: [a-z ]{0,30}|[Uu]ndefined (?:name|variable)) ?'(?<name>[\w:$]+)'/,
    /^(?:Name|The name|The type or namespace name|The value or constructor) '(?<name>[^']+)' (?:is not defined|used when not|does not exist|could not be found)/,
    /^Type '(?<name>\w+)' not found/,
    /^(?:undefined:|[Uu]nresolved reference:?|unable to resolve class|cannot find symbol: \w+|[Nn]ot found: (?:value|type)|Variable not in scope:|Undefined variable:?|Cannot find referenced variable) '?(?<name>[\w$.-]*\w)/,
    /^(?:Not found:|Unable to resolve symbol:|undefined function|Undefined control sequence|reference to free variable) '?(?<name>\\?[\w?!-]+)/,
    /^variable '(?<name>\w+)' is unbound/,
    /^(?:package )?(?<name>[\w.]+) (?:cannot be resolved|does not exist$)/,
  ],
  [
    'unused_import',
    /^'(?<name>[^']+)' imported (?:as \w+ )?(?:and|but) (?:not used|unused)/,
    /^(?:[Uu]nused imports?(?::| -)?|imported and not used:) '?(?<name>[\w.:/-]*\w)/,
    /^The (?:qualified )?import of '(?<name>[^']+)'.{0,200} is redundant/,
  ],
  [
    'unused',
    /^(?:[A-Za-z ]{1,30} )?'(?<name>[^']+)' (?:is (?:declared|defined|assigned)[a-z ]{0,30} never (?:read|used)|is (?:never (?:used|read|constructed)|unused)|(?:set|defined) but not used)/,
    /^(?:[Uu]nused (?:variable|parameter|function|argument):?|Avoid unused [a-z ]{1,30} such as|Useless assignment to variable -|Defined but not used:|declared and not used:) '?(?<name>\w+)/,
    /^(?:func |var |const |type |field )?(?<name>\S+) (?:declared (?:and|but) not used|is unused)/,
    /^(?:private|local) [a-z]{1,10} (?<name>\w+) in .{1,200} is never used/,
  ],
  [
    'needless_suppression',
    /^Unused '(?<name>type: ignore|@ts-expect-error|noqa)/,
    /^Unused (?<name>eslint-disable)/,
    /^Ignored error pattern/,
  ],
  [
    'misspelt_word',
    /^(?:Unknown|Misspelled) word \((?<name>[^)]+)\)/,
    /^(?<name>\S+) ==> /,
    /^Word not found in dictionary: (?<name>\S+)/,
    /^'(?<name>[^']+)' (?:should be|is a misspelling of) '/,
  ],
  ['unchecked_result', /^Error return value (?:of '(?<name>[^']+)' )?is not checked/, /^unchecked error/],
  [
    'line_too_long',
    /^line too long \(\d+ ?[>/] ?(?<wanted>\d+)/i,
    /^Line (?:is too long\. \[\d+\/|is longer than |exceeds |length \[Expected: )(?<wanted>\d+)/,
    /length of \d+\. Maximum allowed is (?<wanted>\d+)/,
  ],
  [
    'newer_language',
    /support for the ISO C\+\+ 20(?<wanted>\d\d)/,
    /requires go(?<wanted>\d[\d.]{0,10}) or later/,
    /\(use (?:-source|--release) (?<wanted>\d+) or higher/,
  ],
  [
    'unstable_feature',
    /^use of unstable library feature:? '(?<name>\w+)'/,
    /may not be used on the \w+ release channel/,
  ],
  [
    'wrong_arguments',
    /^Expected (?<wanted>[\d-]+) arguments, but got (?<found>\d+)/,
    /invoked with (?<found>\d+) parameters?, (?<wanted>[\d-]+) required/,
    /takes (?<wanted>\d+) arguments? but (?<found>\d+)/,
    /^(?:not enough|too many) arguments in call to (?<name>[\w.]+)/,
    /^(?:no matching (?:member )?function for call to|too (?:few|many) arguments to function) '(?:[\w:*& ]{1,100} )?(?<name>[\w:]+)/,
    /^(?:method|constructor) (?<name>\w+) in .{1,300} cannot be applied to given/,
    /^no suitable (?:method|constructor) found for (?<name>\w+)/,
    /^(?:Too (?:many|few) arguments|Unexpected keyword argument '\w+'|Missing \w+ arguments? .{1,200}) (?:for|in call to) '(?<name>\w+)'/,
    /no value passed|too (?:many|few) (?:positional )?arguments|no overload|no argument given|(?:missing|extra) argument|no named parameter/i,
  ],
  [
    'missing_field',
    /Property '(?<name>[^']{1,100})' is missing in type '.{1,600}' but required in type '(?<owner>[^']+)'/,
    /^missing field '(?<name>\w+)' in initializer of '(?<owner>[^']+)'/,
  ],
  [
    'nullable',
    /^'(?<name>[^']+)' is possibly '(?:null|undefined)/,
    /^Object is possibly|^Item 'None' of|attribute of 'None'|nullable receiver|null reference|non-nullable|must be unwrapped|potentially null/i,
  ],
  [
    'unimplemented',
    /^(?<owner>\w+) is not abstract and does not override abstract method (?<name>\w+)/,
    /(?<owner>[\w.*]{1,100}) does not implement \S{1,200} \(missing (?:method )?(?<name>\w+)/,
    /^not all trait items implemented, missing: '(?<name>\w+)'/,
    /^'(?<owner>[^']+)' does not implement [a-z ]{1,30} '(?<name>[^']+)'/,
  ],
  [
    'wrong_type',
    /^(?:Argument of t|T)ype '(?<found>.{1,300}?)' is not assignable to (?:parameter of |return |declared )?type '(?<wanted>.{1,300}?)'(?:\.|$| )/,
    /^cannot use .{1,300} as (?:type )?(?<wanted>\S+) (?:value )?in /,
    /^incompatible types: (?<found>\S+) cannot be converted to (?<wanted>\S+)/,
    /^(?:mismatched types|Return type does not match).{1,40}expected '(?<wanted>[^']+)', found '(?<found>[^']+)'/,
    /(?:\(got|has incompatible type|\(expression has type) '(?<found>[^']{1,200})'[,;] (?:expected|variable has type) '(?<wanted>[^']+)'/,
    /^(?:cannot (?:implicitly )?convert(?: value of| return expression of)?(?: type| from)?|invalid conversion from|A value of type) '(?<found>[^']+)' (?:can't be assigned )?to [a-z ]{0,30}'(?<wanted>[^']+)'/i,
    /found ?: \(?(?<found>[\w.[\]]{1,100}).{0,200} required: (?<wanted>\S+)/i,
    /^Couldn't match .{1,400} Expected: (?<wanted>\S+) Actual: (?<found>\S+)/,
    /inferred type is (?<found>\S{1,200}) but (?<wanted>\S+) was expected/,
    /should return (?<wanted>\S{1,200}) but returns (?<found>\S{0,200}[^\s.])/,
  ],
  ['untyped', /^(?:Parameter|Variable|Member|Binding element) '(?<name>[^']+)' implicitly has/],
  ['overrides_nothing', /does not override or implement|overrides nothing|no suitable method found to override/],
  ['unhandled', /^unreported exception (?<name>[\w.]+)/],
  [
    'inaccessible',
    /^(?:[A-Za-z]{1,20} )?'?(?<name>[\w.:]+)[^\s']{0,200}'? (?:has (?:private|protected) access|is (?:private|inaccessible|not public))/,
  ],
  [
    'duplicate',
    /^(?:redefinition of|redeclaration of|Duplicate identifier|Cannot redeclare block-scoped variable|duplicate class:|Redeclaration:|duplication of key|invalid redeclaration of) '?(?<name>[^']+)/,
    /^discriminant value '(?<name>[^']+)' assigned more than once/,
    /^(?:the name |Name |variable |method |Identifier )?'?(?<name>\w+)(?:'|\(\S{0,200}\))? (?:redeclared|(?:is )?already defined|is defined multiple times|has already been declared)/,
  ],
  [
    'deprecated',
    /^use of deprecated [a-z ]{1,30} '(?<name>[^']+)'/,
    /^(?:SA1019: |\[deprecation\] |(?:method|class|object|value|trait) )?(?!The |method )'?(?<name>[\w.:]{1,100}).{0,200} (?:is|has been) (?:deprecated|obsolete)/,
  ],
  ['not_exhaustive', /must be exhaustive|does not cover all|may not be exhaustive|^non-exhaustive patterns/i],
  ['moved', /^(?:use|borrow) of moved value: '(?<name>[^']+)'/],
  [
    'syntax',
    /Syntax ?Error|Parsing error|[Pp]arse (?:error|failed)|^[Ss]yntax error|Invalid CSS|Unknown word/,
    /\b(?:[Uu]nterminated|[Uu]nclosed|Unexpected (?:token|character|end|eof|'))|closing delimiter|not terminated$/,
    /^expected (?!function|type|struct|value|trait|tuple|unit|a '|\d)|^Expect(?:ing |ed (?:'|an? identifier|expression))|Expected .{1,40} but found|(?<!was |were |is )expected\.?$/,
    /^(?:stray |missing (?:terminating|',')|unknown start of token|illegal (?:start|char)|reached end of file|not a statement|'\w+' without '|orphaned )/,
  ],
];

export function plainQuotes(message: string): string {
  // A Rust lifetime's mark is no quote.
  return message.replace(/(?<=[<&]|<.{1,40}, )'(?=[a-z_]{1,10}[>, ])/g, '').replace(/[‘’`"]/g, "'");
}

export function flawIn(message: string): Flaw | undefined {
  const text = plainQuotes(message).replace(/\s+/g, ' ').trim();
  for (const [kind, ...patterns] of MESSAGES) {
    for (const pattern of patterns) {
      const match = pattern.exec(text);
      if (match) return { kind, ...match.groups };
    }
  }
  return undefined;
}
