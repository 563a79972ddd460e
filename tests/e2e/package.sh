#!/usr/bin/env bash
# Uses Hearth from outside the checkout, in each way that a game can.
source "$(dirname "$0")/common.sh"

cat >sparks.lua <<'LUA'
local fx = require "hearth"
local sparks = fx.particles("sparks", { life = 1 })
fx.effect("hit", function(self) self:burst(sparks, 12) end)
LUA
cat >game.c <<'C'
#include <hearth/fire.h>
#include <hearth/hearth.h>
#include <hearth/host.h>
#include <stdio.h>

int heap_resize, stage_open; /* names that Hearth has inside */

int main(void) {
    hearth_world *world = hearth_create(NULL);
    hearth_load(world, "sparks.lua");
    hearth_spawn(world, "hit", 0, 0);
    hearth_update(world, 0.5);
    printf("%zu particles\n", hearth_particle_count(world));
    hearth_destroy(world);
    return 0;
}
C

# game FOLDER HOW-TO-GET-HEARTH [CMAKE OPTIONS]
game() {
    mkdir "$1"
    printf '%s\n' "cmake_minimum_required(VERSION 3.18)" "project(game C)" "$2" \
        "add_executable(game ../game.c)" "target_link_libraries(game hearth::hearth)" >"$1/CMakeLists.txt"
    cmake -S "$1" -B "$1/build" "${@:3}" >/dev/null
    cmake --build "$1/build" --parallel 2 >/dev/null
    expect 0 "12 particles" "$1/build/game"
}

only_public_names() {
    local names
    names=$(nm --defined-only --extern-only --format=just-symbols "$@" | grep -v '^$\|:$')
    [[ $names == *hearth_* ]] && ! grep -v '^hearth_\|^luaopen_hearth' <<<"$names" || fail "$* exports other names"
}

cmake --install "$build" --prefix "$scratch/first" >/dev/null
mv first prefix # it must not matter where it was installed
only_public_names $(find prefix -name '*.a')
only_public_names -D $(find prefix -name host.so)
game found "find_package(hearth 0.1 REQUIRED)" -DCMAKE_PREFIX_PATH="$scratch/prefix"
cp -r "$root/examples" examples
cmake -S examples -B examples/build -DCMAKE_PREFIX_PATH="$scratch/prefix" >/dev/null
cmake --build examples/build --parallel 2 >/dev/null

PKG_CONFIG_PATH=$(dirname "$(find "$scratch/prefix" -name hearth.pc)")
export PKG_CONFIG_PATH
cc -std=c11 -Wall -Wextra -Wpedantic -Werror game.c -o c_game $(pkg-config --cflags --libs hearth)
c++ -x c++ -Wall -Wextra -Wpedantic -Werror -include hearth/sdl2.h game.c -o cpp_game $(pkg-config --cflags --libs hearth-sdl2)
expect 0 "12 particles" ./c_game
expect 0 "12 particles" ./cpp_game
unset PKG_CONFIG_PATH

# Shared this time, with no SDL2.
mkdir repository
(cd "$root" && cp -r CMakeLists.txt LICENSE bindings cmake engine scripts third_party "$scratch/repository")
(cd repository && git init -q -b main && git add . && git -c user.name=Test -c user.email=test@example.invalid commit -qm Hearth)
game fetched "include(FetchContent)
FetchContent_Declare(hearth GIT_REPOSITORY file://$scratch/repository GIT_TAG main)
FetchContent_MakeAvailable(hearth)" -DBUILD_SHARED_LIBS=ON -DHEARTH_SDL2=OFF
only_public_names -D $(find fetched -name 'libhearth*.so')

cpack --config "$build/CPackConfig.cmake" -B packages >/dev/null
dpkg -x packages/*.deb deb
tar -xf packages/*.tar.gz
export SDL_VIDEODRIVER=dummy
deb/usr/bin/hearth --seconds 0.5
hearth-*/bin/hearth bake campfire --at 1 -o campfire.png
[ -s campfire.png ] || fail "the tarball's command baked nothing"
