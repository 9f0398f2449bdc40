/* What the benchmarks that draw in 3D share: a headless renderer, and their Godot peer. */
#ifndef BENCH_DRAWING_DRAWING_H
#define BENCH_DRAWING_DRAWING_H

#include "bench.h"
#include "core/path.h"
#include "eggs/eggs.h"
#include "platform/headless.h"

enum { DRAWING_WIDTH = 1280, DRAWING_HEIGHT = 720 };

/* Its arguments are a script of bench/peers/godot, a workload, a count of frames and, if wanted, a
 * file for its last picture. */
#define DRAWING_PEER "eggs-peer-godot"

typedef struct Drawing {
    EggsHeadlessGl *gl;
    EggsGpu *gpu;
    EggsContent *content;
    EggsRenderer *renderer;
    EggsDrawList *list;
    uint8_t *pixels;
    EggsPath workload; /* the file that describes the work to the peer, once it is written */
} Drawing;

/* Medium quality, with no filter on edges. Close it even if this fails the benchmark. */
bool drawing_open(Drawing *drawing, Bench *bench);
void drawing_close(Drawing *drawing);

/* Reads the output into `pixels`, saves it if `path` is not NULL, and returns its mean, of 255. */
double drawing_read(Drawing *drawing, Bench *bench, const char *path);

/* Numbers as a JSON array, followed by a comma. */
void drawing_append_numbers(EggsBuffer *json, const float *numbers, int count);

/* Adds the size and the view to a JSON object that `json` has begun, ends it, writes it to
 * `workload`, and frees `json`. */
void drawing_write_workload(Drawing *drawing, Bench *bench, EggsBuffer *json, const EggsView *view);

/* "Godot 3.2.3", from what the peer printed. */
const char *drawing_peer_name(const BenchSide *peer, char *name, size_t capacity);

#endif
