/* The values are in the file. The defaults here are only the least that each may be. */
#include "tuning.h"

static const EggsProperty level_properties[] = {
    {EGGS_PROPERTY(LevelTuning, count, INT), "Count", "1", "How many levels the campaign has.", 1,
     100},
    {EGGS_PROPERTY(LevelTuning, tiles, INT), "Tiles", "2", "The average size of the first level.",
     2, 1000},
    {EGGS_PROPERTY(LevelTuning, deviation, INT), "Deviation", "0",
     "How far a level's size may stray.", 0, 1000},
    {EGGS_PROPERTY(LevelTuning, growth, FLOAT), "Growth", "0",
     "The share by which each level is larger.", 0, 10},
    {EGGS_PROPERTY(LevelTuning, points, INT), "Points", "2",
     "Points of interest, with the start and the exit.", 2, 100},
    {EGGS_PROPERTY(LevelTuning, bushiness, FLOAT), "Bushiness", "0",
     "How readily corridors branch.", 0, 1},
    {EGGS_PROPERTY(LevelTuning, exit_radius, FLOAT), "ExitRadius", "0.1",
     "How near to the lift wins.", 0.1, 10},
};
static const EggsTable level_table = {EGGS_TABLE(LevelTuning, level_properties)};

static const EggsProperty scooter_properties[] = {
    {EGGS_PROPERTY(ScooterTuning, radius, FLOAT), "Radius", "0.1", "Metres.", 0.1, 2},
    {EGGS_PROPERTY(ScooterTuning, mass, FLOAT), "Mass", "1", "Kilograms.", 1, 10000},
    {EGGS_PROPERTY(ScooterTuning, health, FLOAT), "Health", "1", "At the start, and at most.", 1,
     1e6},
    {EGGS_PROPERTY(ScooterTuning, top_speed, FLOAT), "TopSpeed", "0.1", "Metres a second.", 0.1,
     100},
    {EGGS_PROPERTY(ScooterTuning, reverse_speed, FLOAT), "ReverseSpeed", "0.1", "Metres a second.",
     0.1, 100},
    {EGGS_PROPERTY(ScooterTuning, acceleration, FLOAT), "Acceleration", "0.1",
     "Speed gained in a second.", 0.1, 1000},
    {EGGS_PROPERTY(ScooterTuning, coasting, FLOAT), "Coasting", "0.1",
     "Speed lost in a second with no key held.", 0.1, 1000},
    {EGGS_PROPERTY(ScooterTuning, turn_rate, ANGLE), "TurnRate", "1", "Degrees a second.", 1, 3600},
    {EGGS_PROPERTY(ScooterTuning, turn_seconds, FLOAT), "TurnSeconds", "0.01",
     "To reach that rate, so that a tap aims finely.", 0.01, 5},
};
static const EggsTable scooter_table = {EGGS_TABLE(ScooterTuning, scooter_properties)};

static const EggsProperty pistol_properties[] = {
    {EGGS_PROPERTY(PistolTuning, damage, FLOAT), "Damage", "0", "Of one shot.", 0, 1e6},
    {EGGS_PROPERTY(PistolTuning, range, FLOAT), "Range", "1", "Metres.", 1, 100},
    {EGGS_PROPERTY(PistolTuning, interval, FLOAT), "Interval", "0", "Seconds between shots.", 0,
     60},
    {EGGS_PROPERTY(PistolTuning, clip, INT), "Clip", "1", "Rounds.", 1, 1000},
    {EGGS_PROPERTY(PistolTuning, reserve, INT), "Reserve", "0", "Spare rounds at the start.", 0,
     100000},
    {EGGS_PROPERTY(PistolTuning, most_reserve, INT), "MostReserve", "1",
     "Spare rounds that a monkey can carry.", 1, 100000},
    {EGGS_PROPERTY(PistolTuning, reload_seconds, FLOAT), "ReloadSeconds", "0.01",
     "To change a clip.", 0.01, 60},
    {EGGS_PROPERTY(PistolTuning, aim_assist, ANGLE), "AimAssist", "0",
     "How far a shot bends toward a bear.", 0, 90},
    {EGGS_PROPERTY(PistolTuning, shove, FLOAT), "Shove", "0", "The speed that a hit gives.", 0, 50},
};
static const EggsTable pistol_table = {EGGS_TABLE(PistolTuning, pistol_properties)};

static const EggsProperty bear_properties[] = {
    {EGGS_PROPERTY(BearTuning, radius, FLOAT), "Radius", "0.1", "Metres.", 0.1, 2},
    {EGGS_PROPERTY(BearTuning, mass, FLOAT), "Mass", "1", "Kilograms.", 1, 10000},
    {EGGS_PROPERTY(BearTuning, health, FLOAT), "Health", "1", "When it appears.", 1, 1e6},
    {EGGS_PROPERTY(BearTuning, roam_speed, FLOAT), "RoamSpeed", "0", "Metres a second.", 0, 50},
    {EGGS_PROPERTY(BearTuning, chase_speed, FLOAT), "ChaseSpeed", "0", "Metres a second.", 0, 50},
    {EGGS_PROPERTY(BearTuning, turn_rate, ANGLE), "TurnRate", "1", "Degrees a second.", 1, 3600},
    {EGGS_PROPERTY(BearTuning, sight, FLOAT), "Sight", "0", "How far it sees a monkey.", 0, 100},
    {EGGS_PROPERTY(BearTuning, hearing, FLOAT), "Hearing", "0",
     "The walk over which it hears a shot.", 0, 1000},
    {EGGS_PROPERTY(BearTuning, patience, FLOAT), "Patience", "0",
     "Seconds of roaming before it hunts by smell.", 0, 1e6},
    {EGGS_PROPERTY(BearTuning, reach, FLOAT), "Reach", "0", "The gap over which it bites.", 0, 10},
    {EGGS_PROPERTY(BearTuning, bite_damage, FLOAT), "BiteDamage", "0", "Of one bite.", 0, 1e6},
    {EGGS_PROPERTY(BearTuning, bite_seconds, FLOAT), "BiteSeconds", "0.01",
     "From the lunge to the bite.", 0.01, 10},
    {EGGS_PROPERTY(BearTuning, bite_interval, FLOAT), "BiteInterval", "0.01",
     "Seconds from one lunge to the next.", 0.01, 60},
    {EGGS_PROPERTY(BearTuning, most_in_tile, INT), "MostInTile", "0",
     "That one tile spawns while it is awake.", 0, 100},
    {EGGS_PROPERTY(BearTuning, spawn_interval, FLOAT), "SpawnInterval", "0.1",
     "Seconds between tries to spawn one more.", 0.1, 3600},
    {EGGS_PROPERTY(BearTuning, spawn_distance, FLOAT), "SpawnDistance", "0",
     "None appears nearer to a monkey.", 0, 100},
};
static const EggsTable bear_table = {EGGS_TABLE(BearTuning, bear_properties)};

static const EggsProperty item_properties[] = {
    {EGGS_PROPERTY(ItemTuning, health, FLOAT), "Health", "0", "What a first-aid kit gives.", 0,
     1e6},
    {EGGS_PROPERTY(ItemTuning, ammunition, INT), "Ammunition", "0", "The rounds in a box.", 0,
     100000},
    {EGGS_PROPERTY(ItemTuning, radius, FLOAT), "Radius", "0.1", "How near takes it.", 0.1, 10},
    {EGGS_PROPERTY(ItemTuning, return_seconds, FLOAT), "ReturnSeconds", "0.1",
     "Until a taken item is back.", 0.1, 1e6},
    {EGGS_PROPERTY(ItemTuning, health_chance, FLOAT), "HealthChance", "0",
     "That a Random point has health.", 0, 1},
    {EGGS_PROPERTY(ItemTuning, ammunition_chance, FLOAT), "AmmunitionChance", "0",
     "That it has ammunition instead.", 0, 1},
    {EGGS_PROPERTY(ItemTuning, drop_chance, FLOAT), "DropChance", "0",
     "That a bear leaves ammunition.", 0, 1},
};
static const EggsTable item_table = {EGGS_TABLE(ItemTuning, item_properties)};

static const EggsProperty camera_properties[] = {
    {EGGS_PROPERTY(CameraTuning, height, FLOAT), "Height", "1", "Metres above the monkey.", 1, 200},
    {EGGS_PROPERTY(CameraTuning, distance, FLOAT), "Distance", "0", "Metres south of it.", 0, 200},
    {EGGS_PROPERTY(CameraTuning, lead, FLOAT), "Lead", "0",
     "How far ahead of the scooter it looks.", 0, 20},
    {EGGS_PROPERTY(CameraTuning, field_of_view, ANGLE), "FieldOfView", "10", "From bottom to top.",
     10, 120},
};
static const EggsTable camera_table = {EGGS_TABLE(CameraTuning, camera_properties)};

static const EggsProperty difficulty_properties[] = {
    {EGGS_PROPERTY(DifficultyTuning, size, FLOAT), "Size", "0.1", "Scales a level's tiles.", 0.1,
     10},
    {EGGS_PROPERTY(DifficultyTuning, bears, FLOAT), "Bears", "0", "Scales the chance of each bear.",
     0, 10},
    {EGGS_PROPERTY(DifficultyTuning, bear_health, FLOAT), "BearHealth", "0.01",
     "Scales a bear's health.", 0.01, 100},
    {EGGS_PROPERTY(DifficultyTuning, bear_speed, FLOAT), "BearSpeed", "0", "Scales its chase.", 0,
     4},
    {EGGS_PROPERTY(DifficultyTuning, damage, FLOAT), "Damage", "0", "Scales its bite.", 0, 100},
};
static const EggsTable difficulty_table = {EGGS_TABLE(DifficultyTuning, difficulty_properties)};

static const EggsProperty tuning_properties[] = {
    {EGGS_PROPERTY(Tuning, tileset, ASSET), "Tileset", "", "What levels are made of.",
     .asset = "scene"},
    {EGGS_PROPERTY(Tuning, levels, RECORD), "Levels", .table = &level_table},
    {EGGS_PROPERTY(Tuning, scooter, RECORD), "Scooter", .table = &scooter_table},
    {EGGS_PROPERTY(Tuning, pistol, RECORD), "Pistol", .table = &pistol_table},
    {EGGS_PROPERTY(Tuning, bears, RECORD), "Bears", .table = &bear_table},
    {EGGS_PROPERTY(Tuning, items, RECORD), "Items", .table = &item_table},
    {EGGS_PROPERTY(Tuning, camera, RECORD), "Camera", .table = &camera_table},
    {EGGS_PROPERTY(Tuning, difficulties, LIST), "Difficulty", .table = &difficulty_table},
};
static const EggsTable tuning_table = {EGGS_TABLE(Tuning, tuning_properties), "Tuning"};

bool tuning_load(Tuning *tuning, const EggsContent *content, EggsLog *log, EggsError *error) {
    char path[EGGS_PATH_MAX];
    if (!eggs_content_resolve(content, "tuning.xml", NULL, path, error) ||
        !eggs_data_load(&tuning_table, path, tuning, log, error)) {
        return false;
    }
    return tuning->difficulties.count == DIFFICULTY_COUNT ||
           eggs_error_set(error, EGGS_ERROR_VALUE, path, 0,
                          "there must be three Difficulty elements: easy, normal and hard");
}

void tuning_free(Tuning *tuning) {
    eggs_record_free(&tuning_table, tuning);
}
