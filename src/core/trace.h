/* The profiler's record of each visit to a zone, for --trace. */
#ifndef EGGS_CORE_TRACE_H
#define EGGS_CORE_TRACE_H

#include "eggs/core/profiler.h"

/* From now on, keeps the latest `visits` times that a zone was entered, at 24 bytes each. */
void eggs_profiler_start_trace(EggsProfiler *profiler, int visits);

/* Saves them as JSON in the Trace Event Format, which Perfetto opens. */
bool eggs_profiler_save_trace(const EggsProfiler *profiler, const char *path, EggsError *error);

#endif
