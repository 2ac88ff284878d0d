#!/bin/sh
# Fills fuzz/corpus with sound inputs for the fuzzer to start from.
set -eu
cd "$(dirname "$0")/.."
cargo build --quiet
mkdir -p fuzz/corpus/link fuzz/corpus/text

number=0
for question in "1" "4x3" "5 --start c3" "6 --closed" "8 --end h8 --pins 3:b5" "3 --holes b2" \
    "3x14 --closed" "30 --closed --variant 2" "28x3" "7 --holes a1,b1,c1,d1,e1,f1,g1,a2,b2,c2,d2,e2,f2,g2"; do
    number=$((number + 1))
    for format in grid moves csv json link; do
        target/debug/knights-tour solve $question --format $format >"fuzz/corpus/text/$format-$number" || true
    done
    tr -d '\n' <"fuzz/corpus/text/link-$number" >"fuzz/corpus/link/tour-$number"
done
echo "a1 b3 c5" | target/debug/knights-tour check - --format link | tr -d '\n' >fuzz/corpus/link/game
printf '%s' "?size=8&mode=watch&method=warnsdorff&ties=random&seed=1&race=backtracking" >fuzz/corpus/link/watch

node -e '
const fs = require("fs");
fs.readFileSync("tests/data/paste.jsonl", "utf8").trim().split("\n").forEach((line, number) =>
  fs.writeFileSync(`fuzz/corpus/text/paste-${number}`, JSON.parse(line).text));
'
