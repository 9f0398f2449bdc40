#include "app/flags.h"

#include "core/array.h"
#include "core/check.h"
#include "core/options.h"
#include "core/path.h"
#include "core/text.h"
#include "eggs/schema.h"

#include <float.h>
#include <limits.h>

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720 };

typedef EGGS_ARRAY(EggsOption) Options;

EggsRunFlags eggs_run_flags_defaults(void) {
    return (EggsRunFlags){.ticks = EGGS_FLAG_NOT_GIVEN,
                          .size = {DEFAULT_WIDTH, DEFAULT_HEIGHT},
                          .quality = EGGS_FLAG_NOT_GIVEN,
                          .renderer = EGGS_FLAG_NOT_GIVEN,
                          .simd = true};
}

static void add_standard_options(Options *options, EggsRunFlags *flags, int *simd_off) {
    const EggsOption standard[] = {
        {"--headless", EGGS_OPTION_SWITCH, &flags->headless, NULL,
         "no window and no sound; tick as fast as possible"},
        {"--bot", EGGS_OPTION_SWITCH, &flags->bot, NULL, "skip the menus and let a bot play"},
        {"--seed", EGGS_OPTION_SEED, &flags->seed, "N", "the run's seed; a fresh one by default"},
        {"--ticks", EGGS_OPTION_INT, &flags->ticks, "N", "stop after N ticks at most", 0, INT_MAX},
        {"--size", EGGS_OPTION_SIZE, flags->size, "WxH", "of the picture", 1, EGGS_APP_MAX_SIDE},
        {"--quality", EGGS_OPTION_CHOICE, &flags->quality, "low|medium|high", "of the picture"},
        {"--renderer", EGGS_OPTION_CHOICE, &flags->renderer, "deferred|forward", "how it is lit"},
        {"--threads", EGGS_OPTION_INT, &flags->threads, "N", "one for each core by default", 1,
         EGGS_JOBS_MAX_THREADS},
        {"--simd", EGGS_OPTION_CHOICE, simd_off, "on|off", "vector instructions"},
        {"--screenshot", EGGS_OPTION_TEXT, &flags->screenshot, "FILE.png",
         "save the last frame of play"},
        {"--record", EGGS_OPTION_TEXT, &flags->record, "FILE", "save a replay"},
        {"--replay", EGGS_OPTION_TEXT, &flags->replay, "FILE",
         "play one, and stop where it differs"},
        {"--report", EGGS_OPTION_TEXT, &flags->report, "FILE.json",
         "save the outcome, the ticks and the state hash"},
        {"--trace", EGGS_OPTION_TEXT, &flags->trace, "FILE.json",
         "save the profiler's latest zones for Perfetto"},
        {"--project", EGGS_OPTION_TEXT, &flags->project, "DIR", "take the content from here"},
        {"--describe-types", EGGS_OPTION_SWITCH, &flags->describe_types, NULL,
         "print the game's own node types as JSON"},
    };
    for (int i = 0; i < EGGS_COUNT(standard); i++) {
        EGGS_ARRAY_PUSH(options, standard[i]);
    }
}

/* "MaxSpeed" becomes "--max-speed". */
static const char *flag_name(const char *property, EggsArena *arena) {
    char *name = EGGS_ARENA_NEW(arena, char, 2 * strlen(property) + 3);
    char *end = stpcpy(name, "-");
    for (const char *letter = property; *letter; letter++) {
        if (letter == property || eggs_text_lower(*letter) != *letter) {
            *end++ = '-';
        }
        *end++ = eggs_text_lower(*letter);
    }
    return name;
}

/* What cannot be read straight into the record, which owns its text. */
typedef struct Staged {
    const char *text;
    bool switched_off;
} Staged;

static EggsOption own_option(const EggsProperty *property, void *record, Staged *staged,
                             EggsArena *arena) {
    bool ranged = property->low != 0 || property->high != 0;
    EggsOption option = {.name = flag_name(property->name, arena),
                         .value = (char *)record + property->offset,
                         .hint = "N",
                         .help = property->help ? property->help : "",
                         .low = ranged ? property->low : -FLT_MAX,
                         .high = ranged ? property->high : FLT_MAX};
    switch (property->kind) {
    case EGGS_KIND_BOOL:
        option.kind = EGGS_OPTION_SWITCH;
        if (*(const bool *)option.value) {
            option.name = eggs_arena_format(arena, "--no%s", option.name + 1);
            option.value = &staged->switched_off;
        }
        break;
    case EGGS_KIND_INT:
        option.kind = EGGS_OPTION_INT;
        option.low = fmax(option.low, INT_MIN);
        option.high = fmin(option.high, INT_MAX);
        break;
    case EGGS_KIND_FLOAT:
        option.kind = EGGS_OPTION_FLOAT;
        break;
    case EGGS_KIND_CHOICE:
        option.kind = EGGS_OPTION_CHOICE;
        option.hint = property->choices;
        break;
    default:
        EGGS_CHECK(property->kind == EGGS_KIND_TEXT || property->kind == EGGS_KIND_ASSET,
                   "a flag must be a bool, an int, a float, a choice or text");
        option.kind = EGGS_OPTION_TEXT;
        option.hint = "TEXT";
        option.value = &staged->text;
    }
    return option;
}

static bool was_given(const Options *options, const char *name) {
    for (int i = 0; i < options->count; i++) {
        if (strcmp(options->items[i].name, name) == 0) {
            return options->items[i].given;
        }
    }
    return false;
}

/* One file named twice would be overwritten by the second use. */
static const char *find_repeated_file(const EggsRunFlags *flags) {
    const char *const files[] = {flags->screenshot, flags->record, flags->replay, flags->report,
                                 flags->trace};
    for (int a = 0; a < EGGS_COUNT(files); a++) {
        for (int b = 0; b < a && files[a]; b++) {
            if (files[b] && strncmp(files[a], "/dev/", strlen("/dev/")) != 0 &&
                strcmp(eggs_path_absolute(files[a]).text, eggs_path_absolute(files[b]).text) == 0) {
                return files[a];
            }
        }
    }
    return NULL;
}

bool eggs_run_flags_read(EggsRunFlags *flags, const EggsAppDesc *desc, int count,
                         char *const *arguments, int *status) {
    const EggsTable *table = desc->flags_table;
    int own_count = table ? table->count : 0;
    EggsArena *arena = eggs_arena_create();
    Staged *staged = EGGS_ARENA_NEW(arena, Staged, own_count);
    Options options = {0};
    for (int i = 0; i < own_count; i++) {
        EGGS_ARRAY_PUSH(&options,
                        own_option(&table->properties[i], desc->flags, &staged[i], arena));
    }
    int simd_off = false;
    *flags = eggs_run_flags_defaults();
    add_standard_options(&options, flags, &simd_off);

    EggsCommandLine line = {desc->name, "[OPTIONS]", desc->summary, options.items, options.count};
    bool goes_on = eggs_options_handle(&line, count, arguments, status);
    flags->simd = !simd_off;
    flags->seed_given = was_given(&options, "--seed");
    flags->size_given = was_given(&options, "--size");
    for (int i = 0; i < own_count && goes_on; i++) {
        flags->own_given = flags->own_given || options.items[i].given;
        const char *text = staged[i].switched_off ? "false" : staged[i].text;
        EggsError error;
        if (text &&
            !eggs_record_set_text(table, desc->flags, table->properties[i].name, text, &error)) {
            *status = eggs_options_refuse(&line, "%s: %s", options.items[i].name, error.cause);
            goes_on = false;
        }
    }
    const char *repeated = goes_on ? find_repeated_file(flags) : NULL;
    if (repeated) {
        *status = eggs_options_refuse(&line, "'%s' is named for two purposes", repeated);
    }
    EGGS_ARRAY_FREE(&options);
    eggs_arena_destroy(arena);
    return goes_on && !repeated;
}
