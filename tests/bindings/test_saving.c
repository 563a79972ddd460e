/* The watcher, on real files, with each way that editors save. */
#include "support/check.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static char folder[] = "/tmp/hearth-test-XXXXXX";

static void write_version(const char *path, int version) {
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    (void)fprintf(file,
                  "local fx = require 'hearth' fx.effect('e', function(self) self:show('square', { "
                  "width = %d }) end)",
                  version);
    assert_int_equal(fclose(file), 0);
}

static int version_shown(Rig *rig) {
    const hearth_draw_list *list = hearth_get_draw_list(rig->world);
    return list->count == 1 ? (int)list->batches->sprites.width[0] : 0;
}

/* Updates with no time passing, until the version shows or the wall time is up. */
static bool shows_within(Rig *rig, int version, double seconds) {
    for (double end = seconds_now() + seconds;
         version_shown(rig) != version && seconds_now() < end;) {
        nanosleep(&(struct timespec){0, 2000000}, NULL);
        hearth_update(rig->world, 0);
    }
    return version_shown(rig) == version;
}

static void keep_playing(Rig *rig, int version) {
    assert_false(shows_within(rig, -1, 0.08));
    assert_int_equal(version_shown(rig), version);
}

static Rig *watching(bool hot_reload) {
    hearth_config config = hearth_default_config();
    config.files = hearth_default_files();
    config.hot_reload = hot_reload;
    Rig *rig = rig_open(&config);
    if (hearth_load(rig->world, "main.lua"))
        spawn(rig);
    hearth_update(rig->world, 0);
    return rig;
}

static Rig *watching_version_1(void) {
    write_version("main.lua", 1);
    return watching(true);
}

static void expect_version_2(Rig *rig) {
    assert_true(shows_within(rig, 2, 10));
    keep_playing(rig, 2);
    assert_string_equal(rig->log, "reloaded main.lua\n");
    finish(rig);
}

TEST(renaming_a_new_file_over_it) {
    Rig *rig = watching_version_1();
    write_version("other.lua", 2);
    assert_int_equal(rename("other.lua", "main.lua"), 0);
    expect_version_2(rig);
}

TEST(renaming_it_away_and_writing_anew) {
    Rig *rig = watching_version_1();
    assert_int_equal(rename("main.lua", "other.lua"), 0);
    keep_playing(rig, 1);
    write_version("main.lua", 2);
    expect_version_2(rig);
}

TEST(truncating_and_then_writing) {
    Rig *rig = watching_version_1();
    assert_int_equal(truncate("main.lua", 0), 0);
    keep_playing(rig, 1);
    write_version("main.lua", 2);
    expect_version_2(rig);
}

TEST(deleting_and_then_creating) {
    Rig *rig = watching_version_1();
    assert_int_equal(remove("main.lua"), 0);
    keep_playing(rig, 1);
    write_version("main.lua", 2);
    expect_version_2(rig);
}

TEST(saving_twice_within_one_tick_of_the_clock) {
    Rig *rig = watching_version_1();
    struct stat first;
    assert_int_equal(stat("main.lua", &first), 0);
    write_version("main.lua", 2);
    assert_int_equal(
        utimensat(AT_FDCWD, "main.lua", (struct timespec[]){first.st_atim, first.st_mtim}, 0), 0);
    expect_version_2(rig);
}

TEST(saving_behind_a_symbolic_link) {
    write_version("other.lua", 1);
    assert_int_equal(symlink("other.lua", "main.lua"), 0);
    Rig *rig = watching(true);
    write_version("other.lua", 2);
    expect_version_2(rig);
}

TEST(saving_the_same_text_restarts_nothing) {
    Rig *rig = watching_version_1();
    write_version("main.lua", 1);
    keep_playing(rig, 1);
    assert_string_equal(rig->log, "");
    finish(rig);
}

TEST(a_file_that_never_loaded_is_watched) {
    Rig *rig = watching(true);
    write_version("main.lua", 2);
    for (int tries = 0; tries < 1000 && !hearth_effect_name(rig->world, 0); tries++)
        shows_within(rig, 2, 0.01);
    spawn(rig);
    assert_true(shows_within(rig, 2, 10));
    assert_string_equal(hearth_last_error(rig->world), "");
    rig_close(rig);
}

TEST(without_hot_reload_only_a_request_reloads) {
    write_version("main.lua", 1);
    Rig *rig = watching(false);
    write_version("main.lua", 2);
    keep_playing(rig, 1);
    assert_true(hearth_reload(rig->world));
    expect_version_2(rig);
}

static int tidy(void **state) {
    (void)remove("main.lua");
    (void)remove("other.lua");
    return 0;
}

#define SAVE(name) cmocka_unit_test_teardown(name, tidy)

int main(void) {
    const struct CMUnitTest tests[] = {SAVE(renaming_a_new_file_over_it),
                                       SAVE(renaming_it_away_and_writing_anew),
                                       SAVE(truncating_and_then_writing),
                                       SAVE(deleting_and_then_creating),
                                       SAVE(saving_twice_within_one_tick_of_the_clock),
                                       SAVE(saving_behind_a_symbolic_link),
                                       SAVE(saving_the_same_text_restarts_nothing),
                                       SAVE(a_file_that_never_loaded_is_watched),
                                       SAVE(without_hot_reload_only_a_request_reloads)};
    if (!mkdtemp(folder) || chdir(folder) != 0)
        return 1;
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    return rmdir(folder) != 0 || failed;
}
