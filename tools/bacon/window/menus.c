/* Actions, their keys, and the menus that list them. */
#include "window/window.h"

static bool begin_command(Window *window) {
    if (!window->sheet) {
        window_settle(window);
        window_changed(window);
    }
    return !window->sheet;
}

static void on_command(GSimpleAction *action, GVariant *parameter, Window *window) {
    (void)parameter;
    const Command *command = g_object_get_data(G_OBJECT(action), "command");
    if (begin_command(window)) {
        command->run(window);
    }
}

static void show_preview(Window *window, GSimpleAction *action, GVariant *name) {
    const char *text = g_variant_get_string(name, NULL);
    window->workspace->preview = text[0] ? g_intern_string(text) : NULL;
    g_simple_action_set_state(action, name);
    upkeep_restage(window);
}

/* The actions that take a word: a type, a tool, a template, a preview or a path. */
static void on_choice(GSimpleAction *action, GVariant *parameter, void *user) {
    Window *window = user;
    const char *name = g_action_get_name(G_ACTION(action));
    const char *word = g_variant_get_string(parameter, NULL);
    if (!begin_command(window)) {
        return;
    }
    for (int i = 0; strcmp(name, "tool") == 0 && tool_at(i); i++) {
        if (strcmp(tool_at(i)->title, word) == 0) {
            choose_tool(window, tool_at(i));
        }
    }
    for (int i = 0; strcmp(name, "new") == 0 && template_at(i); i++) {
        if (strcmp(template_at(i)->title, word) == 0) {
            create_from_template(window, template_at(i));
        }
    }
    if (strcmp(name, "add") == 0) {
        command_add_node(window, word);
    } else if (strcmp(name, "preview") == 0) {
        show_preview(window, action, parameter);
    } else if (strcmp(name, "recent") == 0) {
        switch_workspace(window, word);
    } else if (strcmp(name, "show") == 0) {
        tabs_open(window, word);
    }
}

static gboolean on_command_key(GtkWidget *widget, GVariant *arguments, void *action) {
    (void)arguments;
    Window *window = g_object_get_data(G_OBJECT(widget), "window");
    bool taken = !window->sheet;
    on_command(action, NULL, window);
    return taken;
}

/* Escape and X belong to a drag in progress, which other commands would call off. */
static gboolean on_tool_key(GtkWidget *widget, GVariant *arguments, void *key) {
    (void)arguments;
    Window *window = g_object_get_data(G_OBJECT(widget), "window");
    Editor *editor = window->tab->editor;
    bool escape = strcmp(key, "Escape") == 0;
    if (window->sheet) {
        if (escape) {
            sheet_cancel(window);
        }
        return escape;
    }
    if (escape && !gtk_widget_is_focus(window->area)) {
        gtk_widget_grab_focus(window->area);
    } else if (escape) {
        editor_escape(editor);
    } else {
        toolbox_cycle_option(window->toolbox);
        editor_move(editor, editor->pointer);
    }
    window_changed(window);
    return true;
}

static void add_key(GtkEventController *keys, const char *trigger, GtkShortcutAction *action) {
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(trigger), action));
}

static void add_choice_key(GtkEventController *keys, const char *trigger, const char *action,
                           const char *word) {
    if (trigger) {
        GtkShortcut *shortcut = gtk_shortcut_new_with_arguments(
            gtk_shortcut_trigger_parse_string(trigger), gtk_named_action_new(action), "s", word);
        gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys), shortcut);
    }
}

/* The keys are the window's and not the application's, so that a text entry has them first. */
static void create_actions(Window *window) {
    static const GActionEntry choices[] = {
        {"add", on_choice, "s"},        {"new", on_choice, "s"},
        {"recent", on_choice, "s"},     {"show", on_choice, "s"},
        {"tool", on_choice, "s", "''"}, {"preview", on_choice, "s", "''"}};
    window->actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(window->actions), choices, EGGS_COUNT(choices),
                                    window);
    GtkEventController *keys = gtk_shortcut_controller_new();
    for (int i = 0; command_at(i); i++) {
        const Command *command = command_at(i);
        GSimpleAction *action =
            command->is_on
                ? g_simple_action_new_stateful(command->name, NULL, g_variant_new_boolean(false))
                : g_simple_action_new(command->name, NULL);
        g_object_set_data(G_OBJECT(action), "command", (void *)command);
        g_signal_connect(action, "activate", G_CALLBACK(on_command), window);
        g_action_map_add_action(G_ACTION_MAP(window->actions), G_ACTION(action));
        if (command->keys) {
            add_key(keys, command->keys, gtk_callback_action_new(on_command_key, action, NULL));
        }
    }
    for (int i = 0; tool_at(i); i++) {
        add_choice_key(keys, tool_at(i)->key, "bacon.tool", tool_at(i)->title);
    }
    for (int i = 0; template_at(i); i++) {
        add_choice_key(keys, template_at(i)->key, "bacon.new", template_at(i)->title);
    }
    add_key(keys, "Escape", gtk_callback_action_new(on_tool_key, "Escape", NULL));
    add_key(keys, "x|<Shift>x", gtk_callback_action_new(on_tool_key, "x", NULL));
    g_object_set_data(G_OBJECT(window->root), "window", window);
    gtk_widget_insert_action_group(window->root, "bacon", G_ACTION_GROUP(window->actions));
    gtk_widget_add_controller(window->root, keys);
}

static void append_item(GMenu *menu, const char *label, const char *action, const char *word,
                        const char *keys) {
    GMenuItem *item = g_menu_item_new(label, NULL);
    char *name = g_strconcat("bacon.", action, NULL);
    g_menu_item_set_action_and_target_value(item, name, word ? g_variant_new_string(word) : NULL);
    char *first = keys ? g_strndup(keys, strcspn(keys, "|")) : NULL;
    if (first) {
        g_menu_item_set_attribute(item, "accel", "s", first);
    }
    g_menu_append_item(menu, item);
    g_object_unref(item);
    g_free(first);
    g_free(name);
}

static GMenu *append_section(GMenu *menu) {
    GMenu *section = g_menu_new();
    g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    g_object_unref(section);
    return section;
}

static GMenu *append_submenu(GMenu *menu, const char *label) {
    GMenu *submenu = g_menu_new();
    g_menu_append_submenu(menu, label, G_MENU_MODEL(submenu));
    g_object_unref(submenu);
    return submenu;
}

/* Commands by name, between spaces; a bar starts another section. */
static void append_commands(GMenu *menu, const char *names) {
    char **words = g_strsplit(names, " ", -1);
    GMenu *section = append_section(menu);
    for (char **word = words; *word; word++) {
        section = strcmp(*word, "|") == 0 ? append_section(menu) : section;
        for (int i = 0; command_at(i); i++) {
            if (strcmp(command_at(i)->name, *word) == 0) {
                append_item(section, command_at(i)->label, *word, NULL, command_at(i)->keys);
            }
        }
    }
    g_strfreev(words);
}

/* An underscore in a menu would mark a key. */
void menu_append_verbatim(GMenu *menu, const char *label, const char *action, const char *word) {
    GString *text = g_string_new(label);
    g_string_replace(text, "_", "__", 0);
    append_item(menu, text->str, action, word, NULL);
    g_string_free(text, true);
}

static void fill_file_menu(const Window *window, GMenu *menu) {
    GMenu *section = append_section(menu);
    for (int i = 0; template_at(i); i++) {
        char *label = g_strdup_printf("New %s…", template_at(i)->title);
        append_item(section, label, "new", template_at(i)->title, template_at(i)->key);
        g_free(label);
    }
    append_commands(menu, "open | new-project open-project");
    GMenu *projects = append_submenu(menu, "_Recent Projects");
    for (int i = 0; i < window->recent.projects.count; i++) {
        const char *folder = window->recent.projects.items[i].folder;
        menu_append_verbatim(projects, folder, "recent", folder);
    }
    append_commands(menu, "save save-as save-all recover | close quit");
}

GtkWidget *menus_create(Window *window) {
    create_actions(window);
    GMenu *bar = g_menu_new();
    fill_file_menu(window, append_submenu(bar, "_File"));
    append_commands(
        append_submenu(bar, "_Edit"),
        "undo redo | cut copy paste duplicate delete | rename group open-link | select-all "
        "select-none | hide lock release | find");
    GMenu *add = append_submenu(bar, "_Add");
    append_commands(add, "light spawn | footprint dark-footprint tile-walls");
    window->add_menu = append_section(add);
    GMenu *tools = append_submenu(bar, "_Tools");
    for (int i = 0; tool_at(i); i++) {
        append_item(tools, tool_at(i)->title, "tool", tool_at(i)->title, tool_at(i)->key);
    }
    append_commands(tools, "flip");
    GMenu *view = append_submenu(bar, "_View");
    append_commands(view,
                    "frame | perspective top front side | grid-xz grid-xy finer coarser | flat "
                    "icons animate | next-tab previous-tab");
    window->preview_menu = append_section(view);
    append_commands(append_submenu(bar, "_Play"), "play stop | level next-level | check");
    append_commands(append_submenu(bar, "_Help"), "help");
    menus_list_types(window);
    return gtk_popover_menu_bar_new_from_model(G_MENU_MODEL(bar));
}

GMenuModel *menus_context(const Window *window) {
    GMenu *menu = g_menu_new();
    append_commands(menu, "light spawn");
    g_menu_append_submenu(menu, "_Add", G_MENU_MODEL(window->add_menu));
    append_commands(
        menu,
        "cut copy paste duplicate delete | rename group footprint open-link | frame hide lock");
    return G_MENU_MODEL(menu);
}
