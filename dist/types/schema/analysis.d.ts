import * as z from 'zod';
export declare const MAX_EVIDENCE_LINES = 10;
export declare const MAX_EVIDENCE_CHARS = 500;
/** Whether a path is relative, uses `/`, and stays inside the repository. */
export declare function isRepositoryPath(path: string): boolean;
export declare const fixStepSchema: z.ZodObject<{
    action: z.ZodEnum<{
        update: "update";
        add: "add";
        delete: "delete";
        create: "create";
        verify: "verify";
    }>;
    file: z.ZodUnion<readonly [z.ZodString, z.ZodLiteral<"">]>;
    change: z.ZodString;
    line: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
    description: z.ZodOptional<z.ZodNullable<z.ZodString>>;
}, z.core.$strip>;
declare const locationSchema: z.ZodObject<{
    file: z.ZodString;
    line: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
    column: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
    message: z.ZodString;
}, z.core.$strip>;
export declare const jobSchema: z.ZodObject<{
    id: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
    name: z.ZodString;
    step: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    url: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    allowed_to_fail: z.ZodOptional<z.ZodNullable<z.ZodBoolean>>;
}, z.core.$strip>;
declare const failureSchema: z.ZodObject<{
    id: z.ZodString;
    name: z.ZodString;
    file: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    line: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
    message: z.ZodString;
    expected: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    actual: z.ZodOptional<z.ZodNullable<z.ZodString>>;
}, z.core.$strip>;
declare const suspectSchema: z.ZodObject<{
    file: z.ZodString;
    line: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
    end_line: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
    reason: z.ZodString;
    strong: z.ZodOptional<z.ZodNullable<z.ZodBoolean>>;
    hunk: z.ZodOptional<z.ZodNullable<z.ZodString>>;
}, z.core.$strip>;
declare const metadataSchema: z.ZodObject<{
    engine: z.ZodOptional<z.ZodNullable<z.ZodEnum<{
        rules: "rules";
        claude: "claude";
    }>>>;
    tool: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    fingerprint: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    jobs: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodObject<{
        id: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
        name: z.ZodString;
        step: z.ZodOptional<z.ZodNullable<z.ZodString>>;
        url: z.ZodOptional<z.ZodNullable<z.ZodString>>;
        allowed_to_fail: z.ZodOptional<z.ZodNullable<z.ZodBoolean>>;
    }, z.core.$strip>>>>;
    locations: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodObject<{
        file: z.ZodString;
        line: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
        column: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
        message: z.ZodString;
    }, z.core.$strip>>>>;
    failed_tests: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodString>>>;
    failures: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        name: z.ZodString;
        file: z.ZodOptional<z.ZodNullable<z.ZodString>>;
        line: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
        message: z.ZodString;
        expected: z.ZodOptional<z.ZodNullable<z.ZodString>>;
        actual: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    }, z.core.$strip>>>>;
    failure_count: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
    fix_basis: z.ZodOptional<z.ZodNullable<z.ZodEnum<{
        change: "change";
        rule: "rule";
        log: "log";
        model: "model";
        none: "none";
    }>>>;
    suspects: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodObject<{
        file: z.ZodString;
        line: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
        end_line: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
        reason: z.ZodString;
        strong: z.ZodOptional<z.ZodNullable<z.ZodBoolean>>;
        hunk: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    }, z.core.$strip>>>>;
    only_in: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    expected: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    actual: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    value_diff: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    passage: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    totals: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    source: z.ZodOptional<z.ZodNullable<z.ZodObject<{
        start_line: z.ZodInt;
        text: z.ZodString;
    }, z.core.$strip>>>;
    reproduce: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    runbook: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    transient: z.ZodOptional<z.ZodNullable<z.ZodBoolean>>;
    origin: z.ZodOptional<z.ZodNullable<z.ZodEnum<{
        unknown: "unknown";
        this_change: "this_change";
        pre_existing: "pre_existing";
        flaky: "flaky";
    }>>>;
    origin_reason: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    origin_url: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    last_green: z.ZodOptional<z.ZodNullable<z.ZodObject<{
        sha: z.ZodString;
        url: z.ZodString;
        commits: z.ZodInt;
    }, z.core.$strip>>>;
    broken_by: z.ZodOptional<z.ZodNullable<z.ZodObject<{
        sha: z.ZodString;
        title: z.ZodString;
        author: z.ZodString;
        url: z.ZodString;
        pull_request: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
    }, z.core.$strip>>>;
    broken_in: z.ZodOptional<z.ZodNullable<z.ZodObject<{
        commits: z.ZodInt;
        url: z.ZodString;
    }, z.core.$strip>>>;
    owners: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodString>>>;
    seen: z.ZodOptional<z.ZodNullable<z.ZodObject<{
        runs: z.ZodInt;
        flaky_runs: z.ZodInt;
        total_runs: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
        first_seen: z.ZodString;
        last_seen: z.ZodString;
    }, z.core.$strip>>>;
    patch: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    auto_apply: z.ZodOptional<z.ZodNullable<z.ZodBoolean>>;
    model: z.ZodOptional<z.ZodNullable<z.ZodObject<{
        name: z.ZodString;
        input_tokens: z.ZodInt;
        output_tokens: z.ZodInt;
    }, z.core.$strip>>>;
}, z.core.$loose>;
export declare const analysisSchema: z.ZodObject<{
    failure_type: z.ZodEnum<{
        dependency_version_mismatch: "dependency_version_mismatch";
        dependency_missing: "dependency_missing";
        missing_environment_variable: "missing_environment_variable";
        test_assertion_failure: "test_assertion_failure";
        compilation_error: "compilation_error";
        permission_error: "permission_error";
        network_timeout: "network_timeout";
        runtime_exception: "runtime_exception";
        workflow_syntax_error: "workflow_syntax_error";
        unknown_error: "unknown_error";
    }>;
    subtype: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    root_cause: z.ZodString;
    fix_summary: z.ZodString;
    severity: z.ZodEnum<{
        Low: "Low";
        Medium: "Medium";
        High: "High";
        Critical: "Critical";
    }>;
    confidence: z.ZodNumber;
    affected_files: z.ZodArray<z.ZodString>;
    evidence: z.ZodArray<z.ZodString>;
    fix_steps: z.ZodArray<z.ZodObject<{
        action: z.ZodEnum<{
            update: "update";
            add: "add";
            delete: "delete";
            create: "create";
            verify: "verify";
        }>;
        file: z.ZodUnion<readonly [z.ZodString, z.ZodLiteral<"">]>;
        change: z.ZodString;
        line: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
        description: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    }, z.core.$strip>>;
    contributing_factors: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodString>>>;
    alternative_fixes: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodObject<{
        description: z.ZodString;
        pros: z.ZodArray<z.ZodString>;
        cons: z.ZodArray<z.ZodString>;
    }, z.core.$strip>>>>;
    tags: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodString>>>;
    related_issues: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodObject<{
        number: z.ZodInt;
        title: z.ZodString;
        url: z.ZodString;
    }, z.core.$strip>>>>;
    estimated_time: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    metadata: z.ZodOptional<z.ZodNullable<z.ZodObject<{
        engine: z.ZodOptional<z.ZodNullable<z.ZodEnum<{
            rules: "rules";
            claude: "claude";
        }>>>;
        tool: z.ZodOptional<z.ZodNullable<z.ZodString>>;
        fingerprint: z.ZodOptional<z.ZodNullable<z.ZodString>>;
        jobs: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodObject<{
            id: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
            name: z.ZodString;
            step: z.ZodOptional<z.ZodNullable<z.ZodString>>;
            url: z.ZodOptional<z.ZodNullable<z.ZodString>>;
            allowed_to_fail: z.ZodOptional<z.ZodNullable<z.ZodBoolean>>;
        }, z.core.$strip>>>>;
        locations: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodObject<{
            file: z.ZodString;
            line: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
            column: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
            message: z.ZodString;
        }, z.core.$strip>>>>;
        failed_tests: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodString>>>;
        failures: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodObject<{
            id: z.ZodString;
            name: z.ZodString;
            file: z.ZodOptional<z.ZodNullable<z.ZodString>>;
            line: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
            message: z.ZodString;
            expected: z.ZodOptional<z.ZodNullable<z.ZodString>>;
            actual: z.ZodOptional<z.ZodNullable<z.ZodString>>;
        }, z.core.$strip>>>>;
        failure_count: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
        fix_basis: z.ZodOptional<z.ZodNullable<z.ZodEnum<{
            change: "change";
            rule: "rule";
            log: "log";
            model: "model";
            none: "none";
        }>>>;
        suspects: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodObject<{
            file: z.ZodString;
            line: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
            end_line: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
            reason: z.ZodString;
            strong: z.ZodOptional<z.ZodNullable<z.ZodBoolean>>;
            hunk: z.ZodOptional<z.ZodNullable<z.ZodString>>;
        }, z.core.$strip>>>>;
        only_in: z.ZodOptional<z.ZodNullable<z.ZodString>>;
        expected: z.ZodOptional<z.ZodNullable<z.ZodString>>;
        actual: z.ZodOptional<z.ZodNullable<z.ZodString>>;
        value_diff: z.ZodOptional<z.ZodNullable<z.ZodString>>;
        passage: z.ZodOptional<z.ZodNullable<z.ZodString>>;
        totals: z.ZodOptional<z.ZodNullable<z.ZodString>>;
        source: z.ZodOptional<z.ZodNullable<z.ZodObject<{
            start_line: z.ZodInt;
            text: z.ZodString;
        }, z.core.$strip>>>;
        reproduce: z.ZodOptional<z.ZodNullable<z.ZodString>>;
        runbook: z.ZodOptional<z.ZodNullable<z.ZodString>>;
        transient: z.ZodOptional<z.ZodNullable<z.ZodBoolean>>;
        origin: z.ZodOptional<z.ZodNullable<z.ZodEnum<{
            unknown: "unknown";
            this_change: "this_change";
            pre_existing: "pre_existing";
            flaky: "flaky";
        }>>>;
        origin_reason: z.ZodOptional<z.ZodNullable<z.ZodString>>;
        origin_url: z.ZodOptional<z.ZodNullable<z.ZodString>>;
        last_green: z.ZodOptional<z.ZodNullable<z.ZodObject<{
            sha: z.ZodString;
            url: z.ZodString;
            commits: z.ZodInt;
        }, z.core.$strip>>>;
        broken_by: z.ZodOptional<z.ZodNullable<z.ZodObject<{
            sha: z.ZodString;
            title: z.ZodString;
            author: z.ZodString;
            url: z.ZodString;
            pull_request: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
        }, z.core.$strip>>>;
        broken_in: z.ZodOptional<z.ZodNullable<z.ZodObject<{
            commits: z.ZodInt;
            url: z.ZodString;
        }, z.core.$strip>>>;
        owners: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodString>>>;
        seen: z.ZodOptional<z.ZodNullable<z.ZodObject<{
            runs: z.ZodInt;
            flaky_runs: z.ZodInt;
            total_runs: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
            first_seen: z.ZodString;
            last_seen: z.ZodString;
        }, z.core.$strip>>>;
        patch: z.ZodOptional<z.ZodNullable<z.ZodString>>;
        auto_apply: z.ZodOptional<z.ZodNullable<z.ZodBoolean>>;
        model: z.ZodOptional<z.ZodNullable<z.ZodObject<{
            name: z.ZodString;
            input_tokens: z.ZodInt;
            output_tokens: z.ZodInt;
        }, z.core.$strip>>>;
    }, z.core.$loose>>>;
}, z.core.$strip>;
export type Analysis = z.infer<typeof analysisSchema>;
export type Failure = z.infer<typeof failureSchema>;
export type FixStep = z.infer<typeof fixStepSchema>;
export type Job = z.infer<typeof jobSchema>;
export type ReportedSuspect = z.infer<typeof suspectSchema>;
export type Location = z.infer<typeof locationSchema>;
export type Metadata = z.infer<typeof metadataSchema>;
/** A copy of the analysis with these metadata keys set. */
export declare function withMetadata(analysis: Analysis, metadata: Metadata): Analysis;
export {};
