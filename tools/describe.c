#include "describe.h"

#include <stdio.h>
#include <string.h>

int main(int count, char **arguments) {
    bool definitions = count == 2 && strcmp(arguments[1], "definitions") == 0;
    if (!definitions && (count != 2 || strcmp(arguments[1], "reference") != 0)) {
        (void)fputs("usage: hearth_describe definitions | reference\n", stderr);
        return 2;
    }
    (definitions ? write_definitions : write_reference)();
    return fflush(stdout) != 0;
}
