#!/usr/bin/env bash
# Builds and runs Hearth for other processors and compilers. `./dev ports` installs what it needs.
set -euo pipefail
cd "$(dirname "$0")/../.."
out=$PWD/build-ports
mkdir -p "$out"

# build NAME [CMAKE OPTIONS]
build() {
    cmake -S tests/ports -B "$out/$1" -DCMAKE_BUILD_TYPE=Release "${@:2}" >/dev/null
    cmake --build "$out/$1" --parallel "$(nproc)" >"$out/$1.log" 2>&1 || { grep -v "^\[" "$out/$1.log" && exit 1; }
}

hashes() {
    "$@" scripts/effects/*.lua scripts/scenes/*.lua
}

# compare NAME INSTRUCTION-SET [EMULATOR]
compare() {
    hashes "${@:3}" "$out/$1/hashes" >"$out/$1.hashes"
    { echo "$2" && tail -n +2 "$out/native.hashes"; } | diff - "$out/$1.hashes"
    echo "$1 ($2): the same $(($(wc -l <"$out/$1.hashes") - 1)) hashes"
}

port_clang() {
    build clang -DCMAKE_C_COMPILER=clang
    compare clang "$(head -1 "$out/native.hashes")"
}

port_avx512() {
    build avx512 -DEMULATE_AVX512=ON -DHEARTH_WERROR=OFF -DCMAKE_C_FLAGS_RELEASE=-O1
    compare avx512 avx512
}

# Debian's arm64 libraries, unpacked here: nothing on the system changes.
fetch_arm64() {
    local apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::State::Lists="$1/lists"
        -o Dir::State::Status=/dev/null -o Dir::Cache="$1/cache" -o APT::Sandbox::User="$(id -un)")
    mkdir -p "$1"/{lists/partial,cache/archives/partial}
    "${apt[@]}" update
    (cd "$1" && "${apt[@]}" download liblua5.4-{0,dev} libspng{0,-dev} zlib1g{,-dev} && for deb in *.deb; do dpkg -x "$deb" .; done)
}

port_aarch64() {
    local root=$out/arm64-root
    local libraries=$root/usr/lib/aarch64-linux-gnu:$root/lib/aarch64-linux-gnu
    [ -d "$root/usr" ] || fetch_arm64 "$root"
    PKG_CONFIG_SYSROOT_DIR=$root PKG_CONFIG_LIBDIR=$root/usr/lib/aarch64-linux-gnu/pkgconfig build aarch64 \
        -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc \
        -DCMAKE_FIND_ROOT_PATH="$root" -DCMAKE_C_FLAGS="-isystem $root/usr/include -isystem $root/usr/include/aarch64-linux-gnu" \
        -DCMAKE_EXE_LINKER_FLAGS="-Wl,-rpath-link,$libraries"
    compare aarch64 neon qemu-aarch64 -L /usr/aarch64-linux-gnu -E LD_LIBRARY_PATH="$libraries"
}

port_mingw() {
    build mingw -DENGINE_ONLY=ON -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=x86_64 \
        -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc
    echo "mingw: the engine compiles"
}

# qemu lists each block of instructions once, and then names it each time that it runs.
instructions_for() {
    arm-none-eabi-gcc -std=c11 -O2 -Wall -Werror -mcpu=cortex-m0plus -mthumb -ffreestanding -ffp-contract=off -DFRAMES="$1" \
        -nostartfiles --specs=nano.specs -e start -ffunction-sections -Wl,--gc-sections -o "$out/cortex_m0" \
        -Iengine -Iengine/include -Iexamples/tiny_fire tests/ports/cortex_m0.c \
        engine/fire/{grid,step,fire_kernels}.c engine/palette/{builder,color}.c engine/core/simd.c -lm
    qemu-arm -d in_asm,exec,nochain -D /dev/stdout "$out/cortex_m0" | awk '
        /^IN:/ { size = 0; fresh = 1 }
        /^0x/ { size++ }
        /^Trace/ { if (fresh) sizes[$3] = size; fresh = 0; total += sizes[$3] }
        END { print total }'
}

port_cortex_m0() {
    local before after code memory
    before=$(instructions_for 1)
    after=$(instructions_for 3)
    read -r code memory < <(arm-none-eabi-size "$out/cortex_m0" | awk 'NR == 2 { print $1, $2 + $3 }')
    echo "cortex_m0: $(((after - before) / 2)) instructions a frame, $code bytes of code, $memory of memory"
    [ $((code + memory)) -le $((264 * 1024)) ]
}

build native
hashes "$out/native/hashes" >"$out/native.hashes"
[ $# -gt 0 ] || set -- clang avx512 aarch64 mingw cortex_m0
for port; do
    "port_$port"
done
