/* What passes between a run and its recording or replay. */
#include "app/app.h"

#include "core/clock.h"
#include "eggs/schema.h"

#include <inttypes.h>

/* Short enough to read off a log and type in again. */
#define FRESH_SEEDS 1000000000

static const char *release_text(const EggsApp *app) {
    return eggs_arena_format(app->scratch, "%s, EGGS %s", app->desc.version, EGGS_VERSION);
}

/* A table of flags need not have the name that a data file needs. */
static EggsTable named_flags_table(const EggsApp *app) {
    EggsTable table = *app->desc.flags_table;
    table.name = "Flags";
    return table;
}

static const char *flags_text(const EggsApp *app, EggsError *error) {
    if (!app->desc.flags_table) {
        return "";
    }
    EggsTable table = named_flags_table(app);
    return eggs_data_write(&table, app->desc.flags, app->scratch, error);
}

static bool take_recorded_flags(EggsApp *app, const EggsReplayHeader *header, EggsError *error) {
    const char *given = flags_text(app, NULL);
    if ((app->flags.seed_given && app->flags.seed != header->seed) ||
        (app->flags.own_given && (!given || strcmp(given, header->flags) != 0))) {
        eggs_log_write(app->log, EGGS_LOG_WARNING, app->flags.replay, 0,
                       "a replay keeps its own seed and game flags, so those given are ignored");
    }
    app->flags.seed = header->seed;
    app->skips_menus = header->skips_menus;
    if (!app->desc.flags_table || !header->flags[0]) {
        return true;
    }
    EggsTable table = named_flags_table(app);
    return eggs_data_read(&table, app->flags.replay, header->flags, strlen(header->flags),
                          app->desc.flags, app->log, error);
}

static bool open_replay(EggsApp *app, EggsError *error) {
    app->replay = eggs_replay_open(app->flags.replay, error);
    if (!app->replay) {
        return false;
    }
    const EggsReplayHeader *header = eggs_replay_header(app->replay);
    if (strcmp(header->game, app->desc.name) != 0) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, app->flags.replay, 0,
                              "this is a replay of %s, not of %s", header->game, app->desc.name);
    }
    app->replay_may_differ = strcmp(header->release, release_text(app)) != 0;
    return take_recorded_flags(app, header, error);
}

static bool open_recording(EggsApp *app, EggsError *error) {
    const EggsReplayHeader header = {app->desc.name, release_text(app), app->flags.seed,
                                     app->skips_menus, flags_text(app, error)};
    app->recorder = header.flags ? eggs_recorder_open(app->flags.record, &header, error) : NULL;
    return app->recorder;
}

bool eggs_app_open_journal(EggsApp *app, EggsError *error) {
    if (!app->flags.replay && !app->flags.seed_given) {
        app->flags.seed = eggs_clock_entropy() % FRESH_SEEDS;
        eggs_log_write(app->log, EGGS_LOG_INFO, app->desc.name, 0, "seed %" PRIu64,
                       app->flags.seed);
    }
    return (!app->flags.replay || open_replay(app, error)) &&
           (!app->flags.record || open_recording(app, error));
}

void eggs_app_end_recording(EggsApp *app) {
    EggsError error;
    if (!eggs_recorder_close(app->recorder, &error)) {
        eggs_app_fail(app, &error);
    }
    app->recorder = NULL;
}

static void check_against_replay(EggsApp *app, uint64_t hash) {
    EggsError error;
    if (eggs_replay_check(app->replay, hash, &error)) {
        return;
    }
    if (error.code != EGGS_ERROR_MISMATCH || !app->replay_may_differ) {
        eggs_app_fail(app, &error);
    } else if (!app->replay_has_differed) {
        app->replay_has_differed = true;
        eggs_log_write(app->log, EGGS_LOG_WARNING, error.file, 0,
                       "%s; it was recorded by another release (%s)", error.cause,
                       eggs_replay_header(app->replay)->release);
    }
}

void eggs_app_check_tick(EggsApp *app) {
    uint64_t hash = app->recorder || app->replay ? eggs_app_hash(app) : 0;
    EggsError error;
    if (app->recorder && !eggs_recorder_check(app->recorder, hash, &error)) {
        eggs_app_fail(app, &error);
    }
    if (app->replay) {
        check_against_replay(app, hash);
    }
}

void eggs_app_journal(EggsApp *app, void *bytes, size_t size) {
    size_t kept_size = 0;
    const void *kept = app->replay ? eggs_replay_journal(app->replay, &kept_size) : NULL;
    if (kept && kept_size == size) {
        memcpy(bytes, kept, size);
    }
    if (app->recorder) {
        eggs_recorder_journal(app->recorder, bytes, size);
    }
}

/* Text goes through the journal by way of the scratch arena. */
static const char *journal_text(EggsApp *app, const char *text) {
    size_t size = 0;
    const void *kept = app->replay ? eggs_replay_journal(app->replay, &size) : NULL;
    if (kept) {
        text = memcpy(EGGS_ARENA_NEW(app->scratch, char, size + 1), kept, size);
    }
    if (app->recorder) {
        eggs_recorder_journal(app->recorder, text, strlen(text));
    }
    return text;
}

/* A result that is an error's code, with the message that play may show. */
static uint8_t journal_result(EggsApp *app, uint8_t result, EggsError *message) {
    uint8_t bytes[] = {result, (uint8_t)message->code};
    eggs_app_journal(app, bytes, sizeof bytes);
    const char *file = journal_text(app, message->file);
    const char *cause = journal_text(app, message->cause);
    eggs_error_set(message, (EggsErrorCode)bytes[1], file, message->line, "%s", cause);
    return bytes[0];
}

EggsStorageResult eggs_app_load(EggsApp *app, EggsStoragePlace place, const char *name,
                                const EggsTable *table, void *record, EggsError *notice) {
    EggsError message = {0};
    EggsStorageResult result = EGGS_STORAGE_ABSENT;
    if (app->replay || app->flags.headless) {
        eggs_record_free(table, record);
        eggs_record_init(table, record);
    } else {
        result = eggs_storage_load(app->desc.name, place, name, table, record, app->log, &message);
    }
    if (app->replay || app->recorder) {
        result = (EggsStorageResult)journal_result(app, (uint8_t)result, &message);
        const char *text = eggs_data_write(table, record, app->scratch, NULL);
        text = journal_text(app, text ? text : "");
        if (app->replay) {
            eggs_data_read(table, app->flags.replay, text, strlen(text), record, app->log, NULL);
        }
    }
    if (notice) {
        *notice = message;
    }
    return result;
}

bool eggs_app_save(EggsApp *app, EggsStoragePlace place, const char *name, const EggsTable *table,
                   const void *record, EggsError *error) {
    EggsError message = {0};
    bool saved = app->replay || app->skips_menus ||
                 eggs_storage_save(app->desc.name, place, name, table, record, app->log, &message);
    saved = journal_result(app, saved, &message);
    if (!saved && error) {
        *error = message;
    }
    return saved;
}

bool eggs_app_has_own_flags(EggsApp *app) {
    uint8_t given = app->flags.own_given;
    eggs_app_journal(app, &given, sizeof given);
    return given != 0;
}
