#!/usr/bin/env node
// The `casewright` command. The program is loaded from here, so that Node's cache covers all of it.
import module from 'node:module';

// From Node 22.1, the code is compiled once and not on every run.
(module as { enableCompileCache?: () => void }).enableCompileCache?.();
module.createRequire(import.meta.url)('./main.cjs');
