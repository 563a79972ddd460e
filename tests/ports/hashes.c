/* Prints the instruction set, and then a hash of the pixels and particles of every effect and scene
 * in the given scripts. The hashes must be the same on every platform. */
#include <hearth/hearth.h>

#include <inttypes.h>
#include <stdio.h>

enum { WIDTH = 451, HEIGHT = 301, STEPS = 20 };

static void mix(uint64_t *hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        *hash = (*hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001b3u;
}

static void mix_particle(void *hash, const hearth_particle *particle) {
    const float state[] = {particle->x, particle->y, particle->vx, particle->vy, particle->size};
    mix(hash, state, sizeof state);
}

static uint64_t play(hearth_world *world, float zoom) {
    static uint32_t pixels[WIDTH * HEIGHT];
    hearth_view view = hearth_default_view(WIDTH, HEIGHT);
    view.zoom = zoom;
    view.x /= zoom;
    view.y /= zoom;
    hearth_canvas canvas = {
        pixels, WIDTH, HEIGHT, sizeof pixels / HEIGHT, false, &(hearth_color){0.1f, 0.2f, 0.3f, 1}};
    uint64_t hash = 0;
    for (int step = 1; step <= STEPS; step++) {
        hearth_update(world, 1.0 / 30);
        hearth_visit_particles(world, mix_particle, &hash);
        if (step == 3 || step == STEPS) {
            hearth_draw(world, &view, &canvas);
            mix(&hash, pixels, sizeof pixels);
        }
    }
    hearth_clear(world);
    return hash;
}

int main(int count, char **paths) {
    puts(hearth_simd_name());
    for (int i = 1; i < count; i++) {
        hearth_world *world = hearth_create(NULL);
        hearth_scene scene;
        const char *name;
        hearth_load(world, paths[i]);
        bool has_scene = hearth_get_scene(world, &scene);
        if (has_scene && hearth_spawn_scene(world).id)
            printf("%s %016" PRIx64 "\n", paths[i], play(world, (float)WIDTH / (float)scene.width));
        for (size_t n = 0; !has_scene && (name = hearth_effect_name(world, n)); n++) {
            hearth_spawn(world, name, WIDTH / 2.f, HEIGHT / 2.f);
            printf("%s %016" PRIx64 "\n", name, play(world, 1));
        }
        if (hearth_stats(world).errors > 0)
            return puts(hearth_last_error(world)), 1;
        hearth_destroy(world);
    }
    return 0;
}
