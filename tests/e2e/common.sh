# Sourced by the shell tests. They run in an empty folder, with `hearth` on the path.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$1
PATH=$build:$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect STATUS TEXT COMMAND...: the command exits so, and prints the text on either stream.
expect() {
    local wanted=$1 text=$2 status=0 output
    shift 2
    output=$("$@" 2>&1) || status=$?
    [ "$status" = "$wanted" ] || fail "$* exited with $status, not $wanted: $output"
    [[ $output == *"$text"* ]] || fail "$* did not print '$text': $output"
}

# same ACTUAL EXPECTED WHAT
same() {
    [ "$1" = "$2" ] || fail "$3: '$1' is not '$2'"
}

# holds CONDITION WHAT: an awk expression.
holds() {
    awk "BEGIN { exit !($1) }" || fail "$2: not $1"
}
