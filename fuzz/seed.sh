#!/bin/sh
# Fills fuzz/corpus with sound inputs for the fuzzer to start from.
set -eu
cd "$(dirname "$0")/.."
mkdir -p fuzz/corpus/link fuzz/corpus/text

node -e '
const fs = require("fs");
const seed = (target, file, keys) =>
  fs.readFileSync(`tests/data/${file}.jsonl`, "utf8").trim().split("\n").forEach((line, number) => {
    const text = keys.map((key) => JSON.parse(line)[key]).find(Boolean);
    // The links to large boards would stall the fuzzer.
    if (text && !/size=\d{3}|x\d{3}/.test(text)) fs.writeFileSync(`fuzz/corpus/${target}/${file}-${number}`, text);
  });
for (const file of ["links", "links-2", "links-3"]) seed("link", file, ["link"]);
for (const file of ["paste", "reports", "reports-2", "links-2"]) seed("text", file, ["text", "mask", "link"]);
'

text() { printf "$2" >"fuzz/corpus/text/$1"; }
text holes '3x3, holes [b2]\na3 c2 a1 b3 c1 a2 c3 b1\n'
text json '{"size": "3x3", "holes": ["b2"], "squares": ["a3", "c2", "a1"]}'
text edges 'a1-b3 a2-c1 a3-b1 a1-c2 a2-c3 b1-c3 b3-c1 a3-c2'
text crosses 'sxx.\nx.xx\nxxxx\n'
text log '1. a1\n2. b3\n3. c5\n1. a1\n2. c2\n3. e3\n\n(0,0)\n(1,2)\n(2,4)\n\n(0,0)\n(2,1)\n(4,2)\n'
text records '1,0,0\n2,1,2\n3,2,4\n4,3,2\n1,0,0\n2,2,1\n3,4,2\n\n1,0,0\n2,2,1\n3,0,2\n'
text damaged 'step,row,col\n1,0,0\n2,1,2\n3,2,4\n4,?,2\n5,4,4\n6,2,3\n7,0,4\n'
