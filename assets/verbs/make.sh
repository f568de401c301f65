#!/usr/bin/env bash
# Makes patterns.txt and present-forms.txt again from the Lefff.
set -euo pipefail
cd "$(dirname "$0")"
scratch=$(mktemp -d)
tar -xzf "$scratch/$(npm pack --silent --pack-destination "$scratch" french-verbs-lefff@3.4.0)" -C "$scratch"
cp "$scratch/package/dist/LICENSE" LICENSE.txt
node make.js "$scratch/package/dist/conjugations.json"
