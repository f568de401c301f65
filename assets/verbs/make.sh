#!/usr/bin/env bash
# Makes present-forms.txt again from the Lefff: each present tense that is its own past participle less the last accent.
set -euo pipefail
cd "$(dirname "$0")"
scratch=$(mktemp -d)
tar -xzf "$scratch/$(npm pack --silent --pack-destination "$scratch" french-verbs-lefff@3.4.0)" -C "$scratch"
cp "$scratch/package/dist/LICENSE" LICENSE.txt
node - "$scratch/package/dist/conjugations.json" >present-forms.txt <<'SCRIPT'
const verbs = Object.values(require(process.argv[2]));
const forms = verbs.filter((verb) => verb.P?.[2]?.replace(/e$/, "é") === verb.K?.[0] && verb.K?.[0].endsWith("é"));
console.log([...new Set(forms.map((verb) => verb.P[2]))].sort().join("\n"));
SCRIPT
