var h=Object.defineProperty;var w=Object.getOwnPropertyDescriptor;var b=Object.getOwnPropertyNames;var g=Object.prototype.hasOwnProperty;var k=(t,e)=>{for(var o in e)h(t,o,{get:e[o],enumerable:!0})},E=(t,e,o,n)=>{if(e&&typeof e=="object"||typeof e=="function")for(let r of b(e))!g.call(t,r)&&r!==o&&h(t,r,{get:()=>e[r],enumerable:!(n=w(e,r))||n.enumerable});return t};var x=t=>E(h({},"__esModule",{value:!0}),t);var N={};k(N,{a:()=>m,b:()=>a,c:()=>y});module.exports=x(N);var f=require("./chunk-VSIRM4AJ.js"),c=require("node:util"),m=`Faultline reads a failed CI run's logs and says what broke, where, and how to fix it.

Usage:
  faultline analyze            In a checkout: the latest runs of its branch
  faultline analyze FILE...    Logs, test reports, .gz files, a run's .zip, or - for standard input
  faultline analyze URL        A run, a job or a pull request on GitHub
  faultline excerpt FILE...    The redacted passages that a model would be sent
  faultline mcp                An MCP server for coding agents, on standard input and output
  faultline trends [REPO]      Flaky tests and the costliest failures of OWNER/REPO, or this checkout
  faultline schema             The JSON Schema of the analysis

Options for analyze:
  --json                 Print what the action's \`analysis\` output would hold
  --markdown             Print the report for a chat message, an issue or an agent
  --watch                Wait for runs that are still going
  --repo DIR             The checkout, for exact files, lines and patches
  --diff FILE            With --repo: the change under test, to find the lines that broke it
  --base REF             The same, as all that differs from the merge base with REF
  --patch                Print only the patches that are safe to apply unattended
  --baseline FILE        A passing log of the same job, to compare with
  --use-model MODE       never (default), auto or always; needs ANTHROPIC_API_KEY
  --model NAME           The Claude model to ask
  --max-model-calls N    Default 5
  --print-prompt         Print what the model would be sent, and send nothing
  --trust-forks          Allow a model call and a patch for a fork's run
  --no-history           On GitHub, consult no other runs and no issues

Options for trends:
  --days N               How far back to look; default 30, at most 90
  --workflow FILE        Only this workflow, such as ci.yml
  --branch NAME          Only this branch
  --history FILE         Keep what was read here, so that no log is read twice
  --json, --markdown     Print the data, or the report with its chart

Options for excerpt:
  --max-chars N          Default 8000

Options for analyze and excerpt:
  --each                 Treat the files as unrelated, and print one JSON line for each
  --rules FILE           Rules of your own (default: the project's .github/faultline.yml); may be repeated
  --redact VALUE         One more value to hide; may be repeated

The token for GitHub comes from GH_TOKEN, GITHUB_TOKEN or \`gh auth token\`.
Exit status: 0 when it analysed, 1 when it could not, 2 for wrong usage.
`,a=class extends Error{},O={json:{type:"boolean"},markdown:{type:"boolean"},watch:{type:"boolean"},each:{type:"boolean"},repo:{type:"string"},diff:{type:"string"},base:{type:"string"},patch:{type:"boolean"},baseline:{type:"string"},rules:{type:"string",multiple:!0},redact:{type:"string",multiple:!0},"use-model":{type:"string"},model:{type:"string"},"max-model-calls":{type:"string"},"print-prompt":{type:"boolean"},"trust-forks":{type:"boolean"},"no-history":{type:"boolean"},days:{type:"string"},workflow:{type:"string"},branch:{type:"string"},history:{type:"string"},"max-chars":{type:"string"},help:{type:"boolean",short:"h"},version:{type:"boolean",short:"v"}},u=["never","auto","always"],v=["each","markdown","patch","print-prompt"];function y(t){let{values:e,positionals:o}=I(t),[n,...r]=o,i=u.find(l=>l===(e["use-model"]??(e["print-prompt"]?"always":"never")));if(!i)throw new a(`--use-model takes ${u.join(", ")}.`);let[s,p]=v.filter(l=>e[l]);if(s&&p)throw new a(`--${s} and --${p} cannot be used together.`);if(s&&s!=="each"&&e.json)throw new a(`--${s} and --json cannot be used together.`);if(e["print-prompt"]&&i==="never")throw new a("--print-prompt needs --use-model auto or always.");if(e.diff!==void 0&&e.base!==void 0)throw new a("--diff and --base cannot be used together.");if((e.diff??e.base)!==void 0&&e.repo===void 0)throw new a(`--${e.diff===void 0?"base":"diff"} needs --repo DIR, the checkout that has the change.`);if([...r,e.baseline,e.diff].filter(l=>l==="-").length>1)throw new a("Standard input can be read only once.");return{...e,command:n,inputs:r,useModel:i,maxModelCalls:d("--max-model-calls",e["max-model-calls"]??String(5),0),days:d("--days",e.days??String(30),1,90),maxChars:d("--max-chars",e["max-chars"]??"8000",1)}}function I(t){try{return(0,c.parseArgs)({args:[...t],options:O,allowPositionals:!0})}catch(e){throw new a((0,f.f)(e))}}function d(t,e,o,n){if(!/^\d{1,9}$/.test(e)||Number(e)<o||Number(e)>(n??1/0))throw new a(`${t} takes a whole number, ${o} ${n?`to ${n}`:"or more"}.`);return Number(e)}0&&(module.exports={a,b,c});
