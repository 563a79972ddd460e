#!/usr/bin/env bash
# Sheets, GIFs, numbered frames, loops and palettes, as ImageMagick and jq read them.
source "$(dirname "$0")/common.sh"

cat >clips.lua <<'LUA'
local fx = require "hearth"
local dot = fx.particles("dot", { shape = "square", size = 4, life = 0.5, speed = 40, color = "#ff8000" })
fx.effect("shot", function(self) self:burst(dot, 1) end)
fx.effect("grey", function(self) self:show("square", { width = 99, color = "#404040" }) end)
fx.effect("light", function(self) self:show("square", { width = 99, color = "#402000", blend = "add" }) end)
fx.effect("late", function(self) self:show("square") fx.wait(0.5) error("too late") end)
LUA
bake() {
    hearth bake clips.lua --effect "$@"
}
# colors PICTURE: each colour, with its count.
colors() {
    convert "$1" -depth 8 -alpha on -format %c histogram:info: | sed -E 's/ *([0-9]+):.*#([0-9A-F]+).*/\2x\1/' | sort | xargs
}
difference() {
    convert "$1" "$2" -compose difference -composite -format '%[fx:mean * 255]' info:
}

# The dot goes from x = 0 to 16 in five frames, so with a clear rim it needs 22 by 6.
bake shot --fps 10 --columns 2 --padding 3 -o 'sheet "1".png'
same "$(identify -format %wx%h 'sheet "1".png')" 47x24 "the sheet's size"
same "$(jq -c '[.meta.image, (.frames | length), ([.frames[].duration] | add), .frames["sheet \"1\"_0003"].frame]' 'sheet "1".json')" \
    '["sheet \"1\".png",5,500,{"x":25,"y":9,"w":22,"h":6}]' "the JSON"
same "$(jq -c '.frames[] | [.pivot.x * 22, .pivot.y * 6] | map(round)' 'sheet "1".json' | uniq)" "[3,3]" "the pivot"
same "$(colors 'sheet "1".png[4x4+38+10]')" FF8000FFx16 "frame 3's dot, 12 pixels past its pivot"

bake shot --fps 10 --size 48x8 -o 'frames/100%/%03d.png'
same "$(ls frames/100% | xargs)" "000.png 001.png 002.png 003.png 004.png" "numbered frames"
bake shot --fps 10 --size 48x8 -o shot.gif
convert shot.gif -coalesce 'from-gif-%d.png'
for frame in 0 1 2 3 4; do
    same "$(compare -metric AE "frames/100%/00$frame.png" from-gif-$frame.png null: 2>&1)" 0 "GIF frame $frame"
done
bake grey --fps 30 --seconds 1 -o second.gif
same "$(identify -format '%T\n' second.gif | awk '{ sum += $1 } END { print NR, sum }')" "30 100" "a GIF's length"
hearth bake doom_fire --at 2 --frames 1 --fps 50 -o doom.gif
hearth bake doom_fire --at 2 --fps 50 -o doom.png
same "$(difference doom.gif doom.png)" 0 "a GIF of few colours is exact"
for output in boom.gif boom.png; do
    hearth bake explosion --at 0.2 --frames 1 --fps 50 --size 200x200 --background 000 -o $output
done
holds "$(difference boom.gif boom.png) < 1.5" "a GIF of many colours is near"

bake light --size 8x8 --at 0 --premultiplied -o light.png
same "$(pngtopam -alphapam light.png | tail -c 4 | od -An -tu1 | xargs)" "64 32 0 0" "premultiplied light"
bake light --size 8x8 --frames 1 -o light.gif
holds "$(convert light.gif -background black -flatten -format '%[fx:mean.r * 255]' info:) == 63.75" "light in a GIF"

printf '000000\nffffff\n' >two.hex
bake grey --size 8x8 --palette two.hex -o plain.png
same "$(colors plain.png)" 000000FFx64 "the nearest colour"
bake grey --size 8x8 --palette two.hex --dither -o dithered.png
same "$(colors dithered.png)" "000000FFx48 FFFFFFFFx16" "a quarter of white, dithered"
expect 1 "clips.lua:1: this is not a GIMP" bake grey --palette clips.lua -o x.png

# The step from the last frame to the first is no larger than the largest of the others.
for effect in smoke flame campfire explosion; do
    hearth bake $effect --loop --frames 20 --fps 20 --size 300x400 --scale 0.25 --background 000 -o $effect/%d.png
    steps=$(for frame in $(seq 0 19); do difference "$effect/$frame.png" "$effect/$(((frame + 1) % 20)).png" && echo; done)
    holds "$(tail -1 <<<"$steps") <= 1.2 * $(head -19 <<<"$steps" | sort -g | tail -1)" "the seam of $effect"
done

for output in x.gif x.png; do
    hearth bake explosion --fps 10 --scale 0.3 --threads 1 -o one/$output
    hearth bake explosion --fps 10 --scale 0.3 --threads 3 -o three/$output
done
diff -r one three

expect 2 "--seconds or --frames" bake grey -o endless.gif
expect 2 "past the limit of 16384" bake grey --size 4000x4000 --frames 99 -o huge.png
expect 2 "not both" bake grey --frames 2 --seconds 1 -o x.png
cp -r frames before
for output in 'frames/100%/%03d.png' frames/100%/000.png frames/new.gif; do
    expect 1 "too late" bake late --seconds 1 --fps 10 -o "$output"
done
expect 124 interrupted timeout 1 hearth bake clips.lua --effect grey --frames 999999 -o 'frames/100%/%03d.png'
diff -r before frames || fail "a failed bake changed its output"
