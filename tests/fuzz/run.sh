#!/usr/bin/env bash
# run.sh BUILD SECONDS [TARGET...] runs the targets side by side. Findings are left in BUILD/fuzz.
set -euo pipefail
build=$1 seconds=$2 targets=("${@:3}")
[ ${#targets[@]} -gt 0 ] || targets=(color palette designer gdx calls)

# seed TARGET FIND-TESTS...
seed() {
    [ ! -d "${HEARTH_CORPUS:-}" ] || find "$HEARTH_CORPUS" -type f \( "${@:2}" \) -exec cp {} "$build/fuzz/$1" \;
}
mkdir -p "$build"/fuzz/{color,palette,designer,gdx,calls}
seed palette -path '*/palettes/*'
seed designer -name '*.pex' -o -name '*.plist'
seed gdx -name '*.p'

jobs=()
for target in "${targets[@]}"; do
    "$build/tests/fuzz/fuzz_$target" "$build/fuzz/$target" -max_total_time="$seconds" -timeout=60 -len_control=0 \
        -artifact_prefix="$build/fuzz/$target-" 2>"$build/fuzz/$target.log" &
    jobs+=($!)
done
status=0
for i in "${!targets[@]}"; do
    wait "${jobs[i]}" || status=1
    echo "${targets[i]}: $(tail -1 "$build/fuzz/${targets[i]}.log")"
done
exit $status
