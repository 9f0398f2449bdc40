/* The steps of answering one question, which single calls and batches share. */
#ifndef EGGS_NAV_FINDER_H
#define EGGS_NAV_FINDER_H

#include "nav/search.h"

struct EggsNavFinder {
    EggsNavSearch search;
    EggsNavStatus outcome; /* what the search under way will report */
};

/* Checks the question and settles the regions. It is the one step that changes the grid. */
void eggs_nav_finder_prepare(const EggsNavFinder *finder, const EggsNavPath *path);

/* Finds from the regions what the answer will be, and begins the search if one is needed. */
void eggs_nav_finder_begin(EggsNavFinder *finder, const EggsNavPath *path);

/* Goes on until the search's work comes to the limit, and returns whether the path is answered. */
bool eggs_nav_finder_continue(EggsNavFinder *finder, EggsNavPath *path, int64_t work_limit);

#endif
