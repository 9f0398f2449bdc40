/* The game's own calls for the scripts in content/scripts. */
#include "rules/world.h"

#include <stdio.h>
#include <string.h>

static bool read_bar(EggsScriptCall *call, EggsError *error) {
    (void)error;
    call->results[0].number = ((const World *)call->user)->bar;
    return true;
}

static bool change_bar(EggsScriptCall *call, EggsError *error) {
    (void)error;
    float amount = call->arguments[0].number;
    if (amount > 0) {
        mind_strain(call->user, amount);
    } else {
        mind_calm(call->user, -amount);
    }
    return true;
}

static bool set_checkpoint(EggsScriptCall *call, EggsError *error) {
    (void)error;
    ((World *)call->user)->checkpoint = on_lane(call->arguments[0].vector);
    return true;
}

static bool fall(EggsScriptCall *call, EggsError *error) {
    (void)error;
    mind_fall(call->user);
    return true;
}

static bool win(EggsScriptCall *call, EggsError *error) {
    (void)error;
    World *world = call->user;
    if (hero_is_playing(&world->hero)) {
        hero_set_stance(&world->hero, THROUGH);
        world->game->score.levels++;
        world_tell(world, (Happening){HERO_WON, above(world->hero.person.feet, CHEST_HEIGHT)});
    }
    return true;
}

static bool show_prompt(EggsScriptCall *call, EggsError *error) {
    World *world = call->user;
    if (strlen(call->arguments[0].text) >= sizeof world->prompt) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                              "a prompt may have %d bytes at most", MOST_TEXT_BYTES - 1);
    }
    snprintf(world->prompt, sizeof world->prompt, "%s", call->arguments[0].text);
    return true;
}

static bool hide_prompt(EggsScriptCall *call, EggsError *error) {
    (void)error;
    World *world = call->user;
    if (strcmp(world->prompt, call->arguments[0].text) == 0) {
        world->prompt[0] = '\0';
    }
    return true;
}

static const EggsScriptFunction functions[] = {
    {"degree.bar", "", "number", "The bar, from 0 to 1.", read_bar, EGGS_SCRIPT_READS},
    {"degree.change_bar", "amount: number", "", "It does not rise during Focus.", change_bar},
    {"degree.checkpoint", "at: Vec", "", "Sets where the hero returns.", set_checkpoint},
    {"degree.fall", "", "", "Wounds him and returns him there.", fall},
    {"degree.win", "", "", "Ends the level.", win},
    {"degree.show", "prompt: string", "", "{jump} becomes that action's key.", show_prompt},
    {"degree.hide", "prompt: string", "", "If it is the one that shows.", hide_prompt},
};

const EggsScriptLibrary world_library = {EGGS_SCRIPT_FUNCTIONS(functions), "Third Degree"};
