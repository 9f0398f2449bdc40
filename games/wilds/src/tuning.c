/* The values are in the file. The defaults here are only the least that each may be. */
#include "tuning.h"

#include <string.h>

static const EggsProperty hero_properties[] = {
    {EGGS_PROPERTY(HeroTuning, radius, FLOAT), "Radius", "0.1", "Metres.", 0.1, 1},
    {EGGS_PROPERTY(HeroTuning, health, FLOAT), "Health", "1", "At the start, and at most.", 1, 1e6},
    {EGGS_PROPERTY(HeroTuning, speed, FLOAT), "Speed", "0.1", "Metres a second.", 0.1, 12},
    {EGGS_PROPERTY(HeroTuning, acceleration, FLOAT), "Acceleration", "1",
     "Speed gained in a second.", 1, 1000},
    {EGGS_PROPERTY(HeroTuning, turn_rate, ANGLE), "TurnRate", "1", "Degrees a second.", 1, 7200},
    {EGGS_PROPERTY(HeroTuning, fighting_pace, FLOAT), "FightingPace", "0",
     "The share of her speed as she attacks.", 0, 1},
    {EGGS_PROPERTY(HeroTuning, wading_pace, FLOAT), "WadingPace", "0.1", "And in water.", 0.1, 1},
    {EGGS_PROPERTY(HeroTuning, grace_seconds, FLOAT), "GraceSeconds", "0",
     "Of safety after a wound.", 0, 10},
    {EGGS_PROPERTY(HeroTuning, mending, FLOAT), "Mending", "0", "Health regained in a second.", 0,
     1e6},
    {EGGS_PROPERTY(HeroTuning, mending_delay, FLOAT), "MendingDelay", "0", "Seconds after a wound.",
     0, 600},
};
static const EggsTable hero_table = {EGGS_TABLE(HeroTuning, hero_properties)};

static const EggsProperty sword_properties[] = {
    {EGGS_PROPERTY(SwordTuning, damage, FLOAT), "Damage", "0", "Of one cut.", 0, 1e6},
    {EGGS_PROPERTY(SwordTuning, reach, FLOAT), "Reach", "0.1", "Metres to a creature's edge.", 0.1,
     10},
    {EGGS_PROPERTY(SwordTuning, arc, ANGLE), "Arc", "1", "The whole width of a cut.", 1, 360},
    {EGGS_PROPERTY(SwordTuning, seconds, FLOAT), "Seconds", "0.1", "From one cut to the next.", 0.1,
     10},
    {EGGS_PROPERTY(SwordTuning, shove, FLOAT), "Shove", "0", "The speed that a cut gives 50 kg.", 0,
     12},
};
static const EggsTable sword_table = {EGGS_TABLE(SwordTuning, sword_properties)};

static const EggsProperty fire_properties[] = {
    {EGGS_PROPERTY(FireTuning, damage, FLOAT), "Damage", "0", "To all in the blast.", 0, 1e6},
    {EGGS_PROPERTY(FireTuning, blast_radius, FLOAT), "BlastRadius", "0.1", "Metres.", 0.1, 20},
    {EGGS_PROPERTY(FireTuning, speed, FLOAT), "Speed", "1", "Metres a second.", 1, 60},
    {EGGS_PROPERTY(FireTuning, range, FLOAT), "Range", "1", "Metres.", 1, 100},
    {EGGS_PROPERTY(FireTuning, seconds, FLOAT), "Seconds", "0.1", "From one spell to the next.",
     0.1, 10},
    {EGGS_PROPERTY(FireTuning, cost, FLOAT), "Cost", "0", "The share of her fire that it takes.", 0,
     1},
    {EGGS_PROPERTY(FireTuning, refill, FLOAT), "Refill", "0.001", "The share regained in a second.",
     0.001, 10},
    {EGGS_PROPERTY(FireTuning, shove, FLOAT), "Shove", "0", "The speed that a blast gives 50 kg.",
     0, 12},
};
static const EggsTable fire_table = {EGGS_TABLE(FireTuning, fire_properties)};

static const EggsProperty shrine_properties[] = {
    {EGGS_PROPERTY(ShrineTuning, radius, FLOAT), "Radius", "3", "Within which she feeds its flame.",
     3, 30},
    {EGGS_PROPERTY(ShrineTuning, seconds, FLOAT), "Seconds", "1", "That she must stay there.", 1,
     600},
    {EGGS_PROPERTY(ShrineTuning, waves, INT), "Waves", "0", "Signals sent in that time.", 0, 20},
    {EGGS_PROPERTY(ShrineTuning, weather_seconds, FLOAT), "WeatherSeconds", "0",
     "For any change of weather.", 0, 600},
};
static const EggsTable shrine_table = {EGGS_TABLE(ShrineTuning, shrine_properties)};

static const EggsProperty camera_properties[] = {
    {EGGS_PROPERTY(CameraTuning, offset, VEC3), "Offset", "0 1 1", "From the hero.", -100, 100},
    {EGGS_PROPERTY(CameraTuning, field_of_view, ANGLE), "FieldOfView", "10", "From bottom to top.",
     10, 120},
};
static const EggsTable camera_table = {EGGS_TABLE(CameraTuning, camera_properties)};

static const EggsProperty kind_properties[] = {
    {EGGS_PROPERTY(KindTuning, name, TEXT), "Name", "", "What a spawn area's Kind says."},
    {EGGS_PROPERTY(KindTuning, model, ASSET), "Model", "", "With idle, walk, run, attack and die.",
     .asset = "model"},
    {EGGS_PROPERTY(KindTuning, behavior, TEXT), "Behavior", "", "Its state machine."},
    {EGGS_PROPERTY(KindTuning, voice, TEXT), "Voice", "", "The cue of its attack."},
    {EGGS_PROPERTY(KindTuning, scale, FLOAT), "Scale", "0.1", "Of the model.", 0.1, 10},
    {EGGS_PROPERTY(KindTuning, radius, FLOAT), "Radius", "0.1", "Metres.", 0.1, 2},
    {EGGS_PROPERTY(KindTuning, mass, FLOAT), "Mass", "1", "Kilograms.", 1, 10000},
    {EGGS_PROPERTY(KindTuning, health, FLOAT), "Health", "1", "At the start.", 1, 1e6},
    {EGGS_PROPERTY(KindTuning, damage, FLOAT), "Damage", "0", "Of one blow.", 0, 1e6},
    {EGGS_PROPERTY(KindTuning, reach, FLOAT), "Reach", "0.1", "Of a blow, between centres.", 0.1,
     10},
    {EGGS_PROPERTY(KindTuning, wind_up, FLOAT), "WindUp", "0.1", "Seconds of warning before it.",
     0.1, 10},
    {EGGS_PROPERTY(KindTuning, walk_speed, FLOAT), "WalkSpeed", "0.1",
     "That its walk clip matches.", 0.1, 100},
    {EGGS_PROPERTY(KindTuning, run_speed, FLOAT), "RunSpeed", "0.1", "And its run clip.", 0.1, 100},
    {EGGS_PROPERTY(KindTuning, heart_chance, FLOAT), "HeartChance", "0", "That it leaves a heart.",
     0, 1},
};
static const EggsTable kind_table = {EGGS_TABLE(KindTuning, kind_properties)};

static const EggsProperty tuning_properties[] = {
    {EGGS_PROPERTY(Tuning, map, ASSET), "Map", "", "The scene that is played.", .asset = "scene"},
    {EGGS_PROPERTY(Tuning, heart_health, FLOAT), "HeartHealth", "0", "What a heart heals.", 0, 1e6},
    {EGGS_PROPERTY(Tuning, hero, RECORD), "Hero", .table = &hero_table},
    {EGGS_PROPERTY(Tuning, sword, RECORD), "Sword", .table = &sword_table},
    {EGGS_PROPERTY(Tuning, fire, RECORD), "Fire", .table = &fire_table},
    {EGGS_PROPERTY(Tuning, shrines, RECORD), "Shrines", .table = &shrine_table},
    {EGGS_PROPERTY(Tuning, camera, RECORD), "Camera", .table = &camera_table},
    {EGGS_PROPERTY(Tuning, kinds, LIST), "Creature", .table = &kind_table},
};
static const EggsTable tuning_table = {EGGS_TABLE(Tuning, tuning_properties), "Tuning"};

bool tuning_load(Tuning *tuning, const EggsContent *content, EggsError *error) {
    if (!eggs_content_load_data(content, TUNING_FILE, &tuning_table, tuning, error)) {
        return false;
    }
    return tuning->kinds.count <= MOST_KINDS ||
           eggs_error_set(error, EGGS_ERROR_VALUE, TUNING_FILE, 0,
                          "there may be %d Creature elements at most", MOST_KINDS);
}

void tuning_free(Tuning *tuning) {
    eggs_record_free(&tuning_table, tuning);
}

int tuning_find_kind(const Tuning *tuning, const char *name) {
    for (int kind = 0; kind < tuning->kinds.count; kind++) {
        if (strcmp(tuning->kinds.items[kind].name, name) == 0) {
            return kind;
        }
    }
    return -1;
}
