#!/usr/bin/env bash
# The examples that write pictures. `opengl` must match the rasteriser. It needs a display.
source "$(dirname "$0")/common.sh"

for scene in "$root"/scripts/scenes/*.lua; do
    [[ $scene != *blend_modes* ]] || continue # fixed blending can only approach three of its modes
    "$build/examples/opengl" "$scene" 90 >gpu.ppm
    hearth bake "$scene" --at 1.5 -o cpu.png
    error=$(pngtopam cpu.png | ppmtoppm | pamarith -difference - gpu.ppm | pamsumm -mean -brief)
    echo "$(basename "$scene"): the mean error is $error levels"
    awk "BEGIN { exit !($error <= 0.5) }" || fail "opengl differs from the rasteriser"
done

mean_of_rows() {
    pamcut -top "$1" -height "$2" fire.ppm | pamsumm -mean -brief
}
"$build/examples/tiny_fire" >fire.ppm
awk "BEGIN { exit !($(mean_of_rows 134 1) == 63 && $(mean_of_rows 95 10) > 15 && $(mean_of_rows 0 1) < 4) }" ||
    fail "tiny_fire is not white at the bottom, burning in the middle and dark at the top"
