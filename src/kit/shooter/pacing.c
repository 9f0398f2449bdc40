#include "eggs/kit/shooter/pacing.h"

#include "eggs/core/math.h"

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(EggsPacingRules, interval, FLOAT), "Interval", "2", "Seconds between tries.",
     0.01, 3600},
    {EGGS_PROPERTY(EggsPacingRules, fight_seconds, FLOAT), "FightSeconds", "25",
     "Of fighting, in all, that earn a lull.", 0.01, 3600},
    {EGGS_PROPERTY(EggsPacingRules, lull_seconds, FLOAT), "LullSeconds", "10",
     "For which nothing is sent.", 0, 3600},
};
const EggsTable eggs_pacing_rules_table = {EGGS_TABLE(EggsPacingRules, properties), "Pacing"};

bool eggs_pacing_step(EggsPacing *pacing, const EggsPacingRules *rules, bool fighting,
                      float seconds) {
    if (pacing->lull > 0) {
        pacing->lull = eggs_approach(pacing->lull, 0, seconds);
        return false;
    }
    pacing->fought += fighting ? seconds : 0;
    if (pacing->fought >= rules->fight_seconds) {
        *pacing = (EggsPacing){.lull = rules->lull_seconds};
        return false;
    }
    pacing->waited += seconds;
    if (pacing->waited < rules->interval) {
        return false;
    }
    pacing->waited = fmodf(pacing->waited, rules->interval);
    return true;
}
