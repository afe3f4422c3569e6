#include "cli/wrap.h"

#include <stdio.h>
#include <string.h>

enum { WIDTH = 100 };

void wrap_print(const char *text, int column, int indent) {
    while (*text != '\0') {
        int length = (int)strcspn(text, " \n");
        if (column > indent && column + 1 + length > WIDTH) {
            putchar('\n');
            column = 0;
        }
        int gap = column > 0 ? 1 : 0;
        column += printf("%*s%.*s", column < indent ? indent - column : gap, "", length, text);
        text += length;
        if (*text == '\n') {
            putchar('\n');
            column = 0;
        }
        text += *text == '\0' ? 0 : 1;
    }
    putchar('\n');
}
