/* The scripts that are built into the command, and finding what a command line names. */
#pragma once

#include "core/embedded.h"
#include "support.h"

/* The scripts/ folder, put here by the build. */
extern const EmbeddedFile SCRIPTS[];

/* The file system, and the built-in scripts under a folder of their own. */
hearth_files files_with_demos(void);

/* The path of a file, or of the demo with that name. The caller frees it. */
char *resolve_script(const char *name);

bool script_exists(const char *path);

/* What `hearth run` plays: a script, a folder's scenes, or with null the built-in gallery. */
Texts list_scripts(const char *name);

void print_demo_names(void);
