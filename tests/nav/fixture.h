/* Random grids, and the plainest Dijkstra to hold the engine's answers to. */
#ifndef TESTS_NAV_FIXTURE_H
#define TESTS_NAV_FIXTURE_H

#include "eggs/crowd.h"
#include "eggs/nav.h"
#include "support/test.h"

/* Cells of 1 m from (0, 0), with one size of agent. */
EggsNavGrid *make_grid(int width, int height, float radius);

/* Of a random size, with specks and walls, and with dear cells if `costly`. */
EggsNavGrid *random_grid(EggsRandom *random, int most_side, bool costly);
void change_cells(EggsNavGrid *grid, EggsRandom *random, int count, bool costly);

EggsNavCell random_cell(const EggsNavGrid *grid, EggsRandom *random);
EggsVec2 random_center(const EggsNavGrid *grid, EggsRandom *random);

/* What a step to a neighbouring cell costs, or INFINITY if it may not be taken. */
double step_cost(const EggsNavGrid *grid, EggsNavCell from, int across, int down);

/* The cost to each cell, row by row, from the nearest source. It lasts until the test ends. */
double *dijkstra(const EggsNavGrid *grid, const EggsNavCell *sources, int count);
double cost_at(const EggsNavGrid *grid, const double *costs, EggsNavCell cell);

/* A box of wall, in the grid and in the crowd; either may be NULL. */
void add_wall(EggsNavGrid *grid, EggsCrowd *crowd, EggsBox2 box);
EggsCrowd *make_crowd(void);
EggsAgent add_agent(EggsCrowd *crowd, EggsVec2 position, float radius);

#endif
