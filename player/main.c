/* The hearth command. */
#include "demos.h"
#include "options.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

static const Command COMMANDS[] = {
    {"run", command_run, "[FILE | FOLDER | DEMO]", 0, 1,
     " --effect --param --seed --seconds --renderer --threads ",
     "Plays in a window, and reloads on every save. F1 shows the keys.\n"
     "A file with no scene previews its effects. With no argument, plays the demo gallery.",
     "hearth run effects/explosion.lua"},
    {"bake", command_bake, "FILE -o OUT", 1, 1,
     " -o --effect --param --at --seconds --frames --loop --fps --seed --size --scale --background "
     "--columns --padding --premultiplied --palette --dither --threads ",
     "Renders a frame, a sprite sheet, a GIF or numbered frames, with no display.\n"
     "OUT is x.png (one frame, or a sheet with x.json), x.gif, or folder/%04d.png.\n"
     "An effect plays at the centre, and a scene at (0, 0).",
     "hearth bake explosion --fps 30 -o boom.png"},
    {"import", command_import, "FILE -o OUT.lua", 1, 1, " -o --flip-y --force ",
     "Turns a Particle Designer .pex or .plist, or a libGDX .p, into a script.\n"
     "Its effect is named after OUT, and its textures are written beside it.",
     "hearth import fire.pex -o effects/fire.lua"},
    {"inspect", command_inspect, "FILE --at SECONDS", 1, 1, " --effect --param --at --fps --seed ",
     "Prints every particle at one moment, as JSON.\nThe scene or the effect plays at (0, 0).",
     "hearth inspect ship --effect bullet_hit --at 0.1"},
    {"check", command_check, "FILE...", 1, INT_MAX, " --seconds --fps --seed ",
     "Plays each file's scene and effects with no display, and reports errors.\nEach plays for 5 "
     "seconds unless --seconds says otherwise.",
     "hearth check effects/*.lua"},
    {"new", command_new, "FOLDER", 1, 1, "",
     "Starts a project: a scene, the stock effects and editor completion.\nIt overwrites nothing.",
     "hearth new my-effects"},
};

static int print_help(void) {
    puts("Hearth: scripted fire and particles for 2D games.\n\nUsage: hearth [COMMAND] "
         "[ARGUMENTS]\n");
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        printf("  %-8s %.*s\n", COMMANDS[i].name, (int)strcspn(COMMANDS[i].summary, "\n"),
               COMMANDS[i].summary);
    puts("\n`run` may be left out. `hearth COMMAND --help` gives a command's options.\n"
         "The exit status is 0, 1 for a fault in a script or a file, or 2 for a wrong command "
         "line.\n"
         "\nThese built-in demos work wherever a FILE does:");
    print_demo_names();
    return STATUS_OK;
}

static bool is_one_of(const char *word, const char *a, const char *b) {
    return strcmp(word, a) == 0 || strcmp(word, b) == 0;
}

static int dispatch(int count, char **arguments) {
    const char *first = count > 0 ? arguments[0] : "";
    if (is_one_of(first, "--help", "-h") || strcmp(first, "help") == 0)
        return print_help();
    if (is_one_of(first, "--version", "-V"))
        return printf("hearth %s (%s)\n", HEARTH_VERSION, hearth_simd_name()) < 0;

    const Command *command = COMMANDS;
    int skipped = 0;
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(first, COMMANDS[i].name) == 0) {
            command = &COMMANDS[i];
            skipped = 1;
        }
    }
    if (!skipped && count > 1 && first[0] != '-' && !strpbrk(first, "./") && arguments[1][0] != '-')
        return misuse("there is no command '%s'; see hearth --help", first);
    Options options;
    int status = options_parse(&options, command, count - skipped, arguments + skipped);
    if (options.help)
        print_command_help(command);
    else if (status == STATUS_OK)
        status = command->run(&options);
    options_free(&options);
    return status;
}

int main(int count, char **arguments) {
    int status = dispatch(count - 1, arguments + 1);
    return fflush(stdout) != 0 || ferror(stdout) ? fault("cannot write to standard output")
                                                 : status;
}
