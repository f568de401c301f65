#!/usr/bin/env bash
# Makes names.tsv again from Unicode's CLDR annotations: an emoji, its French name and keywords, then its English ones.
set -euo pipefail
cd "$(dirname "$0")"
scratch=$(mktemp -d)
tar -xzf "$scratch/$(npm pack --silent --pack-destination "$scratch" cldr-annotations-full@49.0.0)" -C "$scratch"
cp "$scratch/package/LICENSE" LICENSE.txt
node - "$scratch/package/annotations" >names.tsv <<'SCRIPT'
const [fr, en] = ["fr", "en"].map((lang) => require(`${process.argv[2]}/${lang}/annotations.json`).annotations.annotations);
for (const emoji of Object.keys(fr).filter((key) => /\p{Extended_Pictographic}/u.test(key) && en[key])) {
  console.log([emoji, ...[fr, en].flatMap((names) => [names[emoji].tts[0], names[emoji].default.join("|")])].join("\t"));
}
SCRIPT
