/* Parts of a shooter, each of which works without the others. docs/shooter.md explains.
 *
 * A part's rules are a record with a table, to be nested in a game's own data file; in code, start
 * one with eggs_record_init. Its state is a plain value with no padding, which the game keeps and
 * hashes as bytes. */
#ifndef EGGS_KIT_SHOOTER_H
#define EGGS_KIT_SHOOTER_H

#include "eggs/kit/shooter/door.h"
#include "eggs/kit/shooter/health.h"
#include "eggs/kit/shooter/minimap.h"
#include "eggs/kit/shooter/pacing.h"
#include "eggs/kit/shooter/pickup.h"
#include "eggs/kit/shooter/weapon.h"

#endif
