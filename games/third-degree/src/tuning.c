/* The values are in the file. The defaults here are only the least that each may be. */
#include "tuning.h"

#define MIND(member, kind) EGGS_PROPERTY(MindTuning, member, kind)
static const EggsProperty mind_properties[] = {
    {MIND(start, FLOAT), "Start", "0", "The bar, from 0 to 1, as a life begins.", 0, 0.9},
    {MIND(rise, FLOAT), "Rise", "0", "What a second adds.", 0, 1},
    {MIND(wound, FLOAT), "Wound", "0", "What a bullet or a spike adds.", 0, 1},
    {MIND(fall, FLOAT), "Fall", "0", "What a fall into the river adds.", 0, 1},
    {MIND(grace_seconds, FLOAT), "GraceSeconds", "0", "Of safety after a wound.", 0, 10},
    {MIND(warning, FLOAT), "Warning", "0", "From here up, the bar and the hero flash.", 0, 1},
    {MIND(lives, INT), "Lives", "1", "In each level.", 1, 9},
    {MIND(bands[SMALL], VEC2), "Small", "0 0", "Where small props turn, from and to.", 0, 1},
    {MIND(bands[MEDIUM], VEC2), "Medium", "0 0", "And medium ones.", 0, 1},
    {MIND(bands[LARGE], VEC2), "Large", "0 0", "And large ones.", 0, 1},
};
static const EggsTable mind_table = {EGGS_TABLE(MindTuning, mind_properties)};

#define HERO(member) EGGS_PROPERTY(HeroTuning, member, FLOAT)
static const EggsProperty hero_properties[] = {
    {HERO(speed), "Speed", "1", "Metres a second.", 1, 30},
    {HERO(acceleration), "Acceleration", "1", "Speed gained in a second.", 1, 1000},
    {HERO(gravity), "Gravity", "1", "His own, for jumps that are brisk.", 1, 100},
    {HERO(jump_speed), "JumpSpeed", "0", "Upward, as he leaves the ground.", 0, 50},
    {HERO(coyote_seconds), "CoyoteSeconds", "0", "For which he can jump after an edge.", 0, 1},
    {HERO(buffer_seconds), "BufferSeconds", "0", "For which a jump waits for the ground.", 0, 1},
    {HERO(strength), "Strength", "0", "The newtons with which he pushes.", 0, 1e5},
};
static const EggsTable hero_table = {EGGS_TABLE(HeroTuning, hero_properties)};

#define GUN(member, kind) EGGS_PROPERTY(GunTuning, member, kind)
static const EggsProperty gun_properties[] = {
    {GUN(interval, FLOAT), "Interval", "0.05", "Seconds between shots.", 0.05, 10},
    {GUN(speed, FLOAT), "Speed", "1", "Of a bullet.", 1, 500},
    {GUN(range, FLOAT), "Range", "1", "Of anyone's bullets, in metres.", 1, 100},
    {GUN(shove, FLOAT), "Shove", "0", "The impulse that one gives.", 0, 1e4},
    {GUN(damage, VEC2), "Damage", "0 0", "With the bar empty, and full.", 0, 1e6},
};
static const EggsTable gun_table = {EGGS_TABLE(GunTuning, gun_properties)};

#define LEGS(member, kind) EGGS_PROPERTY(FireLegsTuning, member, kind)
static const EggsProperty fire_legs_properties[] = {
    {LEGS(needs, FLOAT), "Needs", "0", "The least of the bar.", 0, 0.99},
    {LEGS(cooldown, FLOAT), "Cooldown", "0", "Seconds, from the landing.", 0, 60},
    {LEGS(speed, VEC2), "Speed", "1 1", "Of the launch, at that least and at full.", 1, 100},
};
static const EggsTable fire_legs_table = {EGGS_TABLE(FireLegsTuning, fire_legs_properties)};

#define FOCUS(member) EGGS_PROPERTY(FocusTuning, member, FLOAT)
static const EggsProperty focus_properties[] = {
    {FOCUS(drain), "Drain", "0", "Of the bar, in a second.", 0, 10},
    {FOCUS(pace), "Pace", "0", "The share of his speed meanwhile.", 0, 1},
    {FOCUS(radius), "Radius", "1", "Of the sphere, at whose edge its force is spent.", 1, 50},
    {FOCUS(impulse), "Impulse", "0", "At its middle, for a whole bar.", 0, 1e6},
    {FOCUS(damage), "Damage", "0", "To a guard within it, for a whole bar.", 0, 1e6},
};
static const EggsTable focus_table = {EGGS_TABLE(FocusTuning, focus_properties)};

#define GUARD(member, kind) EGGS_PROPERTY(GuardTuning, member, kind)
static const EggsProperty guard_properties[] = {
    {GUARD(health, FLOAT), "Health", "1", "In the gun's units.", 1, 1e6},
    {GUARD(speed, FLOAT), "Speed", "0", "On patrol.", 0, 10},
    {GUARD(sight, FLOAT), "Sight", "0", "Metres.", 0, 25},
    {GUARD(aim_seconds, FLOAT), "AimSeconds", "0", "From seeing the hero to firing.", 0, 10},
    {GUARD(bullet_speed, FLOAT), "BulletSpeed", "1", "Metres a second.", 1, 500},
    {GUARD(interval, VEC2), "Interval", "0.1 0.1", "Seconds between shots, from and to.", 0.1, 60},
};
static const EggsTable guard_table = {EGGS_TABLE(GuardTuning, guard_properties)};

static const EggsProperty level_properties[] = {
    {EGGS_PROPERTY(LevelTuning, name, TEXT), "Name", "", "As the menu shows it."},
    {EGGS_PROPERTY(LevelTuning, note, TEXT), "Note", "", "Shown while it loads."},
    {EGGS_PROPERTY(LevelTuning, scene, ASSET), "Scene", "", "What is played.", .asset = "scene"},
    {EGGS_PROPERTY(LevelTuning, music, TEXT), "Music", "", "A cue."},
    {EGGS_PROPERTY(LevelTuning, ambience, TEXT), "Ambience", "", "A cue that loops."},
};
static const EggsTable level_table = {EGGS_TABLE(LevelTuning, level_properties)};

static const EggsProperty tuning_properties[] = {
    {EGGS_PROPERTY(Tuning, story, TEXT), "Story", "", "Told before a new game."},
    {EGGS_PROPERTY(Tuning, ending, TEXT), "Ending", "", "Told after the last level."},
    {EGGS_PROPERTY(Tuning, mind, RECORD), "Mind", .table = &mind_table},
    {EGGS_PROPERTY(Tuning, hero, RECORD), "Hero", .table = &hero_table},
    {EGGS_PROPERTY(Tuning, gun, RECORD), "Gun", .table = &gun_table},
    {EGGS_PROPERTY(Tuning, fire_legs, RECORD), "FireLegs", .table = &fire_legs_table},
    {EGGS_PROPERTY(Tuning, focus, RECORD), "Focus", .table = &focus_table},
    {EGGS_PROPERTY(Tuning, guard, RECORD), "Guard", .table = &guard_table},
    {EGGS_PROPERTY(Tuning, levels, LIST), "Level", .table = &level_table},
};
static const EggsTable tuning_table = {EGGS_TABLE(Tuning, tuning_properties), "Tuning"};

bool tuning_load(Tuning *tuning, const EggsContent *content, EggsError *error) {
    if (!eggs_content_load_data(content, TUNING_FILE, &tuning_table, tuning, error)) {
        return false;
    }
    return tuning->levels.count > 0 ||
           eggs_error_set(error, EGGS_ERROR_VALUE, TUNING_FILE, 0, "there must be a Level element");
}

void tuning_free(Tuning *tuning) {
    eggs_record_free(&tuning_table, tuning);
}
