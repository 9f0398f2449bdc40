/* Property tables, and the files that they describe. docs/data-files.md is the manual. */
#ifndef EGGS_SCHEMA_H
#define EGGS_SCHEMA_H

#include "eggs/schema/data.h"
#include "eggs/schema/project.h"
#include "eggs/schema/record.h"
#include "eggs/schema/storage.h"
#include "eggs/schema/table.h"

#endif
