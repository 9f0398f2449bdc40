/* Assimp 5.2.5 keeps only the low 16 bits of Draco's indices. For a larger primitive, Draco's own
 * program, draco_decoder, writes the mesh as binary PLY, and the whole indices are read there. */
#include "core/file.h"
#include "core/process.h"
#include "gltf/gltf.h"

#include <stdlib.h>
#include <unistd.h>

enum { FACE_BYTES = 1 + 3 * sizeof(uint32_t), FACE_TEXTURE_NUMBERS = 6 };

static const size_t most_ply_bytes = (size_t)2 << 30;

static bool run_decoder(EggsGltf *gltf, const char *input, const char *output) {
    const char *const arguments[] = {"draco_decoder", "-i", input, "-o", output, NULL};
    const EggsProcessOptions options = {
        .arguments = arguments, .capture_output = true, .capture_errors = true};
    EggsProcess process;
    if (!eggs_process_start(&process, &options, NULL)) {
        /* The failure is cached, so installing the program has to count as a change. */
        eggs_import_depend(gltf->draft->job, "/usr/bin/draco_decoder");
        return eggs_draft_fail(gltf->draft, EGGS_ERROR_IO,
                               "a Draco primitive of over 65,536 vertices needs the program "
                               "draco_decoder: install the package draco");
    }
    eggs_process_wait(&process, -1);
    bool decoded = process.status == 0;
    eggs_process_free(&process);
    return decoded || eggs_gltf_fail(gltf, "draco_decoder cannot decode its Draco data");
}

static bool decode_to_ply(EggsGltf *gltf, EggsGltfBytes data, EggsBuffer *ply) {
    EggsError *error = gltf->draft->error;
    const char *temporary = getenv("TMPDIR");
    EggsPath folder = eggs_path_join(temporary && *temporary ? temporary : "/tmp", "eggs-XXXXXX");
    if (!mkdtemp(folder.text)) {
        return eggs_file_fail(error, folder.text, "make a folder");
    }
    EggsPath input = eggs_path_join(folder.text, "mesh.drc");
    EggsPath output = eggs_path_join(folder.text, "mesh.ply");
    bool decoded = eggs_file_save_unsynced(input.text, data.bytes, data.size, error) &&
                   run_decoder(gltf, input.text, output.text) &&
                   eggs_file_read(output.text, most_ply_bytes, ply, error);
    unlink(input.text);
    unlink(output.text);
    rmdir(folder.text);
    return decoded;
}

/* A face is a list of its corners, and perhaps one of their texture coordinates. */
static size_t face_size(const char *header, const char *header_end) {
    const char *list = memmem(header, (size_t)(header_end - header), " texcoord\n", 10);
    if (!list) {
        return FACE_BYTES;
    }
    size_t number_size = list[-1] == 'r' ? 1 : 4; /* uchar; or else int or float */
    return FACE_BYTES + 1 + FACE_TEXTURE_NUMBERS * number_size;
}

/* The faces end the file. Their low bits prove that they are the ones that Assimp gave. */
static bool take_indices(const EggsBuffer *ply, EggsDraftMesh *triangles) {
    const char *header_end = strstr(ply->bytes, "\nend_header\n");
    size_t stride = header_end ? face_size(ply->bytes, header_end + 1) : 0;
    size_t count = (size_t)triangles->index_count;
    if (stride == 0 || count / 3 * stride > ply->size) {
        return false;
    }
    const char *faces = ply->bytes + ply->size - count / 3 * stride;
    for (size_t i = 0; i < count; i++) {
        uint32_t index = 0;
        memcpy(&index, faces + i / 3 * stride + 1 + i % 3 * sizeof index, sizeof index);
        if ((index & UINT16_MAX) != triangles->indices[i]) {
            return false;
        }
        triangles->indices[i] = index;
    }
    return true;
}

bool eggs_gltf_widen_draco_indices(EggsGltf *gltf, EggsGltfBytes data, EggsDraftMesh *triangles) {
    EggsBuffer ply = {0};
    bool widened =
        decode_to_ply(gltf, data, &ply) &&
        (take_indices(&ply, triangles) || eggs_gltf_fail(gltf, "its Draco data is damaged"));
    eggs_buffer_free(&ply);
    return widened;
}
