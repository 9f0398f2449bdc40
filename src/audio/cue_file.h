/* The contents of a cue file. */
#ifndef EGGS_AUDIO_CUE_FILE_H
#define EGGS_AUDIO_CUE_FILE_H

#include "eggs/audio.h"
#include "eggs/schema/table.h"

typedef struct EggsCueVariant {
    const char *sound;
} EggsCueVariant;

typedef struct EggsCueSettings {
    const char *name;
    const char *sound;
    int group;
    float volume, pitch, pitch_spread;
    float near, far;
    int priority, limit;
    float gap_seconds;
    bool loop;
    EGGS_LIST(EggsCueVariant) variants;
} EggsCueSettings;

typedef struct EggsCueFile {
    EGGS_LIST(EggsCueSettings) cues;
} EggsCueFile;

extern const EggsTable eggs_cue_table;
extern const EggsTable eggs_cue_file_table;

/* Reads and checks a file into zeroed memory, which the caller frees with eggs_record_free whatever
 * the result. A cue's own Sound becomes its first variant. */
bool eggs_cue_file_load(const char *path, EggsCueFile *file, EggsLog *log, EggsError *error);

/* Moves an error to the line of the file's cue of this index. Returns false. */
bool eggs_cue_file_locate(EggsError *error, const char *path, int index);

#endif
