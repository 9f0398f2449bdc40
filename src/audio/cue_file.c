#include "audio/cue_file.h"

#include "eggs/schema.h"
#include "schema/xml.h"

#include <string.h>

enum { MOST_CUES = 4096 };

static const EggsProperty variant_properties[] = {
    {EGGS_PROPERTY(EggsCueVariant, sound, ASSET), "Sound", "", "A WAV, Ogg or FLAC file.",
     .asset = "sound"},
};
static const EggsTable variant_table = {EGGS_TABLE(EggsCueVariant, variant_properties)};

static const EggsProperty cue_properties[] = {
    {EGGS_PROPERTY(EggsCueSettings, name, TEXT), "Name", "", "What the game plays it by."},
    {EGGS_PROPERTY(EggsCueSettings, sound, ASSET), "Sound", "", "Its sound, or its first variant.",
     .asset = "sound"},
    {EGGS_PROPERTY(EggsCueSettings, group, CHOICE), "Group", "effects", "Whose volume it follows.",
     .choices = "effects|music|interface"},
    {EGGS_PROPERTY(EggsCueSettings, volume, FLOAT), "Volume", "1", "Its gain.", .low = 0,
     .high = 4},
    {EGGS_PROPERTY(EggsCueSettings, pitch, FLOAT), "Pitch", "1", "Its speed; 2 is an octave up.",
     .low = 0.125, .high = 8},
    {EGGS_PROPERTY(EggsCueSettings, pitch_spread, FLOAT), "PitchSpread", "0",
     "The fraction by which the pitch may stray, either way.", .low = 0, .high = 0.5},
    {EGGS_PROPERTY(EggsCueSettings, near, FLOAT), "Near", "6",
     "The metres within which it has its full volume.", .low = 0.01, .high = 1e6},
    {EGGS_PROPERTY(EggsCueSettings, far, FLOAT), "Far", "40", "The metres at which it is silent.",
     .low = 0.01, .high = 1e6},
    {EGGS_PROPERTY(EggsCueSettings, priority, INT), "Priority", "1",
     "When voices run short, higher ones are kept.", .low = 0, .high = 10},
    {EGGS_PROPERTY(EggsCueSettings, limit, INT), "Limit", "8", "How many of it play at once.",
     .low = 1, .high = EGGS_AUDIO_MAX_VOICES},
    {EGGS_PROPERTY(EggsCueSettings, gap_seconds, FLOAT), "Gap", "0",
     "The least seconds from one start to the next.", .low = 0, .high = 3600},
    {EGGS_PROPERTY(EggsCueSettings, loop, BOOL), "Loop", "false",
     "Whether it plays until stopped."},
    {EGGS_PROPERTY(EggsCueSettings, variants, LIST), "Variant", "", "Sounds to choose among.",
     .table = &variant_table},
};
const EggsTable eggs_cue_table = {EGGS_TABLE(EggsCueSettings, cue_properties)};

static const EggsProperty file_properties[] = {
    {EGGS_PROPERTY(EggsCueFile, cues, LIST), "Cue", "", "The cues.", .table = &eggs_cue_table},
};
const EggsTable eggs_cue_file_table = {EGGS_TABLE(EggsCueFile, file_properties), "Sounds"};

static const char *find_fault(const EggsCueFile *file, int index) {
    const EggsCueSettings *cue = &file->cues.items[index];
    if (!*cue->name) {
        return "it has no Name";
    }
    for (int other = 0; other < index; other++) {
        if (!strcmp(file->cues.items[other].name, cue->name)) {
            return "an earlier cue has the same Name";
        }
    }
    for (int i = 0; i < cue->variants.count; i++) {
        if (!*cue->variants.items[i].sound) {
            return "a Variant has no Sound";
        }
    }
    if (cue->variants.count == 0) {
        return "it has no Sound and no Variant";
    }
    return cue->far > cue->near ? NULL : "Far must be more than Near";
}

/* Records do not keep their lines, so this reads the file again. */
bool eggs_cue_file_locate(EggsError *error, const char *path, int index) {
    EggsXml *document = eggs_xml_load(path, NULL);
    const EggsElement *cue = document ? eggs_element_next(document->root, "Cue", NULL) : NULL;
    for (int i = 0; cue && i < index; i++) {
        cue = eggs_element_next(document->root, "Cue", cue);
    }
    if (error && !error->line && !strcmp(error->file, path)) {
        error->file[0] = '\0';
    }
    eggs_error_locate(error, path, cue ? cue->line : 0);
    eggs_xml_release(document);
    return false;
}

bool eggs_cue_file_load(const char *path, EggsCueFile *file, EggsLog *log, EggsError *error) {
    if (!eggs_data_load(&eggs_cue_file_table, path, file, log, error)) {
        return false;
    }
    if (file->cues.count > MOST_CUES) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, path, 0, "it has %d cues; the most is %d",
                              file->cues.count, MOST_CUES);
    }
    for (int i = 0; i < file->cues.count; i++) {
        EggsCueSettings *cue = &file->cues.items[i];
        if (*cue->sound) {
            EggsCueVariant *first = eggs_list_insert(&variant_table, &cue->variants, 0);
            eggs_record_assign_text(&first->sound, cue->sound);
        }
        const char *fault = find_fault(file, i);
        if (fault) {
            eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "cue \"%s\": %s", cue->name, fault);
            return eggs_cue_file_locate(error, path, i);
        }
    }
    return true;
}
