/* eggs info: what a model cooks to, measured by the engine's own animation code. */
#include "commands.h"
#include "core/number.h"
#include "core/options.h"
#include "core/path.h"
#include "eggs/anim.h"
#include "loose_content.h"

#include <stdio.h>

static void write_number(EggsBuffer *text, const char *before, float value) {
    /* Adding zero turns -0 into 0. */
    EggsNumberText number = eggs_number_float_text(value + 0.0f);
    eggs_buffer_format(text, "%s%s", before, isfinite(value) ? number.text : "null");
}

static void write_point(EggsBuffer *text, const char *before, EggsVec3 point) {
    eggs_buffer_append_text(text, before);
    write_number(text, "[", point.x);
    write_number(text, ", ", point.y);
    write_number(text, ", ", point.z);
    eggs_buffer_append_text(text, "]");
}

static void write_json(EggsBuffer *text, const EggsModel *model, EggsBox3 bounds) {
    eggs_buffer_format(text, "{\"triangles\": %d, ", model->triangle_count);
    write_point(text, "\"bounds\": [", bounds.min);
    write_point(text, ", ", bounds.max);
    eggs_buffer_append_text(text, "], \"clips\": [");
    for (int i = 0; i < model->clip_count; i++) {
        eggs_buffer_append_text(text, i > 0 ? ", {\"name\": " : "{\"name\": ");
        eggs_buffer_append_json(text, model->clips[i].name);
        write_number(text, ", \"seconds\": ", model->clips[i].seconds);
        eggs_buffer_append_text(text, "}");
    }
    eggs_buffer_append_text(text, "]}\n");
}

static void write_materials(EggsBuffer *text, const EggsContent *content, const EggsModel *model) {
    static const char *const roles[] = {"colour", "normal", "specular", "glow"};
    eggs_buffer_format(text, "Materials: %d\n", model->material_count);
    for (int i = 0; i < model->material_count; i++) {
        const EggsMaterial *material = &model->materials[i];
        const EggsAsset maps[] = {material->color_map, material->normal_map, material->specular_map,
                                  material->glow_map};
        eggs_buffer_format(text, "  '%s'", material->name);
        for (int role = 0; role < EGGS_COUNT(maps); role++) {
            const EggsImage *image = eggs_image_get(content, maps[role]);
            if (image) {
                eggs_buffer_format(text, ", %s map %dx%d", roles[role], image->width,
                                   image->height);
            }
        }
        eggs_buffer_append_text(text, "\n");
    }
}

static void write_parts(EggsBuffer *text, const EggsModel *model) {
    eggs_buffer_format(text, "Parts: %d\n", model->part_count);
    for (int i = 0; i < model->part_count; i++) {
        const EggsModelPart *part = &model->parts[i];
        const EggsMesh *mesh = &model->meshes[part->mesh];
        eggs_buffer_format(text, "  '%s', %d vertices, triangles", model->nodes[part->node].name,
                           mesh->vertex_count);
        for (int level = 0; level < mesh->detail_count; level++) {
            eggs_buffer_format(text, "%s%d", level > 0 ? "/" : " ",
                               mesh->details[level].index_count / 3);
        }
        if (mesh->skin) {
            eggs_buffer_format(text, ", %d bones", part->bone_count);
        }
        if (mesh->morph_count > 0) {
            eggs_buffer_format(text, ", %d morphs", mesh->morph_count);
        }
        eggs_buffer_append_text(text, "\n");
    }
}

static void write_clips(EggsBuffer *text, const EggsModel *model) {
    eggs_buffer_format(text, "Clips: %d\n", model->clip_count);
    for (int i = 0; i < model->clip_count; i++) {
        const EggsClip *clip = &model->clips[i];
        eggs_buffer_format(text, "  %d '%s'", i, clip->name);
        write_number(text, ", seconds ", clip->seconds);
        for (int event = 0; event < clip->event_count; event++) {
            eggs_buffer_format(text, ", '%s'", clip->events[event].name);
            write_number(text, " at ", clip->events[event].time);
        }
        eggs_buffer_append_text(text, "\n");
    }
}

static void write_nodes(EggsBuffer *text, const EggsModel *model) {
    eggs_buffer_append_text(text, "Named nodes:");
    for (int i = 0; i < model->node_count; i++) {
        if (model->nodes[i].name[0]) {
            eggs_buffer_format(text, " '%s'", model->nodes[i].name);
        }
    }
    eggs_buffer_append_text(text, "\n");
}

static void write_summary(EggsBuffer *text, const EggsContent *content, const EggsModel *model,
                          EggsBox3 bounds) {
    eggs_buffer_format(text, "Triangles: %d\n", model->triangle_count);
    if (model->collision_triangle_count > 0) {
        eggs_buffer_format(text, "Collision triangles: %d\n", model->collision_triangle_count);
    }
    write_point(text, "Bounds: ", bounds.min);
    write_point(text, " to ", bounds.max);
    write_point(text, "\nSize in metres: ", eggs_vec3_sub(bounds.max, bounds.min));
    eggs_buffer_append_text(text, "\n");
    write_parts(text, model);
    write_materials(text, content, model);
    write_clips(text, model);
    write_nodes(text, model);
}

static bool describe(EggsContent *content, const char *file, int clip, float time, bool json,
                     EggsError *error) {
    EggsPath folder = eggs_path_absolute(".");
    EggsPath path = eggs_path_join(folder.text, file);
    const EggsModel *model =
        eggs_model_get(content, eggs_model_load(content, path.text, NULL, error));
    if (!model) {
        return false;
    }
    if (clip >= model->clip_count) {
        return eggs_error_set(error, EGGS_ERROR_NOT_FOUND, file, 0,
                              "there is no clip %d: it has %d, counted from 0", clip,
                              model->clip_count);
    }
    EggsPose *pose = eggs_pose_create(model);
    eggs_pose_sample(pose, model, clip, time);
    eggs_pose_finish(pose, model);
    EggsBox3 bounds = eggs_pose_exact_bounds(pose, model);
    eggs_pose_destroy(pose);
    EggsBuffer text = {0};
    if (json) {
        write_json(&text, model, bounds);
    } else {
        write_summary(&text, content, model, bounds);
    }
    fputs(text.bytes, stdout);
    eggs_buffer_free(&text);
    return true;
}

int info_command(int count, char **arguments) {
    const char *file = NULL;
    bool json = false;
    int clip = EGGS_CLIP_REST;
    float time = 0;
    EggsOption options[] = {
        {"--json", EGGS_OPTION_SWITCH, &json, NULL,
         "print the triangles, bounds and clips as JSON"},
        {"--clip", EGGS_OPTION_INT, &clip, "INDEX", "measure it posed by this clip", 0, INT32_MAX},
        {"--time", EGGS_OPTION_FLOAT, &time, "SECONDS", "so far into that clip", 0, 1e30},
    };
    EggsCommandLine line = {.program = "eggs info",
                            .usage = "MODEL [OPTIONS]",
                            .summary = "Describes a model as the engine sees it.",
                            .options = options,
                            .option_count = EGGS_COUNT(options),
                            .operands = &file,
                            .least_operands = 1,
                            .most_operands = 1};
    int status = EGGS_EXIT_SUCCESS;
    if (!eggs_options_handle(&line, count, arguments, &status)) {
        return status;
    }
    if (options[2].given && !options[1].given) {
        return eggs_options_refuse(&line, "--time needs --clip");
    }
    EggsError error;
    EggsContent *content = eggs_content_for_path(file, NULL, &error);
    if (!content || !describe(content, file, clip, time, json, &error)) {
        eggs_log_report(NULL, EGGS_LOG_ERROR, &error);
        status = EGGS_EXIT_FAILURE;
    }
    eggs_content_destroy(content);
    return status;
}
