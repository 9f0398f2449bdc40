/* Keeps a count of runs for the player, in a versioned file that a table describes. */
#include "eggs/schema.h"

#include <stdio.h>

typedef struct Visits {
    int count;
    const char *last_name;
} Visits;

static const EggsProperty visit_properties[] = {
    {EGGS_PROPERTY(Visits, count, INT), "Count", "0", "Runs so far.", .low = 0, .high = 1e9},
    {EGGS_PROPERTY(Visits, last_name, TEXT), "LastName", "nobody", "Who ran it last."},
};
static const EggsTable visit_table = {EGGS_TABLE(Visits, visit_properties), "Visits"};

int main(int count, char **arguments) {
    const char *game = "eggs-example";
    Visits visits = {0};
    eggs_storage_load(game, EGGS_STORAGE_SAVES, "visits", &visit_table, &visits, NULL, NULL);
    printf("%d runs before this one, the last by %s\n", visits.count, visits.last_name);

    visits.count++;
    eggs_record_assign_text(&visits.last_name, count > 1 ? arguments[1] : "a stranger");
    EggsError error;
    bool saved =
        eggs_storage_save(game, EGGS_STORAGE_SAVES, "visits", &visit_table, &visits, NULL, &error);
    if (!saved) {
        eggs_log_report(NULL, EGGS_LOG_ERROR, &error);
    }
    eggs_record_free(&visit_table, &visits);
    return saved ? 0 : 1;
}
