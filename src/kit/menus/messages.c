/* Messages and questions, and telling the player about stored files. */
#include "kit/menus/dialog.h"

#include <stdio.h>
#include <string.h>

enum { BYTES_A_LINE = 44, MOST_LINES = 10 };

typedef struct Message {
    EggsDialog dialog;
    const char *title, *text;
    const char *yes, *no; /* a message has only `yes` */
} Message;

static void declare(EggsDialog *dialog, const EggsInputFrame *input) {
    const Message *message = (const Message *)dialog;
    eggs_ui_title(dialog->ui, message->title);
    if (*message->text) {
        size_t lines = strlen(message->text) / BYTES_A_LINE + 1;
        eggs_ui_paragraph(dialog->ui, message->text, EGGS_ALIGN_CENTER,
                          lines < MOST_LINES ? (int)lines : MOST_LINES);
    }
    eggs_ui_columns(dialog->ui, message->no ? 2 : 1, NULL);
    if (eggs_ui_button(dialog->ui, message->yes)) {
        eggs_dialog_finish(dialog, 1);
    }
    if ((message->no && eggs_ui_button(dialog->ui, message->no)) ||
        eggs_dialog_goes_back(dialog, input)) {
        eggs_dialog_finish(dialog, 0);
    }
}

static const EggsDialogKind message_kind = {
    .size = sizeof(Message), .order = EGGS_DIALOG_MESSAGE_ORDER, .width = 720, .declare = declare};

/* Several can wait their turn. */
static Message *open_message(EggsApp *app, const char *title, const char *text, const char *yes) {
    char id[32];
    int number = 0;
    do {
        snprintf(id, sizeof id, "kit message %d", ++number);
    } while (eggs_screen_find(app, id));
    Message *message = eggs_dialog_open(app, id, &message_kind);
    if (message) {
        EggsArena *arena = eggs_screen_arena(message->dialog.screen);
        message->title = eggs_arena_copy_text(arena, title);
        message->text = eggs_arena_copy_text(arena, text);
        message->yes = eggs_arena_copy_text(arena, yes);
    }
    return message;
}

void eggs_kit_tell(EggsApp *app, const char *title, const char *text) {
    Message *message = eggs_app_skips_menus(app) ? NULL : open_message(app, title, text, "OK");
    if (message) {
        eggs_dialog_show(&message->dialog);
    }
}

void eggs_kit_ask(EggsApp *app, const char *question, const char *yes, const char *no,
                  EggsKitAnswer *done, void *user) {
    Message *message = open_message(app, question, "", yes);
    if (message) {
        message->no = eggs_arena_copy_text(eggs_screen_arena(message->dialog.screen), no);
        message->dialog.done = done;
        message->dialog.user = user;
        eggs_ui_set_focus(message->dialog.ui, 1);
        eggs_dialog_show(&message->dialog);
    }
}

static void tell_of_file(EggsApp *app, const char *title, const EggsError *notice) {
    eggs_kit_tell(app, title,
                  eggs_arena_format(eggs_app_scratch(app), "%s: %s", notice->file, notice->cause));
}

EggsStorageResult eggs_kit_load(EggsApp *app, EggsStoragePlace place, const char *name,
                                const EggsTable *table, void *record) {
    EggsError notice = {0};
    EggsStorageResult result = eggs_app_load(app, place, name, table, record, &notice);
    if (result == EGGS_STORAGE_SET_ASIDE || result == EGGS_STORAGE_UNUSABLE) {
        const char *title =
            eggs_arena_format(eggs_app_scratch(app), "Your %s could not be read", name);
        tell_of_file(app, title, &notice);
    }
    return result;
}

bool eggs_kit_save(EggsApp *app, EggsStoragePlace place, const char *name, const EggsTable *table,
                   const void *record) {
    EggsError error = {0};
    if (eggs_app_save(app, place, name, table, record, &error)) {
        return true;
    }
    eggs_log_report(eggs_app_log(app), EGGS_LOG_WARNING, &error);
    const char *title =
        eggs_arena_format(eggs_app_scratch(app), "Your %s could not be saved", name);
    tell_of_file(app, title, &error);
    return false;
}
