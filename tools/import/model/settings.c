/* Reading import settings, from the model's own file outward. */
#include "model/settings.h"

#include "eggs/schema/data.h"
#include "eggs/schema/project.h"
#include "eggs/schema/record.h"

static const EggsProperty clip_properties[] = {
    {EGGS_PROPERTY(EggsClipSetting, name, TEXT), "Name", "", "The new clip's name."},
    {EGGS_PROPERTY(EggsClipSetting, source, TEXT), "Source", "",
     "The clip that it is cut from; the first, if this is empty."},
    {EGGS_PROPERTY(EggsClipSetting, start, FLOAT), "Start", "0", "Where it starts.", .high = 1e9},
    {EGGS_PROPERTY(EggsClipSetting, end, FLOAT), "End", "-1",
     "Where it ends; -1 is the source's end.", .low = -1, .high = 1e9},
};
static const EggsTable clip_table = {EGGS_TABLE(EggsClipSetting, clip_properties)};

static const EggsProperty event_properties[] = {
    {EGGS_PROPERTY(EggsEventSetting, name, TEXT), "Name", "", "What the game is told."},
    {EGGS_PROPERTY(EggsEventSetting, clip, TEXT), "Clip", "",
     "The clip that it is in; the first, if this is empty."},
    {EGGS_PROPERTY(EggsEventSetting, time, FLOAT), "Time", "0", "How far into the clip it comes.",
     .high = 1e9},
};
static const EggsTable event_table = {EGGS_TABLE(EggsEventSetting, event_properties)};

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(EggsImportSettings, scale, FLOAT), "Scale", "0", "Multiplies every length.",
     .high = 1e9},
    {EGGS_PROPERTY(EggsImportSettings, fit_size, FLOAT), "FitSize", "0",
     "Scales the model so that its longest side is this many metres.", .high = 1e9},
    {EGGS_PROPERTY(EggsImportSettings, up, CHOICE), "Up", "inherit",
     "The axis along which the model's top points when it has no settings; it is turned to Y.",
     .choices = "inherit|file|x|-x|z|-z|y|-y"},
    {EGGS_PROPERTY(EggsImportSettings, front, CHOICE), "Front", "inherit",
     "The way that the model faces once it is upright; it is turned to face north, -Z.",
     .choices = "inherit|file|x|-x|z|-z"},
    {EGGS_PROPERTY(EggsImportSettings, root_motion, CHOICE), "RootMotion", "inherit",
     "Whether clips travel over the plane, stay in place, or lose their travel but keep their "
     "sway.",
     .choices = "inherit|keep|remove|sway"},
    {EGGS_PROPERTY(EggsImportSettings, root_node, TEXT), "RootNode", "",
     "The node that carries the root motion, if it is not the highest one that travels."},
    {EGGS_PROPERTY(EggsImportSettings, collision_mesh, TEXT), "CollisionMesh", "",
     "The node or mesh that is for collision, and is not drawn."},
    {EGGS_PROPERTY(EggsImportSettings, frame_rate, FLOAT), "FrameRate", "0",
     "Makes the times of clips and events count frames, at this many a second.", .high = 1e6},
    {EGGS_PROPERTY(EggsImportSettings, clips, LIST), "Clip", "", "A clip cut from a longer one.",
     .table = &clip_table},
    {EGGS_PROPERTY(EggsImportSettings, events, LIST), "Event", "", "A marked time in a clip.",
     .table = &event_table},
};
static const EggsTable settings_table = {EGGS_TABLE(EggsImportSettings, properties), "Import"};

static void keep_warning(void *job, EggsLogLevel level, const EggsError *message) {
    (void)level;
    eggs_import_warn(job, message->file, message->line, "%s", message->cause);
}

/* Swapping leaves each record with things of its own to free. */
#define INHERIT(near, far, member, unset)                                                          \
    do {                                                                                           \
        if (unset) {                                                                               \
            __typeof__((near)->member) kept = (near)->member;                                      \
            (near)->member = (far)->member;                                                        \
            (far)->member = kept;                                                                  \
        }                                                                                          \
    } while (0)

static void inherit(EggsImportSettings *near, EggsImportSettings *far) {
    bool has_no_size = near->scale == 0 && near->fit_size == 0;
    INHERIT(near, far, scale, has_no_size);
    INHERIT(near, far, fit_size, has_no_size);
    INHERIT(near, far, up, near->up == EGGS_AXIS_INHERIT);
    INHERIT(near, far, front, near->front == EGGS_AXIS_INHERIT);
    INHERIT(near, far, root_motion, near->root_motion == EGGS_ROOT_MOTION_INHERIT);
    INHERIT(near, far, root_node, !near->root_node[0]);
    INHERIT(near, far, collision_mesh, !near->collision_mesh[0]);
    INHERIT(near, far, frame_rate, near->frame_rate == 0);
    INHERIT(near, far, clips, near->clips.count == 0);
    INHERIT(near, far, events, near->events.count == 0);
}

static bool inherit_file(EggsDraft *draft, const char *path, EggsImportSettings *settings) {
    if (!eggs_import_depend(draft->job, path)) {
        return true;
    }
    EggsImportSettings far = {0};
    EggsLog *log = eggs_log_create(keep_warning, draft->job);
    bool loaded = eggs_data_load(&settings_table, path, &far, log, draft->error);
    if (loaded) {
        inherit(settings, &far);
    }
    eggs_log_destroy(log);
    eggs_record_free(&settings_table, &far);
    return loaded;
}

static bool is_top(const char *folder) {
    EggsPath project = eggs_path_join(folder, EGGS_PROJECT_FILE);
    return strlen(folder) <= 1 || eggs_file_info(project.text).exists;
}

bool eggs_settings_load(EggsDraft *draft, EggsModelSettings *settings) {
    *settings = (EggsModelSettings){
        .own_path = eggs_arena_format(draft->job->arena, "%s.import", draft->job->source)};
    EggsImportSettings *values = &settings->values;
    eggs_record_init(&settings_table, values);
    if (!inherit_file(draft, settings->own_path, values)) {
        return false;
    }
    settings->own_root_node = values->root_node[0] != '\0';
    settings->own_collision_mesh = values->collision_mesh[0] != '\0';
    settings->own_clips = values->clips.count > 0;
    settings->own_events = values->events.count > 0;
    EggsPath folder = eggs_path_from(draft->job->source);
    do {
        folder = eggs_path_folder(folder.text);
        EggsPath path = eggs_path_join(folder.text, "folder.import");
        if (!inherit_file(draft, path.text, values)) {
            return false;
        }
    } while (!is_top(folder.text));
    return true;
}

void eggs_settings_free(EggsModelSettings *settings) {
    eggs_record_free(&settings_table, &settings->values);
}
