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
    const char *value;   // This is shown after the label, and may be NULL.
    const char *summary; // This is shown in the caption.
    char key[16];
    // `step` is 0 for Enter, and -1 or 1 for the arrows, which only an item that `cycles` gets.
    void (*choose)(App *app, const MenuItem *item, int step);
    bool cycles;
    bool starts_group;
    // `choose` is told what it needs by one of these three.
    int number;
    const Lesson *lesson;
    MenuMaker submenu;
};

struct Menu {
    const char *title;
    MenuItem items[MENU_ITEMS_MAX];
    int count;
    int first_chosen; // The menu opens on this item, or on the next that can be chosen.
    // If this is not NULL, it gives the board to show beside an item.
    Board (*picture)(const App *app, const MenuItem *item);
    // These hold words that are not constants.
    Message size;
    Message streak;
};

void menu_open(App *app, MenuMaker make);
MenuItem *menu_add(Menu *menu, MenuItem item);

#endif
