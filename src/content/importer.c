#include "content/importer.h"

#include "core/number.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

bool eggs_importer_start(const EggsContent *content, const char *source, EggsProcess *process,
                         EggsError *error) {
    char megabytes[16];
    snprintf(megabytes, sizeof megabytes, "%d", content->import_megabytes);
    EggsNumberText seconds = eggs_number_float_text(content->import_seconds);
    const char *const arguments[] = {
        content->importer, "--cache", content->cache_folder,
        "--megabytes",     megabytes, "--seconds",
        seconds.text,      source,    content->folder ? "--content" : NULL,
        content->folder,   NULL};
    /* An importer built with AddressSanitizer cannot limit its own address space. */
    const char *inherited = getenv("ASAN_OPTIONS");
    EggsBuffer variable = {0};
    eggs_buffer_format(&variable, "ASAN_OPTIONS=%s:hard_rss_limit_mb=%s",
                       inherited ? inherited : "", megabytes);
    const EggsProcessOptions options = {.arguments = arguments,
                                        .variable = variable.bytes,
                                        .capture_output = true,
                                        .capture_errors = true,
                                        .seconds = content->import_seconds};
    bool started = eggs_process_start(process, &options, error);
    eggs_buffer_free(&variable);
    return started || eggs_error_locate(error, source, 0);
}

static bool explain_end(const EggsContent *content, const char *source, const EggsProcess *process,
                        EggsError *error) {
    const char *output = eggs_buffer_text(&process->output);
    if (process->timed_out || process->signal == SIGALRM) {
        EggsNumberText seconds = eggs_number_float_text(content->import_seconds);
        return eggs_error_set(error, EGGS_ERROR_LIMIT, source, 0,
                              "cooking it takes longer than the limit of %s seconds", seconds.text);
    }
    if (strstr(output, "out of memory") || strstr(output, "rss limit")) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, source, 0,
                              "cooking it takes more than the limit of %d MB of memory",
                              content->import_megabytes);
    }
    if (process->signal != 0) {
        return eggs_error_set(error, EGGS_ERROR_SYNTAX, source, 0,
                              "the importer crashed on it (%s); the file is probably damaged",
                              strsignal(process->signal));
    }
    output += strspn(output, "=\n");
    return eggs_error_set(error, EGGS_ERROR_IO, source, 0, "the importer failed: %.*s",
                          (int)strcspn(output, "\n"), output);
}

bool eggs_importer_finish(EggsContent *content, const char *kind, const char *source,
                          EggsProcess *process, EggsCacheEntry *entry, EggsError *error) {
    *entry = (EggsCacheEntry){0};
    eggs_process_wait(process, -1);
    bool ended_well = process->status == 0 || explain_end(content, source, process, error);
    eggs_process_free(process);
    if (!ended_well) {
        return false;
    }
    uint64_t key = eggs_cache_key(kind, source);
    if (!eggs_cache_read_entry(content->cache_folder, key, entry)) {
        return eggs_error_set(error, EGGS_ERROR_IO, source, 0,
                              "the importer left no result: is %s from another version of EGGS?",
                              content->importer);
    }
    if (entry->failure.code != EGGS_ERROR_NONE) {
        eggs_cache_message_to_error(&entry->failure, error);
        return false;
    }
    eggs_map_remove(&content->warned, &key, sizeof key);
    return true;
}
