#!/usr/bin/env bash
# Runs every example in the docs, and checks that the generated pages are current.
source "$(dirname "$0")/common.sh"
shift # the rest are the compiler and its flags

"$build/tools/hearth_describe" reference | diff - "$root/docs/reference.md" || fail "run ./dev docs"
"$build/tools/hearth_describe" definitions | diff - "$root/scripts/types/hearth.lua" || fail "run ./dev docs"
lua5.4 "$root/tools/chart.lua" <"$root/docs/performance.md" | diff - "$root/docs/images/speed.svg" || fail "run ./dev docs"

pages=("$root/README.md" "$root"/docs/*.md)
hearth new . >/dev/null
rm main.lua
"$root/tools/examples.sh" "${pages[@]}"
printf '1a1c2c\nb13e53\nef7d57\nffcd75\n' >sunset.hex
echo '<particleEmitterConfig><maxParticles value="9"/><particleLifespan value="1"/></particleEmitterConfig>' >fire.pex
mkdir host
mv game.lua host # it runs in a game's own Lua
hearth check --seconds 3 ./*.lua
[ $# -gt 1 ] || LUA_CPATH="$build/lua/?.so" lua5.4 host/game.lua # the interpreter has no sanitizer

export SDL_VIDEODRIVER=dummy
for source in ./*.c; do
    "$@" -std=c11 -Wall -Werror "$source" -o example -I"$root/engine/include" -I"$root/bindings/include" \
        "$build/engine/sdl2/libhearth-sdl2.a" "$build/bindings/libhearth.a" $(pkg-config --cflags --libs sdl2 lua5.4 spng) -lm
    ./example || fail "$source"
done

# A command that would open a window gets a moment to play.
while read -r line; do
    case $line in
    "hearth bake "* | "hearth check "* | "hearth inspect "* | "hearth new "* | "hearth import "*) eval "$line" >/dev/null ;;
    *) eval "${line%%  #*} --seconds 0.1" ;;
    esac || fail "$line"
done < <(sed -n '/^```sh/,/^```$/p' "${pages[@]}" | grep -E '^hearth( |$)')

for page in "${pages[@]}"; do
    for target in $(grep -oE '\]\([^)#]+' "$page" | cut -c3- | grep -v '^http'); do
        [ -e "$(dirname "$page")/$target" ] || fail "$page links to $target"
    done
done
echo "all examples run"
