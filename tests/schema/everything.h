/* A record with a property of every kind, for tests and fuzzers. */
#ifndef TESTS_SCHEMA_EVERYTHING_H
#define TESTS_SCHEMA_EVERYTHING_H

#include "eggs/schema.h"

typedef struct Part {
    const char *label;
    int count;
    EGGS_LIST(EggsVec2) points;
} Part;

typedef struct Everything {
    bool on;
    int lives;
    uint64_t seed;
    float speed;
    float turn;
    EggsVec2 size;
    EggsVec3 place;
    EggsVec4 margins;
    EggsQuat facing;
    EggsColor tint;
    int quality;
    const char *title;
    const char *model;
    const char *target;
    Part main;
    EGGS_LIST(Part) parts;
    int undescribed;
} Everything;

static const EggsProperty part_properties[] = {
    {EGGS_PROPERTY(Part, label, TEXT), "Label", "part"},
    {EGGS_PROPERTY(Part, count, INT), "Count", "1"},
    {EGGS_PROPERTY(Part, points, LIST), "Point", .table = &eggs_point_table},
};
static const EggsTable part_table = {EGGS_TABLE(Part, part_properties)};

static const EggsProperty everything_properties[] = {
    {EGGS_PROPERTY(Everything, on, BOOL), "On", "true"},
    {EGGS_PROPERTY(Everything, lives, INT), "Lives", "3", .low = 1, .high = 9},
    {EGGS_PROPERTY(Everything, seed, SEED), "Seed"},
    {EGGS_PROPERTY(Everything, speed, FLOAT), "Speed", "2.5"},
    {EGGS_PROPERTY(Everything, turn, ANGLE), "Turn", "90"},
    {EGGS_PROPERTY(Everything, size, VEC2), "Size", "1 1"},
    {EGGS_PROPERTY(Everything, place, VEC3), "Place"},
    {EGGS_PROPERTY(Everything, margins, VEC4), "Margins"},
    {EGGS_PROPERTY(Everything, facing, ROTATION), "Facing"},
    {EGGS_PROPERTY(Everything, tint, COLOR), "Tint", "1 1 1"},
    {EGGS_PROPERTY(Everything, quality, CHOICE), "Quality", "medium", .choices = "low|medium|high"},
    {EGGS_PROPERTY(Everything, title, TEXT), "Title", "Untitled"},
    {EGGS_PROPERTY(Everything, model, ASSET), "Model", .asset = "model"},
    {EGGS_PROPERTY(Everything, target, NODE), "Target"},
    {EGGS_PROPERTY(Everything, main, RECORD), "Main", .table = &part_table},
    {EGGS_PROPERTY(Everything, parts, LIST), "Part", .table = &part_table},
};
static const EggsTable everything_table = {EGGS_TABLE(Everything, everything_properties),
                                           "Everything"};

#endif
