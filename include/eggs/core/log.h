/* The log: the only way in which the library prints. Everywhere, a NULL log means standard error.
 */
#ifndef EGGS_CORE_LOG_H
#define EGGS_CORE_LOG_H

#include "eggs/core/error.h"

EGGS_BEGIN_C

typedef enum EggsLogLevel { EGGS_LOG_INFO, EGGS_LOG_WARNING, EGGS_LOG_ERROR } EggsLogLevel;

typedef struct EggsLog EggsLog;

/* Receives one message, which lasts for the call. Calls never overlap, but they come from whichever
 * thread logged. A sink must not write to its own log. */
typedef void EggsLogSink(void *user, EggsLogLevel level, const EggsError *message);

/* Makes a log that counts its messages and hands them to `sink`, or to standard error if that is
 * NULL. It must outlive everything that it is given to. Any thread may use it. */
EggsLog *eggs_log_create(EggsLogSink *sink, void *user);
void eggs_log_destroy(EggsLog *log);

/* Logs a message. `file` may be NULL and `line` 0. */
void eggs_log_write(EggsLog *log, EggsLogLevel level, const char *file, int line,
                    const char *format, ...) EGGS_PRINTF(5, 6);

/* Logs an error that a call returned, with its code. */
void eggs_log_report(EggsLog *log, EggsLogLevel level, const EggsError *message);

/* How many messages of this level the log has had; 0 for a NULL log. */
int eggs_log_count(EggsLog *log, EggsLogLevel level);

EGGS_END_C

#endif
