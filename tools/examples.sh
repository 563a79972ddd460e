#!/usr/bin/env bash
# Writes each Lua and C example in the given pages to the current folder. An example's first line is
# a comment with its file name.
set -euo pipefail
awk '
    /^```(lua|c)$/ { opening = 1; next }
    /^```$/ { if (file) close(file); file = ""; next }
    opening {
        if (!match($0, /[a-z_0-9]+\.(lua|c)/)) { print FILENAME ":" FNR ": this example has no file name"; exit 1 }
        file = substr($0, RSTART, RLENGTH)
        if (seen[file]++) { print FILENAME ":" FNR ": there are two examples named " file; exit 1 }
        opening = 0
    }
    file { print > file }
' "$@"
