/* The world API: handles, events, and the same bytes however the work is done. */
#include "support/check.h"

#include <hearth/sdl2.h>

#include <dirent.h>

TEST(stale_and_zero_handles_are_harmless) {
    Rig *rig = world_with("", "self:burst(k, 1) fx.wait(self.params.a)");
    hearth_world *world = rig->world;
    hearth_effect stale = spawn(rig);
    rig_play(rig, 1, 10);
    hearth_effect live = spawn(rig), handles[] = {stale, {0}, {~(uint64_t)0}, {live.id + 1}};
    for (size_t i = 0; i < 2 * COUNT_OF(handles); i++) {
        hearth_world *target = i % 2 ? world : NULL;
        hearth_effect handle = handles[i / 2];
        hearth_move(target, handle, 1, 2, 3);
        hearth_teleport(target, handle, 1, 2, 3);
        hearth_set_number(target, handle, "nothing", 1);
        hearth_set_scale(target, handle, 2);
        hearth_set_time_scale(target, handle, 2);
        hearth_set_seed(target, handle, 2);
        hearth_send(target, handle, "x", NULL, 3);
        hearth_stop(target, handle);
        hearth_kill(target, handle);
        assert_false(hearth_is_alive(target, handle));
    }
    hearth_move(world, live, NAN, 0, 0);
    hearth_set_scale(world, live, INFINITY);
    hearth_set_number(world, live, "a", NAN);
    hearth_update(world, 0.5);
    assert_true(hearth_is_alive(world, live) && rig_particles(rig) == 1 && rig->particles->x == 0 &&
                rig->particles->size == 8);
    finish(rig);
}

TEST(kill_removes_one_family_at_once_and_clear_removes_all) {
    WORLD(rig,
          "local k = fx.particles('k', { life = 9 }) fx.effect('child', function(self) "
          "self:burst(k, 300) self:show('glow') end) "
          "fx.effect('e', function(self) self:emit(k, { rate = 100 }) self:spawn('child') end)");
    hearth_effect doomed = spawn(rig), spared = hearth_spawn(rig->world, "e", 5, 0);
    rig_play(rig, 1, 60);
    hearth_kill(rig->world, doomed);
    assert_false(hearth_is_alive(rig->world, doomed));
    assert_int_equal(rig_particles(rig), 400);
    for (int i = 0; i < 400; i++)
        assert_near(rig->particles[i].x, 5, 0);
    assert_int_equal(hearth_get_draw_list(rig->world)->batches->sprites.count, 1);
    hearth_clear(rig->world);
    assert_true(!hearth_is_alive(rig->world, spared) &&
                hearth_get_draw_list(rig->world)->count == 0);
    assert_false(hearth_poll_event(rig->world, &(hearth_event){0}));
    finish(rig);
}

TEST(what_a_killed_effect_goes_on_to_make_dies_with_it) {
    WORLD(rig,
          "local k = fx.particles('k', { life = 9 }) "
          "fx.effect('child', function(self) self:burst(k, 1) self:show('glow') fx.wait(9) end) "
          "fx.effect('e', function(self) self:kill() self:spawn('child') self:burst(k, 1) end)");
    spawn(rig);
    hearth_update(rig->world, 0.1);
    assert_int_equal(hearth_stats(rig->world).effects, 0);
    assert_int_equal(hearth_get_draw_list(rig->world)->count, 0);
    finish(rig);
}

TEST(events_go_both_ways) {
    WORLD(rig, "fx.effect('child', function(self) self:on('go', function(...) fx.wait(0.1) "
               "self:signal('went', ...) end) end) "
               "fx.effect('e', function(self) self:on('poke', function(n, text) "
               "self:spawn('child'):send('go', n + 1, text .. n, true) end) "
               "  self:on('went', function() self:stop() end) end)");
    hearth_effect effect = spawn(rig);
    hearth_send(rig->world, effect, "poke", (hearth_value[]){{41}, {.text = "v"}}, 2);
    hearth_update(rig->world, 0.2);
    hearth_event event;
    assert_true(hearth_poll_event(rig->world, &event));
    assert_true(event.effect.id == effect.id && event.count == 3 &&
                event.arguments[0].number == 42 && event.arguments[2].number == 1);
    assert_string_equal(event.name, "went");
    assert_string_equal(event.arguments[1].text, "v41");
    assert_true(hearth_poll_event(rig->world, &event));
    assert_string_equal(event.name, "finished");
    finish(rig);
}

TEST(the_host_can_list_what_scripts_declare) {
    WORLD(rig, "fx.effect('b', { z = 1.5, a = '#ff000080' }, print) fx.effect('a', print) "
               "fx.scene({ width = 30, background = '#00f', title = 'T' }, print)");
    hearth_param param;
    hearth_scene scene;
    assert_string_equal(hearth_effect_name(rig->world, 1), "a");
    assert_null(hearth_effect_name(rig->world, 2));
    assert_true(hearth_get_param(rig->world, "b", 0, &param) && param.is_color &&
                hearth_color_rgba32(param.color) == rgba(255, 0, 0, 128));
    assert_true(hearth_get_param(rig->world, "b", 1, &param) && param.number == 1.5 &&
                strcmp(param.name, "z") == 0);
    assert_false(hearth_get_param(rig->world, "b", 2, &param));
    assert_true(hearth_get_scene(rig->world, &scene) && scene.width == 30 && scene.height == 360 &&
                scene.background.b == 1);
    finish(rig);
}

static void *counting_resize(void *calls, void *block, size_t old_size, size_t new_size) {
    *(long *)calls += new_size > 0;
    if (new_size > 0)
        return realloc(block, new_size);
    free(block);
    return NULL;
}

TEST(a_steady_frame_allocates_nothing) {
    long calls = 0;
    hearth_config config = hearth_default_config();
    config.allocator = (hearth_allocator){counting_resize, &calls};
    Rig *rig = rig_open(&config);
    rig_script(
        rig,
        "local ash = fx.particles('ash', {}) "
        "local k = fx.particles('k', { life = { 0.5, 1.5 }, radial = 9, on_death = { ash, 1 }, "
        "over_life = { size = { 1, 0 } } }) "
        "fx.effect('e', { a = 1 }, function(self) self:emit(k, { rate = 3000 * fx.param('a'), size "
        "= fx.param('a') }) "
        "  local glow = self:show(fx.fire { width = 20, height = 20 }) while true do glow.alpha = "
        "fx.wait() end end)");
    load(rig);
    hearth_effect effects[] = {spawn(rig), spawn(rig)};
    for (int frame = 0; frame < 1500; frame++) {
        calls = frame == 900 ? 0 : calls;
        hearth_move(rig->world, effects[0], (float)(frame % 50), 0, 0);
        hearth_set_number(rig->world, effects[1], "a", 1 + frame % 2 * 0.01);
        hearth_set_number(rig->world, effects[0], "a",
                          1 + frame % 3 * 0.01); /* at times the same */
        hearth_update(rig->world, 1 / 60.0);
        picture_of(rig, BLACK);
    }
    assert_int_equal(calls, 0);
    finish(rig);
}

static void assert_bounds(hearth_rect rect, double left, double top, double right, double bottom) {
    const double slack = 9; /* a sprite of 20 reaches 14.2 when turned, and edges are soft */
    assert_between(rect.x, left - slack, left);
    assert_between(rect.y, top - slack, top);
    assert_between(rect.x + rect.width, right, right + slack);
    assert_between(rect.y + rect.height, bottom, bottom + slack);
}

TEST(bounds_hold_one_family_and_no_other) {
    WORLD(rig, "local k = fx.particles('k', { life = 9, size = 20, speed = 100, ribbon = 0.5 }) "
               "fx.effect('shot', function(self) self:burst(k, 3) end) "
               "fx.effect('e', function(self) self:show('square', { width = 20, y = -50 }) "
               "self:spawn('shot') end)");
    hearth_effect family = hearth_spawn(rig->world, "e", 0, 0);
    hearth_effect shot = hearth_spawn(rig->world, "shot", -5000, 700);
    assert_int_equal(hearth_bounds(rig->world, family).width, 0);
    rig_play(rig, 2, 60);
    const hearth_draw_list *list = hearth_get_draw_list(rig->world);
    const hearth_sprites *sprites = &list->batches[list->count - 1].sprites;
    assert_bounds(hearth_bounds(rig->world, family), -10, -60, 210, 10);
    assert_bounds(hearth_bounds(rig->world, shot), -4850, 690, -4790, 710);
    assert_int_equal(sprites->count, 6); /* the host's list is as it was */
    hearth_kill(rig->world, shot);
    assert_int_equal(hearth_bounds(rig->world, shot).width, 0);
    finish(rig);
}

static void play_a_world(void *hashes, int index) {
    uint32_t pixels[SIDE * SIDE];
    hearth_world *world = hearth_create(NULL);
    hearth_load(world, SOURCE_DIR "/scripts/effects/explosion.lua");
    hearth_spawn(world, "explosion", SIDE / 2.f, SIDE / 2.f);
    for (int frame = 0; frame < 30; frame++) {
        hearth_update(world, 1 / 60.0);
        hearth_draw(world, NULL,
                    &(hearth_canvas){pixels, SIDE, SIDE, (ptrdiff_t)SIDE * 4, false, &BLACK});
    }
    ((uint64_t *)hashes)[index] =
        hearth_particle_count(world) ? hash_bytes(0, pixels, sizeof pixels) : 0;
    hearth_destroy(world);
}

TEST(worlds_on_different_threads_share_nothing) {
    uint64_t alone = 0, together[12] = {0};
    play_a_world(&alone, 0);
    hearth_sdl_threads *pool = hearth_sdl_threads_create(4);
    hearth_parallel_for threads = hearth_sdl_parallel_for(pool);
    threads.run(threads.user, COUNT_OF(together), play_a_world, together);
    for (size_t i = 0; i < COUNT_OF(together); i++)
        assert_true(alone != 0 && together[i] == alone);
    hearth_sdl_threads_destroy(pool);
}

static void run_backwards(void *user, int count, hearth_job *job, void *context) {
    while (count-- > 0)
        job(context, count);
}

static uint64_t hash_of_scene(const char *path, hearth_parallel_for threads) {
    enum { WIDTH = 427, HEIGHT = 330 };
    static uint32_t pixels[WIDTH * HEIGHT];
    hearth_config config = hearth_default_config();
    config.parallel_for = threads;
    Rig *rig = rig_open(&config);
    rig_script(rig, "local k = fx.particles('k', { life = { 0.3, 1 }, size = { 1, 4 }, speed = 99, "
                    "spread = 360, tangential = 90, alpha = 0.2, "
                    "area = fx.area.box(1280, 720), x = 640, y = 360 }) fx.scene({ width = 1280 }, "
                    "function(self) self:emit(k, { rate = 60000 }) end)");
    hearth_scene scene = {0};
    assert_true(hearth_load(rig->world, path) && hearth_get_scene(rig->world, &scene));
    hearth_spawn_scene(rig->world);
    rig_play(rig, 0.7, 30);
    hearth_view view = hearth_default_view(WIDTH, HEIGHT);
    view.zoom = (float)WIDTH / (float)scene.width;
    view.x /= view.zoom;
    view.y /= view.zoom;
    hearth_draw(rig->world, &view,
                &(hearth_canvas){pixels, WIDTH, HEIGHT, (ptrdiff_t)WIDTH * 4, false, &BLACK});
    uint64_t hash = hash_bytes(0, pixels, sizeof pixels);
    for (size_t i = 0, count = rig_particles(rig); i < count; i++)
        hash = hash_bytes(hash, &rig->particles[i].x, 12 * sizeof(float));
    finish(rig);
    return hash;
}

static void check_every_way(const char *path, hearth_sdl_threads *pool) {
    uint64_t expected = hash_of_scene(path, (hearth_parallel_for){0});
    assert_int_equal(hash_of_scene(path, hearth_sdl_parallel_for(pool)), expected);
    for (size_t set = 0; set < COUNT_OF(SIMD_NAMES); set++)
        if (use_simd(SIMD_NAMES[set]) &&
            hash_of_scene(path, (hearth_parallel_for){run_backwards}) != expected)
            FAIL("%s differs on %s", path, SIMD_NAMES[set]);
    use_simd(NULL);
}

TEST(every_set_and_thread_count_gives_the_same_bytes) {
    hearth_sdl_threads *pool = hearth_sdl_threads_create(3);
    check_every_way("main.lua", pool);
    DIR *scenes = opendir(SOURCE_DIR "/scripts/scenes");
    int count = 0;
    for (const struct dirent *entry; scenes && (entry = readdir(scenes));) {
        char path[1024];
        (void)snprintf(path, sizeof path, SOURCE_DIR "/scripts/scenes/%s", entry->d_name);
        if (entry->d_name[0] != '.' && ++count)
            check_every_way(path, pool);
    }
    assert_true(count >= 10 && closedir(scenes) == 0);
    hearth_sdl_threads_destroy(pool);
}

RUN_TESTS(CASE(stale_and_zero_handles_are_harmless),
          CASE(kill_removes_one_family_at_once_and_clear_removes_all), CASE(events_go_both_ways),
          CASE(what_a_killed_effect_goes_on_to_make_dies_with_it),
          CASE(the_host_can_list_what_scripts_declare), CASE(a_steady_frame_allocates_nothing),
          CASE(bounds_hold_one_family_and_no_other),
          CASE(worlds_on_different_threads_share_nothing),
          CASE(every_set_and_thread_count_gives_the_same_bytes))
