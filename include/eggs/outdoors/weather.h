/* Rain, snow and wind, and what they do to a scene's light. The defaults change nothing. */
#ifndef EGGS_OUTDOORS_WEATHER_H
#define EGGS_OUTDOORS_WEATHER_H

#include "eggs/render/draw_list.h"

EGGS_BEGIN_C

typedef struct EggsWeather {
    uint32_t from_defaults;
    float rain, snow; /* how much falls, from 0 to 1 */
    EggsVec2 wind;    /* metres a second; a breeze of 1.5 east and 0.5 south */
    float snow_cover; /* how much lies on what faces up, from 0 to 1 */
    float snow_line;  /* none lies below this height; -100,000 */

    /* These change the directional lights and the environment. */
    EggsColor sun_tint;     /* white */
    float sunlight;         /* multiplies; 1 */
    EggsQuat sun_turn;      /* none */
    EggsColor ambient_tint; /* also dims the sky; white */
    EggsColor fog_color;    /* of the fog that it adds */
    float fog_density;      /* added */
    float bloom;            /* added */
} EggsWeather;

EggsWeather eggs_weather_defaults(void);

/* The fraction `t` of the way between two. */
EggsWeather eggs_weather_blend(const EggsWeather *from, const EggsWeather *to, float t);

/* Call it after the environment and the sun have been added. The first in a frame counts. */
void eggs_draw_weather(EggsDrawList *list, const EggsWeather *weather);

EGGS_END_C

#endif
