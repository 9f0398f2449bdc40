/* The default font's two files, which the build finds among the installed fonts. Each carries its
 * own licence. */
#include "sprite/default_font.h"

#define EMBED(name, path)                                                                          \
    __asm__(".pushsection .rodata\n"                                                               \
            ".balign 16\n" #name "_start: .incbin \"" path "\"\n" #name "_end:\n"                  \
            ".popsection");                                                                        \
    __attribute__((visibility("hidden"))) extern const char name##_start[], name##_end[]

EMBED(eggs_plain_font, EGGS_PLAIN_FONT_FILE);
EMBED(eggs_bold_font, EGGS_BOLD_FONT_FILE);

const void *eggs_default_font_file(bool bold, size_t *size) {
    const char *start = bold ? eggs_bold_font_start : eggs_plain_font_start;
    const char *end = bold ? eggs_bold_font_end : eggs_plain_font_end;
    *size = (size_t)((uintptr_t)end - (uintptr_t)start);
    return start;
}
