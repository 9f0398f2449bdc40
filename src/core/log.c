#include "eggs/core/log.h"

#include "core/memory.h"
#include "core/text.h"

#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>

struct EggsLog {
    EggsLogSink *sink;
    void *user;
    pthread_mutex_t lock;
    int counts[EGGS_LOG_ERROR + 1];
};

/* Messages quote users' files, whose control characters must not drive the terminal. */
static void hide_control_characters(char *text) {
    for (; *text; text++) {
        if ((unsigned char)*text < ' ' && *text != '\n' && *text != '\t') {
            *text = '?';
        }
    }
}

static void print_message(void *user, EggsLogLevel level, const EggsError *message) {
    (void)user;
    EggsError shown = *message;
    if (level == EGGS_LOG_WARNING) {
        eggs_error_set(&shown, shown.code, shown.file, shown.line, "warning: %s", shown.cause);
    }
    char text[sizeof shown];
    eggs_error_text(&shown, text, sizeof text);
    hide_control_characters(text);
    fprintf(stderr, "%s\n", text);
}

EggsLog *eggs_log_create(EggsLogSink *sink, void *user) {
    EggsLog *log = EGGS_NEW(EggsLog, 1);
    log->sink = sink ? sink : print_message;
    log->user = user;
    pthread_mutex_init(&log->lock, NULL);
    return log;
}

void eggs_log_destroy(EggsLog *log) {
    if (log) {
        pthread_mutex_destroy(&log->lock);
        eggs_free(log);
    }
}

void eggs_log_report(EggsLog *log, EggsLogLevel level, const EggsError *message) {
    if (!log) {
        print_message(NULL, level, message);
        return;
    }
    pthread_mutex_lock(&log->lock);
    log->counts[level]++;
    log->sink(log->user, level, message);
    pthread_mutex_unlock(&log->lock);
}

void eggs_log_write(EggsLog *log, EggsLogLevel level, const char *file, int line,
                    const char *format, ...) {
    EggsError message = {.line = line};
    eggs_text_copy(message.file, sizeof message.file, file ? file : "");
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message.cause, sizeof message.cause, format, arguments);
    va_end(arguments);
    eggs_log_report(log, level, &message);
}

int eggs_log_count(EggsLog *log, EggsLogLevel level) {
    if (!log) {
        return 0;
    }
    pthread_mutex_lock(&log->lock);
    int count = log->counts[level];
    pthread_mutex_unlock(&log->lock);
    return count;
}
