#!/usr/bin/env bash
# Real files by other people, against the facts in their expected.tsv. HEARTH_CORPUS is their folder.
source "$(dirname "$0")/common.sh"
[ -d "${HEARTH_CORPUS:-}" ] || { echo "HEARTH_CORPUS is not set" && exit 77; }
facts=$HEARTH_CORPUS/expected.tsv

fact() {
    awk -F'\t' -v file="$1" -v fact="$2" '$1 == file && $2 == fact { print $3 }' "$facts"
}

check_palette() {
    cp "$HEARTH_CORPUS/$1" palette
    same "$(hearth check palette.lua 2>&1 | head -1)" \
        "$(fact "$1" count) $(fact "$1" unique) $(fact "$1" first_rgba) $(fact "$1" last_rgba)" "$1"
}

# As fx.image shows it, and as an import copies it. A gzip file ends with the CRC of what it holds.
check_picture() {
    local width height
    width=$(fact "$1" width) height=$(fact "$1" height)
    cp "$HEARTH_CORPUS/$1" picture.png
    hearth import picture.pex -o copy.lua --force >/dev/null
    same "$(pngtopam -alphapam copy.png | tail -c $((width * height * 4)) | gzip | tail -c 8 | od -An -N4 -tx4 | xargs)" "$(fact "$1" rgba8_crc32)" "$1"
    hearth bake picture.lua --at 0 --size "${width}x$height" --background 000 -o shown.png
    pngtopam -mix -background=black copy.png >expected.ppm
    holds "$(pngtopam shown.png | pamarith -difference - expected.ppm | pamsumm -max -brief) <= 1" "$1 as shown"
}

check_effect() {
    hearth import "$HEARTH_CORPUS/$1" -o effect/x.lua >/dev/null
    hearth check --seconds 2 effect/x.lua >/dev/null
    (cd effect && lua5.4 "$root/tests/e2e/imported_facts.lua" "$facts" "$1")
    rm -r effect
}

cat >palette.lua <<'LUA'
local palette, seen, unique = require("hearth").palette.load("palette"), {}, 0
local function text(c) return ("%02x%02x%02x%02x"):format((c.r * 255 + 0.5) // 1, (c.g * 255 + 0.5) // 1, (c.b * 255 + 0.5) // 1, (c.a * 255 + 0.5) // 1) end
for i = 1, #palette do
  unique, seen[text(palette[i])] = unique + (seen[text(palette[i])] and 0 or 1), true
end
print(table.concat({ #palette, unique, text(palette[1]), text(palette[#palette]) }, " "))
LUA
echo 'local fx = require "hearth" fx.effect("e", function(self) self:show(fx.image("picture.png")) end)' >picture.lua
echo '<particleEmitterConfig><maxParticles value="1"/><texture name="picture.png"/>
<blendFuncSource value="1"/><blendFuncDestination value="1"/></particleEmitterConfig>' >picture.pex

count=0
while read -r file; do
    case $file in
    palettes/*) check_palette "$file" ;;
    *.png) check_picture "$file" ;;
    *) check_effect "$file" ;;
    esac
    count=$((count + 1))
done < <(tail -n +2 "$facts" | cut -f1 | sort -u)
holds "$count > 0" "the number of files"
echo "$count files agree"
