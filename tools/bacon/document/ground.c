#include "document/ground.h"

#include "content/kind.h"
#include "document/mirror.h"
#include "nodes/outdoors/outdoors.h"

typedef struct Held {
    EggsContent *content;
    EggsAsset asset;
} Held;

Ground ground_of(const Document *document, EggsActor actor) {
    const EggsStage *stage = document->mirror->stage;
    return (Ground){actor, eggs_actor_terrain_asset(stage, actor), eggs_actor_terrain(stage, actor),
                    eggs_actor_position(stage, actor)};
}

static EggsActors terrains_of(const Document *document) {
    const EggsOutdoors *outdoors = eggs_stage_find_outdoors(document->mirror->stage);
    return outdoors ? outdoors->terrains : (EggsActors){0};
}

Ground ground_on_ray(const Document *document, EggsRay ray, EggsVec3 *hit) {
    EggsActors terrains = terrains_of(document);
    Ground nearest = {0};
    float least = INFINITY;
    for (int i = 0; i < terrains.count; i++) {
        Ground ground = ground_of(document, terrains.items[i]);
        EggsRay local = {eggs_vec3_sub(ray.origin, ground.position), ray.direction};
        float distance = INFINITY;
        if (ground.terrain && eggs_ray_hits_heightfield(local, ground.terrain->field, &distance) &&
            distance < least) {
            least = distance;
            nearest = ground;
            *hit = eggs_ray_point(ray, distance);
        }
    }
    return nearest;
}

EggsBox3 ground_bounds(const Document *document, const EggsNode *top) {
    EggsBox3 all = eggs_box3_empty();
    for (const EggsNode *node = top; node; node = eggs_node_walk(node, top)) {
        Ground ground = ground_of(document, mirror_actor(document->mirror, node));
        if (ground.terrain) {
            EggsBox3 box = eggs_heightfield_bounds(ground.terrain->field);
            all = eggs_box3_union(
                all, eggs_box3_transform(box, eggs_mat4_from_heading(ground.position, 0, 1)));
        }
    }
    return all;
}

/* One that has not changed gives no bytes, and so its file is left alone. */
static void write_held(const void *data, EggsBuffer *bytes) {
    const Held *held = data;
    const EggsTerrain *terrain = eggs_terrain_get(held->content, held->asset);
    if (terrain->unsaved) {
        eggs_terrain_encode(terrain, bytes);
    }
}

static void note_saved(void *data) {
    const Held *held = data;
    eggs_terrain_get(held->content, held->asset)->unsaved = false;
}

static void release_held(void *data) {
    Held *held = data;
    eggs_asset_release(held->content, held->asset);
    eggs_free(held);
}

static void hold(Attachment *attachment, EggsContent *content, EggsAsset asset) {
    const Held held = {content, eggs_asset_retain(content, asset)};
    attachment->data = eggs_copy(&held, 1, sizeof held);
    attachment->write = write_held;
    attachment->saved = note_saved;
    attachment->destroy = release_held;
}

void ground_attach(Document *document, EggsAsset asset) {
    EggsContent *content = document->workspace->content;
    Attachment *attachment = document_attachment(document, eggs_asset_path(content, asset));
    if (!attachment->data) {
        hold(attachment, content, asset);
    }
}

static bool take_recovered(EggsContent *content, Attachment *attachment, EggsError *error) {
    EggsTerrain *terrain = eggs_terrain_decode(attachment->recovered.bytes,
                                               attachment->recovered.size, attachment->path, error);
    if (!terrain) {
        return false;
    }
    /* If its file does not load, the bytes stay as they are, and saving brings the file back. */
    EggsAsset asset = eggs_terrain_load(content, attachment->path, NULL, NULL);
    if (!asset.generation) {
        eggs_terrain_free(terrain);
        return true;
    }
    terrain->unsaved = true;
    eggs_terrain_replace(content, asset, terrain);
    hold(attachment, content, asset);
    eggs_asset_release(content, asset);
    eggs_buffer_free(&attachment->recovered);
    return true;
}

bool ground_take_recovered(Document *document, EggsError *error) {
    for (int i = 0; i < document->attachments.count; i++) {
        Attachment *attachment = &document->attachments.items[i];
        const char *kind = eggs_asset_kind_of(attachment->path);
        if (attachment->recovered.size > 0 && kind && strcmp(kind, "terrain") == 0 &&
            !take_recovered(document->workspace->content, attachment, error)) {
            return false;
        }
    }
    return true;
}
