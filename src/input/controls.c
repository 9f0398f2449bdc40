#include "input/controls.h"

#include "core/number.h"
#include "core/text.h"

#include <stdio.h>
#include <string.h>

typedef struct Control {
    EggsControl control;
    const char *name;
    const char *label; /* if NULL, the name with spaces between its words */
} Control;

/* The names stand in users' files, so none may change. */
/* clang-format off */
static const Control controls[] = {
    {4, "A"}, {5, "B"}, {6, "C"}, {7, "D"}, {8, "E"}, {9, "F"}, {10, "G"}, {11, "H"}, {12, "I"},
    {13, "J"}, {14, "K"}, {15, "L"}, {16, "M"}, {17, "N"}, {18, "O"}, {19, "P"}, {20, "Q"},
    {21, "R"}, {22, "S"}, {23, "T"}, {24, "U"}, {25, "V"}, {26, "W"}, {27, "X"}, {28, "Y"},
    {29, "Z"}, {30, "1"}, {31, "2"}, {32, "3"}, {33, "4"}, {34, "5"}, {35, "6"}, {36, "7"},
    {37, "8"}, {38, "9"}, {39, "0"}, {40, "Enter"}, {41, "Escape"}, {42, "Backspace"}, {43, "Tab"},
    {44, "Space"}, {45, "Minus", "-"}, {46, "Equals", "="}, {47, "LeftBracket", "["},
    {48, "RightBracket", "]"}, {49, "Backslash", "\\"}, {51, "Semicolon", ";"},
    {52, "Apostrophe", "'"}, {53, "Grave", "`"}, {54, "Comma", ","}, {55, "Period", "."},
    {56, "Slash", "/"}, {57, "CapsLock"}, {58, "F1"}, {59, "F2"}, {60, "F3"}, {61, "F4"},
    {62, "F5"}, {63, "F6"}, {64, "F7"}, {65, "F8"}, {66, "F9"}, {67, "F10"}, {68, "F11"},
    {69, "F12"}, {70, "PrintScreen"}, {71, "ScrollLock"}, {72, "Pause"}, {73, "Insert"},
    {74, "Home"}, {75, "PageUp"}, {76, "Delete"}, {77, "End"}, {78, "PageDown"}, {79, "Right"},
    {80, "Left"}, {81, "Down"}, {82, "Up"}, {83, "NumLock"}, {84, "KeypadDivide", "Keypad /"},
    {85, "KeypadMultiply", "Keypad *"}, {86, "KeypadMinus", "Keypad -"},
    {87, "KeypadPlus", "Keypad +"}, {88, "KeypadEnter"}, {89, "Keypad1", "Keypad 1"},
    {90, "Keypad2", "Keypad 2"}, {91, "Keypad3", "Keypad 3"}, {92, "Keypad4", "Keypad 4"},
    {93, "Keypad5", "Keypad 5"}, {94, "Keypad6", "Keypad 6"}, {95, "Keypad7", "Keypad 7"},
    {96, "Keypad8", "Keypad 8"}, {97, "Keypad9", "Keypad 9"}, {98, "Keypad0", "Keypad 0"},
    {99, "KeypadPeriod", "Keypad ."}, {100, "IsoBackslash"}, {101, "Menu"}, {224, "LeftCtrl"},
    {225, "LeftShift"}, {226, "LeftAlt"}, {227, "LeftSuper"}, {228, "RightCtrl"},
    {229, "RightShift"}, {230, "RightAlt"}, {231, "RightSuper"},
    {EGGS_MOUSE_LEFT, "MouseLeft", "Left Click"},
    {EGGS_MOUSE_MIDDLE, "MouseMiddle", "Middle Click"},
    {EGGS_MOUSE_RIGHT, "MouseRight", "Right Click"}, {EGGS_MOUSE_BACK, "MouseBack"},
    {EGGS_MOUSE_FORWARD, "MouseForward"}, {EGGS_MOUSE_WHEEL_UP, "WheelUp"},
    {EGGS_MOUSE_WHEEL_DOWN, "WheelDown"}, {EGGS_PAD_A, "PadA", "A"}, {EGGS_PAD_B, "PadB", "B"},
    {EGGS_PAD_X, "PadX", "X"}, {EGGS_PAD_Y, "PadY", "Y"}, {EGGS_PAD_BACK, "PadBack", "Back"},
    {EGGS_PAD_GUIDE, "PadGuide", "Guide"}, {EGGS_PAD_START, "PadStart", "Start"},
    {EGGS_PAD_LEFT_STICK, "LeftStickPress"}, {EGGS_PAD_LEFT_BUMPER, "LeftBumper"},
    {EGGS_PAD_LEFT_TRIGGER, "LeftTrigger"}, {EGGS_PAD_LEFT_STICK_LEFT, "LeftStickLeft"},
    {EGGS_PAD_LEFT_STICK_RIGHT, "LeftStickRight"}, {EGGS_PAD_LEFT_STICK_UP, "LeftStickUp"},
    {EGGS_PAD_LEFT_STICK_DOWN, "LeftStickDown"}, {EGGS_PAD_RIGHT_STICK, "RightStickPress"},
    {EGGS_PAD_RIGHT_BUMPER, "RightBumper"}, {EGGS_PAD_RIGHT_TRIGGER, "RightTrigger"},
    {EGGS_PAD_RIGHT_STICK_LEFT, "RightStickLeft"}, {EGGS_PAD_RIGHT_STICK_RIGHT, "RightStickRight"},
    {EGGS_PAD_RIGHT_STICK_UP, "RightStickUp"}, {EGGS_PAD_RIGHT_STICK_DOWN, "RightStickDown"},
    {EGGS_PAD_UP, "PadUp", "D-pad Up"}, {EGGS_PAD_DOWN, "PadDown", "D-pad Down"},
    {EGGS_PAD_LEFT, "PadLeft", "D-pad Left"}, {EGGS_PAD_RIGHT, "PadRight", "D-pad Right"},
};
/* clang-format on */

enum { FIRST_DIGIT_KEY = 30, LAST_DIGIT_KEY = 39 };

static const Control *find_row(EggsControl control) {
    for (int i = 0; i < EGGS_COUNT(controls); i++) {
        if (controls[i].control == control) {
            return &controls[i];
        }
    }
    return NULL;
}

EggsControlName eggs_control_name(EggsControl control) {
    EggsControlName name = {0};
    const Control *row = find_row(control);
    if (row) {
        eggs_text_copy(name.text, sizeof name.text, row->name);
    } else if (eggs_control_is_key(control)) {
        snprintf(name.text, sizeof name.text, "Key%d", control);
    }
    return name;
}

EggsControl eggs_control_find(const char *name) {
    for (int i = 0; i < EGGS_COUNT(controls); i++) {
        if (eggs_text_equal_any_case(controls[i].name, name)) {
            return controls[i].control;
        }
    }
    int64_t number = 0;
    const char *rest = strncmp(name, "Key", 3) ? NULL : eggs_number_read_int(name + 3, &number);
    bool is_key = rest && !*rest && number > 0 && number < EGGS_MOUSE_LEFT;
    return is_key ? (EggsControl)number : EGGS_CONTROL_NONE;
}

const char *eggs_control_near_name(const char *name) {
    EggsNearName near = {.wanted = name};
    for (int i = 0; i < EGGS_COUNT(controls); i++) {
        eggs_near_name_offer(&near, controls[i].name);
    }
    return near.best;
}

/* Keys are printed with capitals. This covers Latin-1, Greek and Cyrillic, whatever the locale. */
static uint32_t capital(uint32_t letter) {
    bool latin =
        (letter >= 'a' && letter <= 'z') || (letter >= 0xe0 && letter <= 0xfe && letter != 0xf7);
    bool greek = letter >= 0x3b1 && letter <= 0x3c9 && letter != 0x3c2;
    bool cyrillic = letter >= 0x430 && letter <= 0x44f;
    return latin || greek || cyrillic ? letter - 0x20 : letter;
}

static EggsControlName character_label(uint32_t character) {
    static const unsigned char first_bits[] = {0, 0xc0, 0xe0, 0xf0};
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    EggsControlName label = {0};
    label.text[0] = (char)(first_bits[more] | character >> (6 * more));
    for (int i = 1; i <= more; i++) {
        label.text[i] = (char)(0x80 | (character >> (6 * (more - i)) & 0x3f));
    }
    return label;
}

static EggsControlName spaced(const char *name) {
    EggsControlName label = {0};
    size_t length = 0;
    for (const char *letter = name; *letter; letter++) {
        if (letter != name && *letter >= 'A' && *letter <= 'Z') {
            label.text[length++] = ' ';
        }
        label.text[length++] = *letter;
    }
    return label;
}

EggsControlName eggs_control_label(EggsPlatform *platform, EggsControl control) {
    /* Digit keys are known by their digits even where those need Shift. */
    bool is_digit = control >= FIRST_DIGIT_KEY && control <= LAST_DIGIT_KEY;
    uint32_t character = platform && !is_digit ? eggs_platform_key_character(platform, control) : 0;
    if (character) {
        return character_label(capital(character));
    }
    const Control *row = find_row(control);
    if (row && row->label) {
        EggsControlName label;
        eggs_text_copy(label.text, sizeof label.text, row->label);
        return label;
    }
    return spaced(eggs_control_name(control).text);
}
