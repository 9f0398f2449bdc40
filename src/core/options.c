#include "core/options.h"

#include "core/number.h"
#include "core/text.h"
#include "eggs/core/log.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *read_int_in_range(const EggsOption *option, const char *text, int *value) {
    int64_t number = 0;
    const char *end = eggs_number_read_int(text, &number);
    if (!end || (double)number < option->low || (double)number > option->high) {
        return NULL;
    }
    *value = (int)number;
    return end;
}

static bool read_seed(const char *text, uint64_t *seed) {
    char *end = NULL;
    errno = 0;
    *seed = strtoull(text, &end, 10);
    return text[0] >= '0' && text[0] <= '9' && !*end && !errno;
}

static bool read_float(const EggsOption *option, const char *text, float *value) {
    const char *end = eggs_number_read_float(text, value);
    return end && !*end && *value >= (float)option->low && *value <= (float)option->high;
}

static bool read_choice(const char *choices, const char *text, int *value) {
    for (int index = 0; *choices; index++) {
        size_t size = strcspn(choices, "|");
        if (size == strlen(text) && strncmp(choices, text, size) == 0) {
            *value = index;
            return true;
        }
        choices += size + (choices[size] == '|');
    }
    return false;
}

static bool read_size(const EggsOption *option, const char *text, int *size) {
    const char *end = read_int_in_range(option, text, &size[0]);
    end = end && eggs_text_lower(*end) == 'x' ? read_int_in_range(option, end + 1, &size[1]) : NULL;
    return end && !*end;
}

static bool read_value(const EggsOption *option, const char *text) {
    const char *end = NULL;
    switch (option->kind) {
    case EGGS_OPTION_INT:
        end = read_int_in_range(option, text, option->value);
        return end && !*end;
    case EGGS_OPTION_SEED:
        return read_seed(text, option->value);
    case EGGS_OPTION_FLOAT:
        return read_float(option, text, option->value);
    case EGGS_OPTION_TEXT:
        *(const char **)option->value = text;
        return text[0] != '\0';
    case EGGS_OPTION_CHOICE:
        return read_choice(option->hint, text, option->value);
    case EGGS_OPTION_SIZE:
        return read_size(option, text, option->value);
    case EGGS_OPTION_SWITCH:
        break;
    }
    return false;
}

static bool refuse_value(const EggsOption *option, const char *text, EggsError *error) {
    static const char *const ranged[EGGS_OPTION_SIZE + 1] = {
        [EGGS_OPTION_INT] = "a whole number",
        [EGGS_OPTION_FLOAT] = "a number",
        [EGGS_OPTION_SIZE] = "WIDTHxHEIGHT, each",
    };
    if (ranged[option->kind]) {
        EggsNumberText low = eggs_number_double_text(option->low);
        EggsNumberText high = eggs_number_double_text(option->high);
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                              "%s takes %s from %s to %s, not '%s'", option->name,
                              ranged[option->kind], low.text, high.text, text);
    }
    const char *expected = option->kind == EGGS_OPTION_SWITCH ? "no value" : option->hint;
    expected = option->kind == EGGS_OPTION_SEED ? "a whole number from 0 to 2^64 - 1" : expected;
    return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "%s takes %s, not '%s'", option->name,
                          expected, text);
}

static EggsOption *find_option(const EggsCommandLine *line, const char *argument,
                               EggsError *error) {
    char name[64];
    eggs_text_copy(name, sizeof name, argument);
    name[strcspn(name, "=")] = '\0';
    EggsNearName near = {.wanted = name};
    for (int i = 0; i < line->option_count; i++) {
        EggsOption *option = &line->options[i];
        if (strcmp(option->name, name) == 0 ||
            (option->alias && strcmp(option->alias, name) == 0)) {
            return option;
        }
        eggs_near_name_offer(&near, option->name);
    }
    if (near.best) {
        eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "unknown option '%s'; did you mean '%s'?",
                       name, near.best);
    } else {
        eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "unknown option '%s'", name);
    }
    return NULL;
}

/* Returns how many arguments the option took, or 0 if it is wrong. `next` may be NULL. */
static int parse_option(EggsCommandLine *line, const char *argument, const char *next,
                        EggsError *error) {
    EggsOption *option = find_option(line, argument, error);
    if (!option) {
        return 0;
    }
    option->given = true;
    const char *equals = strchr(argument, '=');
    if (option->kind == EGGS_OPTION_SWITCH && !equals) {
        *(bool *)option->value = true;
        return 1;
    }
    if (!equals && (!next || strncmp(next, "--", 2) == 0)) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "%s needs a value: %s",
                              option->name, option->hint);
    }
    const char *text = equals ? equals + 1 : next;
    if (!read_value(option, text)) {
        return refuse_value(option, text, error);
    }
    return equals ? 1 : 2;
}

static bool add_operand(EggsCommandLine *line, const char *argument, EggsError *error) {
    if (line->operand_count == line->most_operands) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "unexpected argument '%s'",
                              argument);
    }
    line->operands[line->operand_count++] = argument;
    return true;
}

/* Reads `arguments`, which do not include the program's name. */
static bool parse(EggsCommandLine *line, int count, char *const *arguments, EggsError *error) {
    bool options_ended = false;
    for (int i = 0, taken = 1; i < count; i += taken) {
        const char *argument = arguments[i];
        taken = 1;
        if (options_ended || argument[0] != '-' || !argument[1]) {
            taken = add_operand(line, argument, error);
        } else if (strcmp(argument, "--") == 0) {
            options_ended = true;
        } else if (strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0) {
            line->wants_help = true;
            return true;
        } else if (strcmp(argument, "--version") == 0) {
            line->wants_version = true;
            return true;
        } else {
            taken = parse_option(line, argument, i + 1 < count ? arguments[i + 1] : NULL, error);
        }
        if (!taken) {
            return false;
        }
    }
    if (line->operand_count < line->least_operands) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "an argument is missing: %s %s",
                              line->program, line->usage);
    }
    return true;
}

static void describe_option(const EggsOption *option, EggsBuffer *help) {
    enum { HELP_COLUMN = 32 };
    size_t start = help->size;
    eggs_buffer_format(help, "  %s", option->name);
    if (option->alias) {
        eggs_buffer_format(help, ", %s", option->alias);
    }
    if (option->kind != EGGS_OPTION_SWITCH) {
        eggs_buffer_format(help, " %s", option->hint);
    }
    int width = (int)(help->size - start);
    eggs_buffer_format(help, "%*s%s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 2, "",
                       option->help);
}

static void write_help(const EggsCommandLine *line, EggsBuffer *help) {
    eggs_buffer_format(help, "Usage: %s %s\n\n%s\n\nOptions:\n", line->program, line->usage,
                       line->summary);
    for (int i = 0; i < line->option_count; i++) {
        describe_option(&line->options[i], help);
    }
    describe_option(&(EggsOption){.name = "--help", .help = "print this help"}, help);
    describe_option(&(EggsOption){.name = "--version", .help = "print the version"}, help);
}

int eggs_options_refuse(const EggsCommandLine *line, const char *format, ...) {
    char mistake[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(mistake, sizeof mistake, format, arguments);
    va_end(arguments);
    eggs_log_write(NULL, EGGS_LOG_ERROR, line->program, 0, "%s\nTry '%s --help'.", mistake,
                   line->program);
    return EGGS_EXIT_USAGE;
}

bool eggs_options_handle(EggsCommandLine *line, int count, char *const *arguments, int *status) {
    EggsError error;
    *status = EGGS_EXIT_SUCCESS;
    if (!parse(line, count, arguments, &error)) {
        *status = eggs_options_refuse(line, "%s", error.cause);
        return false;
    }
    if (line->wants_help) {
        EggsBuffer help = {0};
        write_help(line, &help);
        fputs(eggs_buffer_text(&help), stdout);
        eggs_buffer_free(&help);
    } else if (line->wants_version) {
        printf("%.*s %s\n", (int)strcspn(line->program, " "), line->program, EGGS_VERSION);
    }
    return !line->wants_help && !line->wants_version;
}
