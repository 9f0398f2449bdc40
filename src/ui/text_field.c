#include "core/check.h"
#include "core/text.h"
#include "platform/event.h"
#include "ui/ui.h"

/* What a pad goes through, in order. */
static const char SPELLING[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ abcdefghijklmnopqrstuvwxyz0123456789-.!";

typedef struct Field {
    char *text;
    size_t length, capacity, caret;
    bool changed;
} Field;

static bool continues(char byte) {
    return ((unsigned char)byte & 0xc0u) == 0x80u;
}

static size_t next_place(const Field *field) {
    size_t place = field->caret + (field->caret < field->length);
    while (continues(field->text[place])) {
        place++;
    }
    return place;
}

static size_t previous_place(const Field *field) {
    size_t place = field->caret - (field->caret > 0);
    while (place > 0 && continues(field->text[place])) {
        place--;
    }
    return place;
}

/* Puts the bytes in place of those from `begin` to `end`, and the caret after them, if they fit. */
static bool replace(Field *field, size_t begin, size_t end, const char *bytes, size_t size) {
    size_t length = field->length - (end - begin) + size;
    if (length >= field->capacity) {
        return false;
    }
    memmove(field->text + begin + size, field->text + end, field->length - end + 1);
    memcpy(field->text + begin, bytes, size);
    field->length = length;
    field->caret = begin + size;
    field->changed = field->changed || size > 0 || begin < end;
    return true;
}

static void type(Field *field, const char *typed) {
    while (*typed) {
        uint32_t character;
        size_t size = eggs_text_decode(typed, strlen(typed), &character);
        bool shows =
            character >= ' ' && character != 0x7f && character != EGGS_REPLACEMENT_CHARACTER;
        if (shows && !replace(field, field->caret, field->caret, typed, size)) {
            return;
        }
        typed += size;
    }
}

static void spell(Field *field, int direction) {
    int count = (int)strlen(SPELLING);
    const char *known =
        field->caret < field->length ? strchr(SPELLING, field->text[field->caret]) : NULL;
    int place = known ? ((int)(known - SPELLING) + direction + count) % count : 0;
    size_t caret = field->caret;
    replace(field, caret, next_place(field), &SPELLING[place], 1);
    field->caret = caret;
}

static void edit(Field *field, const EggsInputFrame *input, bool spelling) {
    if (eggs_menu_pressed(input, EGGS_MENU_ERASE)) {
        replace(field, previous_place(field), field->caret, "", 0);
    } else if (eggs_menu_pressed(input, EGGS_MENU_DELETE)) {
        replace(field, field->caret, next_place(field), "", 0);
    } else if (eggs_menu_pressed(input, EGGS_MENU_LEFT)) {
        field->caret = previous_place(field);
    } else if (eggs_menu_pressed(input, EGGS_MENU_RIGHT)) {
        field->caret = next_place(field);
    } else if (eggs_menu_pressed(input, EGGS_MENU_HOME)) {
        field->caret = 0;
    } else if (eggs_menu_pressed(input, EGGS_MENU_END)) {
        field->caret = field->length;
    } else if (spelling && eggs_menu_pressed(input, EGGS_MENU_UP)) {
        spell(field, 1);
    } else if (spelling && eggs_menu_pressed(input, EGGS_MENU_DOWN)) {
        spell(field, -1);
    }
}

/* Returns whether the player confirmed the text. */
static bool obey(EggsUi *ui, Field *field, EggsUiOrders orders) {
    ui->caret_ticks = 0;
    if (ui->input.text[0]) {
        ui->spelling = false;
        type(field, ui->input.text);
        return false;
    }
    if (orders.press) {
        ui->spelling = !ui->spelling && eggs_control_is_pad(ui->input.control);
        return !ui->spelling;
    }
    ui->spelling = ui->spelling && !eggs_menu_pressed(&ui->input, EGGS_MENU_BACK);
    edit(field, &ui->input, ui->spelling);
    return false;
}

bool eggs_ui_text_field(EggsUi *ui, const char *label, char *text, size_t capacity) {
    Field field = {text, strnlen(text, capacity), capacity};
    EGGS_CHECK(field.length < capacity, "the text must end within its capacity");
    EggsWidget *widget = eggs_ui_add(ui, EGGS_WIDGET_FIELD, label, eggs_ui_theme(ui)->row_height);
    EggsUiOrders orders = eggs_ui_orders_for(ui, widget);
    bool confirmed = false;
    if (widget->number == ui->focus) {
        /* The game may have changed the text under the caret. */
        bool fits = ui->caret < field.length && !continues(text[ui->caret]);
        field.caret = fits ? ui->caret : field.length;
        confirmed = orders.edit && obey(ui, &field, orders);
        ui->caret = field.caret;
    }
    if (confirmed || field.changed) {
        ui->feedback = confirmed ? EGGS_UI_PRESSED : EGGS_UI_CHANGED;
    }
    widget->value = eggs_ui_keep_text(ui, text);
    return confirmed;
}
