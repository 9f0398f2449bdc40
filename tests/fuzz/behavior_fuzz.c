/* Behaviours: whatever loads can be run. */
#include "eggs/nav.h"
#include "fuzz/fuzz.h"

void fuzz_one(const uint8_t *bytes, size_t size) {
    EggsError error = {0};
    EggsBehavior *behavior = eggs_behavior_read("behavior.xml", bytes, size, fuzz_log(), &error);
    if (!behavior) {
        FUZZ_REQUIRE(error.cause[0] && error.line > 0);
        return;
    }
    EggsCrowdDesc crowd_desc = eggs_crowd_defaults();
    EggsCrowd *crowd = eggs_crowd_create(&crowd_desc);
    EggsBodyDesc body = eggs_body_defaults();
    EggsAgent agent = eggs_agent_defaults();
    agent.body = eggs_crowd_add(crowd, &body, NULL);
    EggsMind mind = eggs_mind_defaults();
    mind.behavior = behavior;
    EggsThinkDesc think = eggs_think_defaults();
    think.crowd = crowd;
    think.targets = &(EggsTarget){{0, -2}};
    think.noises = &(EggsNoise){{1, 1}, 5};
    think.target_count = think.noise_count = 1;
    for (; think.tick < 16; think.tick++) {
        eggs_think(&think, &mind, &agent, 1);
        eggs_steer(crowd, NULL, &agent, 1, EGGS_TICK_SECONDS);
        FUZZ_REQUIRE(eggs_behavior_state_name(behavior, mind.state));
    }
    eggs_crowd_destroy(crowd);
    eggs_behavior_destroy(behavior);
}
