/* The part of a draw list that holds the outdoors. */
#ifndef EGGS_OUTDOORS_FRAME_H
#define EGGS_OUTDOORS_FRAME_H

#include "core/array.h"
#include "eggs/outdoors.h"

typedef struct EggsOutdoorsFrame {
    EGGS_ARRAY(EggsGround) grounds;
    EGGS_ARRAY(EggsWater) waters;
    bool has_weather;
    EggsWeather weather;
} EggsOutdoorsFrame;

/* The first makes it if need be, and the second gives NULL. */
EggsOutdoorsFrame *eggs_outdoors_frame(EggsDrawList *list);
const EggsOutdoorsFrame *eggs_outdoors_frame_find(const EggsDrawList *list);

#endif
