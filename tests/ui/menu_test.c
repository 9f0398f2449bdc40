#include "support/test.h"

#include "eggs/content.h"
#include "eggs/ui.h"
#include "platform/event.h"
#include "ui/ui.h"

enum {
    PLAY,
    LOCKED,
    SOUND,
    VOLUME,
    QUALITY,
    NAME,
    FIRST_ITEM,
    ITEMS = 9,
    YES = FIRST_ITEM + ITEMS,
    NO
};

typedef struct Menu {
    EggsUi *ui;
    EggsInputFrame input;
    int presses[NO + 1];
    bool sound;
    float volume;
    int quality, selected;
    char name[8];
} Menu;

static void tick(Menu *menu) {
    static const char *const words[ITEMS] = {"a", "b", "c", "d", "e", "f", "g", "h", "i"};
    EggsUi *ui = menu->ui;
    eggs_ui_begin(ui, &menu->input);
    eggs_ui_begin_panel(ui, NULL);
    eggs_ui_title(ui, "Title");
    menu->presses[PLAY] += eggs_ui_button(ui, "Play");
    eggs_ui_set_enabled(ui, false);
    menu->presses[LOCKED] += eggs_ui_button(ui, "Locked");
    eggs_ui_set_enabled(ui, true);
    eggs_ui_toggle(ui, "Sound", &menu->sound);
    eggs_ui_slider(ui, "Volume", &menu->volume, 0, 1, 0.25f);
    eggs_ui_choice(ui, "Quality", words, 3, &menu->quality);
    menu->presses[NAME] += eggs_ui_text_field(ui, "Name", menu->name, sizeof menu->name);
    eggs_ui_list(ui, words, ITEMS, 3, &menu->selected);
    eggs_ui_columns(ui, 2, NULL);
    menu->presses[YES] += eggs_ui_button(ui, "Yes");
    menu->presses[NO] += eggs_ui_button(ui, "No");
    eggs_ui_end_panel(ui);
    eggs_ui_end(ui);
    eggs_input_frame_next(&menu->input);
}

static Menu open_menu(EggsUiDesc desc, int focus) {
    Menu menu = {eggs_ui_create(&desc, NULL), .selected = -1};
    eggs_ui_set_focus(menu.ui, focus);
    tick(&menu);
    return menu;
}

static int press(Menu *menu, EggsMenuAction action) {
    eggs_menu_press(&menu->input, action);
    tick(menu);
    return eggs_ui_focus(menu->ui);
}

static void type(Menu *menu, const char *text) {
    memcpy(menu->input.text, text, strlen(text) + 1);
    tick(menu);
}

static void point(Menu *menu, EggsVec2 place, bool held) {
    menu->input.pointer = place;
    menu->input.pointer_moved = 1;
    menu->input.pointer_held = held;
    tick(menu);
}

/* A point on the canvas, this share of the way across a widget. */
static EggsVec2 on(const Menu *menu, int number, float share) {
    EggsRect rect = eggs_ui_space_rect(menu->ui, menu->ui->states.items[number].widget);
    return eggs_vec2(rect.x + rect.width * share, rect.y + rect.height / 2);
}

static void click(Menu *menu, EggsVec2 place) {
    point(menu, place, true);
    point(menu, place, false);
}

static void settle(Menu *menu) {
    for (int count = 0; count < 30; count++) {
        tick(menu);
    }
}

TEST(keys_go_round_and_skip_what_is_disabled) {
    Menu menu = open_menu(eggs_ui_defaults(), PLAY);
    assert_int_equal(press(&menu, EGGS_MENU_DOWN), SOUND);
    assert_int_equal(eggs_ui_feedback(menu.ui), EGGS_UI_MOVED);
    assert_int_equal(press(&menu, EGGS_MENU_UP), PLAY);
    press(&menu, EGGS_MENU_ACCEPT);
    assert_int_equal(eggs_ui_feedback(menu.ui), EGGS_UI_PRESSED);
    assert_int_equal(press(&menu, EGGS_MENU_UP), YES);
    assert_int_equal(press(&menu, EGGS_MENU_RIGHT), NO);
    assert_int_equal(press(&menu, EGGS_MENU_RIGHT), NO);
    assert_int_equal(press(&menu, EGGS_MENU_NEXT), PLAY);
    assert_int_equal(press(&menu, EGGS_MENU_END), NO);
    assert_memory_equal(menu.presses, ((int[NO + 1]){[PLAY] = 1}), sizeof menu.presses);
    eggs_ui_destroy(menu.ui);
}

TEST(keys_change_values) {
    Menu menu = open_menu(eggs_ui_defaults(), LOCKED);
    press(&menu, EGGS_MENU_ACCEPT);
    press(&menu, EGGS_MENU_RIGHT);
    assert_true(menu.sound);
    press(&menu, EGGS_MENU_DOWN);
    for (int count = 0; count < 6; count++) {
        press(&menu, EGGS_MENU_RIGHT);
    }
    press(&menu, EGGS_MENU_LEFT);
    assert_near(menu.volume, 0.75, 0);
    press(&menu, EGGS_MENU_DOWN);
    press(&menu, EGGS_MENU_LEFT);
    assert_int_equal(menu.quality, 2);
    eggs_ui_destroy(menu.ui);
}

TEST(a_click_is_a_press_and_a_release_on_one_widget_on_any_canvas) {
    const EggsVec2 sizes[] = {{1280, 720}, {320, 180}, {600, 1000}};
    for (int index = 0; index < EGGS_COUNT(sizes); index++) {
        EggsUiDesc desc = eggs_ui_defaults();
        desc.canvas.size = sizes[index];
        Menu menu = open_menu(desc, PLAY);
        assert_near(on(&menu, PLAY, 0.5f).x, sizes[index].x / 2, 0.01);
        click(&menu, on(&menu, NO, 0.99f));
        click(&menu, on(&menu, NO, 1.01f));
        click(&menu, on(&menu, LOCKED, 0.5f));
        point(&menu, on(&menu, YES, 0.5f), true);
        point(&menu, on(&menu, PLAY, 0.5f), false);
        assert_memory_equal(menu.presses, ((int[NO + 1]){[NO] = 1}), sizeof menu.presses);
        eggs_ui_destroy(menu.ui);
    }
}

TEST(the_mouse_drags_sliders_and_turns_choices) {
    Menu menu = open_menu(eggs_ui_defaults(), PLAY);
    point(&menu, on(&menu, VOLUME, 0.63f), true);
    assert_near(menu.volume, 0.5, 0);
    point(&menu, eggs_vec2(9999, 0), true);
    point(&menu, eggs_vec2(9999, 0), false);
    click(&menu, on(&menu, VOLUME, 0.1f));
    assert_near(menu.volume, 1, 0);
    click(&menu, on(&menu, QUALITY, 0.5f));
    assert_int_equal(menu.quality, 2);
    click(&menu, on(&menu, QUALITY, 0.95f));
    assert_int_equal(menu.quality, 0);
    eggs_ui_destroy(menu.ui);
}

TEST(a_list_scrolls_and_its_hidden_items_take_no_clicks) {
    Menu menu = open_menu(eggs_ui_defaults(), PLAY);
    EggsVec2 top = on(&menu, FIRST_ITEM, 0.3f);
    click(&menu, on(&menu, FIRST_ITEM + 4, 0.3f));
    assert_int_equal(menu.selected, -1);
    menu.input.pointer = top;
    menu.input.wheel = -2;
    settle(&menu);
    click(&menu, top);
    assert_int_equal(menu.selected, 3);
    press(&menu, EGGS_MENU_END);
    settle(&menu);
    click(&menu, top);
    assert_int_equal(menu.selected, 6);

    point(&menu, on(&menu, FIRST_ITEM + 6, 1.02f), true);
    point(&menu, eggs_vec2(0, 0), true);
    settle(&menu);
    click(&menu, top);
    assert_int_equal(menu.selected, 0);
    assert_int_equal(press(&menu, EGGS_MENU_NEXT), YES);
    eggs_ui_destroy(menu.ui);
}

TEST(a_field_edits_whole_characters_within_its_capacity) {
    Menu menu = open_menu(eggs_ui_defaults(), NAME);
    eggs_menu_press(&menu.input, EGGS_MENU_UP);
    type(&menu, "w");
    point(&menu, on(&menu, PLAY, 0.5f), false);
    type(&menu, "\u00e9\t\xffz\u20ac\u20ac");
    assert_string_equal(menu.name, "w\u00e9z\u20ac");
    press(&menu, EGGS_MENU_LEFT);
    press(&menu, EGGS_MENU_LEFT);
    press(&menu, EGGS_MENU_ERASE);
    press(&menu, EGGS_MENU_RIGHT);
    press(&menu, EGGS_MENU_DELETE);
    press(&menu, EGGS_MENU_HOME);
    type(&menu, "%s");
    assert_string_equal(menu.name, "%swz");
    assert_int_equal(menu.presses[NAME], 0);
    press(&menu, EGGS_MENU_ACCEPT);
    assert_int_equal(menu.presses[NAME], 1);
    eggs_ui_destroy(menu.ui);
}

TEST(a_pad_spells_a_name) {
    Menu menu = open_menu(eggs_ui_defaults(), NAME);
    const EggsMenuAction actions[] = {EGGS_MENU_ACCEPT, EGGS_MENU_UP,   EGGS_MENU_UP,
                                      EGGS_MENU_RIGHT,  EGGS_MENU_DOWN, EGGS_MENU_DOWN,
                                      EGGS_MENU_ACCEPT};
    for (int index = 0; index < EGGS_COUNT(actions); index++) {
        menu.input.control = EGGS_PAD_A;
        assert_int_equal(press(&menu, actions[index]), NAME);
    }
    assert_string_equal(menu.name, "B!");
    assert_int_equal(menu.presses[NAME], 1);
    eggs_ui_destroy(menu.ui);
}

TEST(random_input_keeps_every_value_in_range) {
    Menu menu = open_menu(eggs_ui_defaults(), PLAY);
    EggsBatch *batch = eggs_batch_create(NULL);
    EggsRandom random = eggs_random_seed(1, 0);
    for (int count = 0; count < 20000; count++) {
        int kind = eggs_random_int(&random, 0, 200);
        menu.input.wheel = (int8_t)eggs_random_int(&random, -1, 1);
        menu.input.control = eggs_random_chance(&random, 0.5f) ? EGGS_PAD_A : 0;
        if (kind < 100) {
            press(&menu, (EggsMenuAction)eggs_random_int(&random, 0, EGGS_MENU_END));
        } else if (kind < 120) {
            type(&menu, kind % 2 ? "\u20ac" : "x");
        } else if (kind < 200) {
            float x = eggs_random_float(&random, 380, 900);
            point(&menu, eggs_vec2(x, eggs_random_float(&random, 0, 720)), kind % 2);
        } else {
            eggs_ui_reset(menu.ui);
            tick(&menu);
            eggs_batch_begin(batch, 320, 180);
            eggs_ui_draw(menu.ui, batch);
            assert_true(eggs_batch_count(batch) > 50);
        }
        assert_in_range(eggs_ui_focus(menu.ui), PLAY, NO);
        assert_in_range(menu.quality, 0, 2);
        assert_in_range(menu.selected + 1, 0, ITEMS);
        assert_near(menu.volume, 0.5, 0.5);
        assert_in_range(strnlen(menu.name, sizeof menu.name), 0, sizeof menu.name - 1);
    }
    assert_int_equal(menu.presses[LOCKED], 0);
    assert_true(menu.presses[PLAY] && menu.presses[NAME] && menu.presses[NO]);
    eggs_batch_destroy(batch);
    eggs_ui_destroy(menu.ui);
}

TEST(anchors_keep_their_inset_from_their_edges) {
    const EggsVec2 corners[] = {{-9, 22}, {31, 22}, {69, 22}, {-9, 42}, {31, 42},
                                {69, 42}, {-9, 58}, {31, 58}, {69, 58}};
    for (int anchor = 0; anchor < EGGS_COUNT(corners); anchor++) {
        EggsRect rect = eggs_anchor_place((EggsRect){-10, 20, 100, 50}, (EggsAnchor)anchor,
                                          eggs_vec2(1, 2), eggs_vec2(20, 10));
        assert_near(rect.x, corners[anchor].x, 0);
        assert_near(rect.y, corners[anchor].y, 0);
    }
}

TEST(a_menu_covers_its_panel_and_nothing_else) {
    Menu menu = open_menu(eggs_ui_defaults(), PLAY);
    assert_true(eggs_ui_covers(menu.ui, eggs_vec2(640 - 235, 360)));
    assert_false(eggs_ui_covers(menu.ui, eggs_vec2(640 - 245, 360)));
    eggs_ui_destroy(menu.ui);
}
