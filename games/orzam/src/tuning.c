/* The values are in the file. A number's default here is only the least that it may be. */
#include "tuning.h"

#include <string.h>

#define NUMBER(type, member, kind, name, least, most, help)                                        \
    { EGGS_PROPERTY(type, member, kind), name, #least, help, least, most }

static const EggsProperty layout_properties[] = {
    NUMBER(LayoutTuning, tiles, INT, "Tiles", 3, 1000,
           "The average size of a level, before scaling."),
    NUMBER(LayoutTuning, deviation, INT, "Deviation", 0, 1000, "How far its size may stray."),
    NUMBER(LayoutTuning, points, INT, "Points", 3, 100,
           "Points of interest, with the start and both exits."),
    NUMBER(LayoutTuning, bushiness, FLOAT, "Bushiness", 0, 1, "How readily corridors branch."),
    NUMBER(LayoutTuning, size_per_player, FLOAT, "SizePerPlayer", 0, 1,
           "The share that each further player adds."),
    NUMBER(LayoutTuning, exit_radius, FLOAT, "ExitRadius", 0.1, 10, "How near to the lift wins."),
    NUMBER(LayoutTuning, dish_near, FLOAT, "DishNear", 0, 1000,
           "Within this, the dish points at the true lift."),
    NUMBER(LayoutTuning, dish_far, FLOAT, "DishFar", 1, 1000,
           "This much farther off, it points between the two."),
    NUMBER(LayoutTuning, dish_wobble, ANGLE, "DishWobble", 0, 180, "How far it then swings."),
};
static const EggsTable layout_table = {EGGS_TABLE(LayoutTuning, layout_properties)};

static const EggsProperty level_properties[] = {
    {EGGS_PROPERTY(LevelTuning, title, TEXT), "Title", "", "Heads the briefing."},
    {EGGS_PROPERTY(LevelTuning, story, TEXT), "Story", "", "Is told there."},
    {EGGS_PROPERTY(LevelTuning, tileset, ASSET), "Tileset", "", "What the level is made of.",
     .asset = "scene"},
    NUMBER(LevelTuning, size, FLOAT, "Size", 0.1, 10, "Scales its tiles."),
    NUMBER(LevelTuning, bears, FLOAT, "Bears", 0, 10, "Scales the likelihood of bears."),
    NUMBER(LevelTuning, cannons, FLOAT, "Cannons", 0, 10, "Scales that of cannons and big bears."),
    NUMBER(LevelTuning, doors, INT, "Doors", 0, 16, "Sliding doors."),
    NUMBER(LevelTuning, locks, INT, "Locks", 0, 1, "How many of them need the key card."),
    NUMBER(LevelTuning, gates, INT, "Gates", 0, 8, "Quarantine gates on the way to the lift."),
};
static const EggsTable level_table = {EGGS_TABLE(LevelTuning, level_properties)};

static const EggsProperty scooter_properties[] = {
    NUMBER(ScooterTuning, radius, FLOAT, "Radius", 0.1, 2, "Metres."),
    NUMBER(ScooterTuning, mass, FLOAT, "Mass", 1, 10000, "Kilograms."),
    NUMBER(ScooterTuning, top_speed, FLOAT, "TopSpeed", 0.1, 100, "Metres a second."),
    NUMBER(ScooterTuning, reverse_speed, FLOAT, "ReverseSpeed", 0.1, 100, "Metres a second."),
    NUMBER(ScooterTuning, acceleration, FLOAT, "Acceleration", 0.1, 1000,
           "Speed gained in a second."),
    NUMBER(ScooterTuning, coasting, FLOAT, "Coasting", 0.1, 1000,
           "Speed lost in a second with no key held."),
    NUMBER(ScooterTuning, turn_rate, ANGLE, "TurnRate", 1, 3600, "Degrees a second."),
    NUMBER(ScooterTuning, turn_seconds, FLOAT, "TurnSeconds", 0.01, 5,
           "To reach that rate, so that a tap aims finely."),
    NUMBER(ScooterTuning, aim_assist, ANGLE, "AimAssist", 0, 90,
           "How far a shot bends toward an enemy."),
    {EGGS_PROPERTY(ScooterTuning, health, RECORD), "Health", .table = &eggs_health_rules_table},
};
static const EggsTable scooter_table = {EGGS_TABLE(ScooterTuning, scooter_properties)};

static const EggsProperty weapon_properties[] = {
    {EGGS_PROPERTY(WeaponTuning, name, TEXT), "Name", "", "As the player reads it."},
    {EGGS_PROPERTY(WeaponTuning, model, ASSET), "Model", "", "Its origin is the grip.",
     .asset = "model"},
    {EGGS_PROPERTY(WeaponTuning, picture, ASSET), "Picture", "", "For the HUD.",
     .asset = "texture"},
    {EGGS_PROPERTY(WeaponTuning, sound, TEXT), "Sound", "", "The cue of a shot."},
    {EGGS_PROPERTY(WeaponTuning, slot, CHOICE), "Slot", "small", "Where it is carried.",
     .choices = "small|big"},
    NUMBER(WeaponTuning, clips, INT, "Clips", 0, 1000, "The spare clips that it comes with."),
    {EGGS_PROPERTY(WeaponTuning, mounted, BOOL), "Mounted", "",
     "It sits on the scooter, not in the hand."},
    NUMBER(WeaponTuning, kick, FLOAT, "Kick", 0, 1, "How much a shot shakes the view."),
    {EGGS_PROPERTY(WeaponTuning, rules, RECORD), "Rules", .table = &eggs_weapon_rules_table},
};
static const EggsTable weapon_table = {EGGS_TABLE(WeaponTuning, weapon_properties)};

static const EggsProperty bear_properties[] = {
    {EGGS_PROPERTY(BearTuning, model, ASSET), "Model", "", "With the clips walk, bite and die.",
     .asset = "model"},
    {EGGS_PROPERTY(BearTuning, moan, TEXT), "Moan", "", "A cue."},
    {EGGS_PROPERTY(BearTuning, death, TEXT), "Death", "", "A cue."},
    NUMBER(BearTuning, scale, FLOAT, "Scale", 0.1, 10, "Of the model."),
    NUMBER(BearTuning, radius, FLOAT, "Radius", 0.1, 2, "Metres."),
    NUMBER(BearTuning, mass, FLOAT, "Mass", 1, 10000, "Kilograms."),
    NUMBER(BearTuning, roam_speed, FLOAT, "RoamSpeed", 0, 50, "Metres a second."),
    NUMBER(BearTuning, chase_speed, FLOAT, "ChaseSpeed", 0, 50, "Metres a second."),
    NUMBER(BearTuning, turn_rate, ANGLE, "TurnRate", 1, 3600, "Degrees a second."),
    NUMBER(BearTuning, bite_damage, FLOAT, "BiteDamage", 0, 1e6, "Of one bite."),
    {EGGS_PROPERTY(BearTuning, health, RECORD), "Health", .table = &eggs_health_rules_table},
};
static const EggsTable bear_table = {EGGS_TABLE(BearTuning, bear_properties)};

static const EggsProperty mind_properties[] = {
    NUMBER(MindTuning, sight, FLOAT, "Sight", 0, 100, "How far a bear sees a monkey."),
    NUMBER(MindTuning, hearing, FLOAT, "Hearing", 0, 1000, "The walk over which it hears a shot."),
    NUMBER(MindTuning, look_seconds, FLOAT, "LookSeconds", 0.02, 60,
           "Between a roaming bear's looks around."),
    NUMBER(MindTuning, aim_seconds, FLOAT, "AimSeconds", 0.02, 60,
           "Between a chasing bear's aims."),
    NUMBER(MindTuning, acceleration, FLOAT, "Acceleration", 0.1, 1000, "Speed gained in a second."),
    NUMBER(MindTuning, reach, FLOAT, "Reach", 0, 10, "The gap over which it bites."),
    NUMBER(MindTuning, bite_seconds, FLOAT, "BiteSeconds", 0.01, 10, "From the lunge to the bite."),
    NUMBER(MindTuning, bite_interval, FLOAT, "BiteInterval", 0.01, 60,
           "From one lunge to the next."),
    NUMBER(MindTuning, growth_seconds, FLOAT, "GrowthSeconds", 1, 3600,
           "In which a small bear swells into a big one."),
};
static const EggsTable mind_table = {EGGS_TABLE(MindTuning, mind_properties)};

static const EggsProperty cannon_properties[] = {
    NUMBER(CannonTuning, radius, FLOAT, "Radius", 0.1, 2, "Metres."),
    NUMBER(CannonTuning, range, FLOAT, "Range", 0, 100, "How far it sees a monkey."),
    NUMBER(CannonTuning, turn_rate, ANGLE, "TurnRate", 1, 3600, "Degrees a second."),
    NUMBER(CannonTuning, interval, FLOAT, "Interval", 0.1, 600, "Seconds between bears."),
    NUMBER(CannonTuning, launch_speed, FLOAT, "LaunchSpeed", 0, 50, "Metres a second."),
    NUMBER(CannonTuning, flight_seconds, FLOAT, "FlightSeconds", 0.01, 5, "Until the bear lands."),
    {EGGS_PROPERTY(CannonTuning, health, RECORD), "Health", .table = &eggs_health_rules_table},
};
static const EggsTable cannon_table = {EGGS_TABLE(CannonTuning, cannon_properties)};

static const EggsProperty spawn_properties[] = {
    NUMBER(SpawnTuning, max_in_tile, INT, "MaxInTile", 0, 100,
           "That one tile spawns while it is awake."),
    NUMBER(SpawnTuning, distance, FLOAT, "Distance", 0, 100, "No bear appears nearer to a monkey."),
    NUMBER(SpawnTuning, bears_per_player, FLOAT, "BearsPerPlayer", 0, 10,
           "The share of likelihood that each further player adds."),
    NUMBER(SpawnTuning, health_per_player, FLOAT, "HealthPerPlayer", 0, 10,
           "The share of a bear's health that each further player adds."),
    NUMBER(SpawnTuning, random_health, FLOAT, "RandomHealth", 0, 1,
           "The chance that a Random point gives health."),
    NUMBER(SpawnTuning, random_zombie, FLOAT, "RandomZombie", 0, 1, "That it gives bears."),
    NUMBER(SpawnTuning, random_ammunition, FLOAT, "RandomAmmunition", 0, 1,
           "That it gives ammunition."),
    NUMBER(SpawnTuning, random_big_zombie, FLOAT, "RandomBigZombie", 0, 1,
           "That it gives big bears."),
    {EGGS_PROPERTY(SpawnTuning, pacing, RECORD), "Pacing", .table = &eggs_pacing_rules_table},
};
static const EggsTable spawn_table = {EGGS_TABLE(SpawnTuning, spawn_properties)};

static const EggsProperty gate_properties[] = {
    NUMBER(GateTuning, reach, FLOAT, "Reach", 4.5, 100, "How near a monkey sounds the alarm."),
    NUMBER(GateTuning, seconds, FLOAT, "Seconds", 1, 600, "From then until it opens."),
    NUMBER(GateTuning, interval, FLOAT, "Interval", 0.02, 600,
           "Seconds between the packs that it calls."),
    NUMBER(GateTuning, pack, FLOAT, "Pack", 1, 100, "Bears in one, before scaling."),
    NUMBER(GateTuning, calls_per_player, FLOAT, "CallsPerPlayer", 0, 10,
           "The share of a pack that each further player adds."),
    NUMBER(GateTuning, calls_per_gate, FLOAT, "CallsPerGate", 0, 10,
           "The share that each earlier gate on the way adds."),
    NUMBER(GateTuning, quiet_seconds, FLOAT, "QuietSeconds", 0, 600,
           "At its end, in which it calls none."),
};
static const EggsTable gate_table = {EGGS_TABLE(GateTuning, gate_properties)};

static const EggsProperty item_properties[] = {
    {EGGS_PROPERTY(ItemTuning, model, ASSET), "Model", "", "A weapon shows its own instead.",
     .asset = "model"},
    {EGGS_PROPERTY(ItemTuning, sound, TEXT), "Sound", "", "The cue for taking it."},
    {EGGS_PROPERTY(ItemTuning, glow, COLOR), "Glow", "", "Of its light."},
    {EGGS_PROPERTY(ItemTuning, rules, RECORD), "Rules", .table = &eggs_pickup_rules_table},
};
static const EggsTable item_table = {EGGS_TABLE(ItemTuning, item_properties)};

static const EggsProperty drop_properties[] = {
    NUMBER(DropTuning, distance, FLOAT, "Distance", 0, 10, "From its source."),
    NUMBER(DropTuning, radius, FLOAT, "Radius", 0.05, 2, "Of the room that it needs."),
    NUMBER(DropTuning, most, INT, "Most", 1, 256, "Past this many, the oldest goes."),
    NUMBER(DropTuning, ammunition, FLOAT, "Ammunition", 0, 1,
           "The chance that a bear leaves some."),
    NUMBER(DropTuning, needed_ammunition, FLOAT, "NeededAmmunition", 0, 1,
           "The same, when its killer is on the last clips."),
    NUMBER(DropTuning, health, FLOAT, "Health", 0, 1, "The chance that it leaves health instead."),
    NUMBER(DropTuning, big_weapon, FLOAT, "BigWeapon", 0, 1,
           "That a big enemy leaves one to a killer who has one."),
};
static const EggsTable drop_table = {EGGS_TABLE(DropTuning, drop_properties)};

static const EggsProperty camera_properties[] = {
    NUMBER(CameraTuning, height, FLOAT, "Height", 1, 200, "Metres above the monkey."),
    NUMBER(CameraTuning, distance, FLOAT, "Distance", 0, 200, "Metres south of it."),
    NUMBER(CameraTuning, lead, FLOAT, "Lead", 0, 20, "How far ahead of the scooter it looks."),
    NUMBER(CameraTuning, field_of_view, ANGLE, "FieldOfView", 10, 120, "From bottom to top."),
};
static const EggsTable camera_table = {EGGS_TABLE(CameraTuning, camera_properties)};

static const EggsProperty bay_properties[] = {
    {EGGS_PROPERTY(Bay, scene, ASSET), "Scene", "", "What stands in it.", .asset = "scene"},
};
static const EggsTable bay_table = {EGGS_TABLE(Bay, bay_properties)};

static const EggsProperty horde_properties[] = {
    {EGGS_PROPERTY(HordeTuning, arena, ASSET), "Arena", "",
     "With a floor and four walls, which the game sizes.", .asset = "scene"},
    {EGGS_PROPERTY(HordeTuning, weapon, TEXT), "Weapon", "",
     "The big weapon that everyone is given."},
    NUMBER(HordeTuning, area_per_bear, FLOAT, "AreaPerBear", 3, 100, "Square metres."),
    NUMBER(HordeTuning, min_side, FLOAT, "MinSide", 16, 1000, "Of the arena."),
    NUMBER(HordeTuning, bay_side, FLOAT, "BaySide", 8, 1000, "About how far apart its bays stand."),
    NUMBER(HordeTuning, clearing, FLOAT, "Clearing", 2, 100, "No bear appears nearer to a monkey."),
    NUMBER(HordeTuning, waves, INT, "Waves", 1, 20, "Each has twice the bears of the one before."),
    NUMBER(HordeTuning, wave_seconds, FLOAT, "WaveSeconds", 1, 3600, "Until the next comes."),
    NUMBER(HordeTuning, last_wave_seconds, FLOAT, "LastWaveSeconds", 1, 3600,
           "For which the last must be survived."),
    NUMBER(HordeTuning, rest_seconds, FLOAT, "RestSeconds", 0, 3600,
           "At the end of a wave, in which no bear is replaced."),
    NUMBER(HordeTuning, reinforcements, FLOAT, "Reinforcements", 0, 1000,
           "Fallen bears replaced each second, for each player, in the last wave."),
    NUMBER(HordeTuning, bear_health, FLOAT, "BearHealth", 0.01, 100, "Scales a bear's health."),
    NUMBER(HordeTuning, bear_speed, FLOAT, "BearSpeed", 0, 4, "Scales its chase."),
    NUMBER(HordeTuning, frenzy, FLOAT, "Frenzy", 0, 4,
           "The share of speed that it gains by a wave's end."),
    NUMBER(HordeTuning, big_share, FLOAT, "BigShare", 0, 1,
           "The share of bears that are big, for each player."),
    NUMBER(HordeTuning, glow_share, FLOAT, "GlowShare", 0, 1,
           "The share that glow, each with a light."),
    NUMBER(HordeTuning, max_glows, INT, "MaxGlows", 0, 50000,
           "About how many glow near the views, at most."),
    NUMBER(HordeTuning, coarseness, FLOAT, "Coarseness", 0, 100,
           "Scales how far a bear's coarser mesh may stray."),
    {EGGS_PROPERTY(HordeTuning, camera, RECORD), "Camera", .table = &camera_table},
    {EGGS_PROPERTY(HordeTuning, bays, LIST), "Bay", .table = &bay_table},
};
static const EggsTable horde_table = {EGGS_TABLE(HordeTuning, horde_properties)};

static const EggsProperty look_properties[] = {
    NUMBER(LookTuning, tracer_every, INT, "TracerEvery", 1, 1000,
           "One shot in this many is a red tracer."),
    NUMBER(LookTuning, drops_in_splatter, INT, "DropsInSplatter", 1, 10000,
           "Drops of blood that land for each splatter."),
    {EGGS_PROPERTY(LookTuning, moan_seconds, VEC2), "MoanSeconds", "1 1",
     "The range of waits between faint moans.", 0.1, 600},
    NUMBER(LookTuning, corpse_seconds, FLOAT, "CorpseSeconds", 1, 600,
           "Until a dead bear has sunk away."),
    {EGGS_PROPERTY(LookTuning, minimap, RECORD), "Minimap", .table = &eggs_minimap_style_table},
    {EGGS_PROPERTY(LookTuning, outline, RECORD), "Outline", .table = &eggs_minimap_style_table},
};
static const EggsTable look_table = {EGGS_TABLE(LookTuning, look_properties)};

static const EggsProperty difficulty_properties[] = {
    {EGGS_PROPERTY(DifficultyTuning, about, TEXT), "About", "", "A line for the menu."},
    NUMBER(DifficultyTuning, size, FLOAT, "Size", 0.1, 10, "Scales a level's tiles."),
    NUMBER(DifficultyTuning, bears, FLOAT, "Bears", 0, 10, "Scales the likelihood of enemies."),
    NUMBER(DifficultyTuning, bear_health, FLOAT, "BearHealth", 0.01, 100, "Scales their health."),
    NUMBER(DifficultyTuning, bear_speed, FLOAT, "BearSpeed", 0, 4, "Scales their chase."),
    NUMBER(DifficultyTuning, damage, FLOAT, "Damage", 0, 100, "Scales their bite."),
    NUMBER(DifficultyTuning, friendly_fire, FLOAT, "FriendlyFire", 0, 1,
           "The share of a bullet's damage that a friend takes."),
    NUMBER(DifficultyTuning, item_wait, FLOAT, "ItemWait", 0.01, 100,
           "Scales the time that items take to return."),
    NUMBER(DifficultyTuning, patience, FLOAT, "Patience", 0, 1e6,
           "The least seconds of roaming before a bear hunts by smell."),
};
static const EggsTable difficulty_table = {EGGS_TABLE(DifficultyTuning, difficulty_properties)};

static const EggsProperty tuning_properties[] = {
    {EGGS_PROPERTY(Tuning, ending, TEXT), "Ending", "", "Is told after the last level."},
    {EGGS_PROPERTY(Tuning, layout, RECORD), "Layout", .table = &layout_table},
    {EGGS_PROPERTY(Tuning, levels, LIST), "Level", .table = &level_table},
    {EGGS_PROPERTY(Tuning, scooter, RECORD), "Scooter", .table = &scooter_table},
    {EGGS_PROPERTY(Tuning, weapons, LIST), "Weapon", .table = &weapon_table},
    {EGGS_PROPERTY(Tuning, bears[BEAR_PLAIN], RECORD), "Bear", .table = &bear_table},
    {EGGS_PROPERTY(Tuning, bears[BEAR_SMALL], RECORD), "SmallBear", .table = &bear_table},
    {EGGS_PROPERTY(Tuning, bears[BEAR_BIG], RECORD), "BigBear", .table = &bear_table},
    {EGGS_PROPERTY(Tuning, minds, RECORD), "Minds", .table = &mind_table},
    {EGGS_PROPERTY(Tuning, cannon, RECORD), "Cannon", .table = &cannon_table},
    {EGGS_PROPERTY(Tuning, spawning, RECORD), "Spawning", .table = &spawn_table},
    {EGGS_PROPERTY(Tuning, items[ITEM_HEALTH], RECORD), "HealthItem", .table = &item_table},
    {EGGS_PROPERTY(Tuning, items[ITEM_AMMUNITION], RECORD), "AmmunitionItem", .table = &item_table},
    {EGGS_PROPERTY(Tuning, items[ITEM_BIG_AMMUNITION], RECORD), "BigAmmunitionItem",
     .table = &item_table},
    {EGGS_PROPERTY(Tuning, items[ITEM_WEAPON], RECORD), "WeaponItem", .table = &item_table},
    {EGGS_PROPERTY(Tuning, items[ITEM_KEY], RECORD), "KeyItem", .table = &item_table},
    {EGGS_PROPERTY(Tuning, drops, RECORD), "Drops", .table = &drop_table},
    {EGGS_PROPERTY(Tuning, door, RECORD), "Door", .table = &eggs_door_rules_table},
    {EGGS_PROPERTY(Tuning, gate, RECORD), "Gate", .table = &gate_table},
    {EGGS_PROPERTY(Tuning, camera, RECORD), "Camera", .table = &camera_table},
    {EGGS_PROPERTY(Tuning, horde, RECORD), "Horde", .table = &horde_table},
    {EGGS_PROPERTY(Tuning, looks, RECORD), "Looks", .table = &look_table},
    {EGGS_PROPERTY(Tuning, difficulties[EASY], RECORD), "Easy", .table = &difficulty_table},
    {EGGS_PROPERTY(Tuning, difficulties[NORMAL], RECORD), "Normal", .table = &difficulty_table},
    {EGGS_PROPERTY(Tuning, difficulties[HARD], RECORD), "Hard", .table = &difficulty_table},
};
static const EggsTable tuning_table = {EGGS_TABLE(Tuning, tuning_properties), "Tuning"};

int tuning_find_weapon(const Tuning *tuning, const char *name) {
    for (int i = 0; i < tuning->weapons.count; i++) {
        if (strcmp(tuning->weapons.items[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

/* What the tables cannot check, or NULL. */
static const char *find_mistake(const Tuning *tuning) {
    if (tuning->levels.count == 0 || tuning->horde.bays.count == 0) {
        return "there must be a Level, and a Bay in the Horde";
    }
    if (tuning->weapons.count == 0 || tuning->weapons.count > MOST_WEAPONS ||
        tuning->weapons.items[0].slot != SLOT_SMALL) {
        return "there must be 1 to 16 Weapon elements, of which the first is small";
    }
    int weapon = tuning_find_weapon(tuning, tuning->horde.weapon);
    if (weapon < 0 || tuning->weapons.items[weapon].slot != SLOT_BIG) {
        return "the Horde's Weapon must be the Name of a big weapon";
    }
    return NULL;
}

bool tuning_load(Tuning *tuning, const EggsContent *content, EggsError *error) {
    if (!eggs_content_load_data(content, TUNING_FILE, &tuning_table, tuning, error)) {
        return false;
    }
    const char *mistake = find_mistake(tuning);
    return !mistake || eggs_error_set(error, EGGS_ERROR_VALUE, TUNING_FILE, 0, "%s", mistake);
}

void tuning_free(Tuning *tuning) {
    eggs_record_free(&tuning_table, tuning);
}
