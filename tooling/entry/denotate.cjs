#!/usr/bin/env node
require("@denotate/cli/bin/denotate.cjs");
