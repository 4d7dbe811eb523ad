// A list to choose from with the arrows and Enter. menus.c has the lists.
#ifndef FIFTEEN_MENU_SCREEN_H
#define FIFTEEN_MENU_SCREEN_H

#include "tui/app.h"

#include "fifteen/learn/lessons.h"

enum { MENU_ITEMS_MAX = 20 };

typedef struct MenuItem MenuItem;
typedef struct Menu Menu;

// It is called for each frame, so that the menu shows things as they are.
typedef void (*MenuMaker)(const App *app, Menu *menu);

// An item with no `choose` is a heading.
struct MenuItem {
    const char *label;
    const char *value;   // shown after it, or NULL
    const char *summary; // shown in the caption
    char key[16];
    // `step` is 0 for Enter, and -1 or 1 for the arrows, which only an item that `cycles` gets.
    void (*choose)(App *app, const MenuItem *item, int step);
    bool cycles;
    bool starts_group;
    int number; // for `choose`
    const Lesson *lesson;
    MenuMaker submenu;
};

struct Menu {
    const char *title;
    MenuItem items[MENU_ITEMS_MAX];
    int count;
    int first_chosen; // the item that the menu opens on, if it can be chosen
    Board (*picture)(const App *app,
                     const MenuItem *item); // to show beside the chosen item, or NULL
    char size[8];                           // room for a value that is not a constant
};

void menu_open(App *app, MenuMaker make);
MenuItem *menu_add(Menu *menu, MenuItem item);

#endif
