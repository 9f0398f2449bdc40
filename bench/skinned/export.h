/* Godot's runner has no importer, so the peer is given the model as numbers. */
#ifndef BENCH_SKINNED_EXPORT_H
#define BENCH_SKINNED_EXPORT_H

#include "drawing/drawing.h"

/* Adds its nodes, bones and parts, and two of its clips, to a JSON object that has been begun. */
void skinned_export(EggsBuffer *json, const EggsModel *model, const int clips[2]);

#endif
