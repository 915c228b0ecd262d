// What the pages of options are made of.
#include "menus/style.inc"

#define TAB_AREA(place) (MARGIN + (place) * 87.4) 62 83.6 22
#define TAB(place, words, page) \
    itemDef { BUTTON_BASE(TAB_AREA(place), BODY, CENTRE, AT_REST, "", close self; open page) name tab##place text words SHOWN }

// In a match the game shows through, so that a change can be seen.
#define OPTIONS_BACKDROP \
    itemDef { rect 0 0 640 480 STRETCHED style FILLED backcolor NIGHT(1) visible when(!dvarBool(cl_ingame)) decoration } \
    itemDef { rect -580 -290 1160 580 FROM_MIDDLE style PICTURE exp material("loadscreen_mp_oiw_valley") \
              visible when(!dvarBool(cl_ingame)) decoration } \
    VEIL(0.86)

#define PAGE(page, place, before, after) \
    SCREEN(oiw_options_##page) popup \
    execKeyInt PAGE_UP { play mouse_click; close self; open oiw_options_##before } \
    execKeyInt PAGE_DOWN { play mouse_click; close self; open oiw_options_##after } \
    onOpen { setFocus tab##place; setLocalVarBool oiw_options 1 } \
    onClose { setLocalVarBool oiw_options 0 } \
    onEsc { close self } \
    OPTIONS_BACKDROP \
    TITLE("OPTIONS") \
    itemDef { LABEL_BASE(324 28 300 18, BODY, RIGHT, ACCENT) exp text(dvarString(ui_player)) visible when(dvarInt(ui_seats) > 1) } \
    TAB(0, "Graphics", oiw_options_graphics) \
    TAB(1, "Sound", oiw_options_sound) \
    TAB(2, "Mouse", oiw_options_mouse) \
    TAB(3, "Keys", oiw_options_keys) \
    TAB(4, "Controller", oiw_options_controller) \
    TAB(5, "Gameplay", oiw_options_gameplay) \
    TAB(6, "Game Folders", oiw_options_folders) \
    BOX((MARGIN + (place) * 87.4) 84 83.6 2, ACCENT) \
    BACK_BUTTON \
    HINT

#define COLUMN(column) (MARGIN + (column) * 308)
#define LINE(line) (116 + (line) * 25)
#define GROUP(column, words) SECTION((COLUMN(column) + 8), 97, 280, words)
#define OPTION(column, line, words, hint, how) SETTING(COLUMN(column) LINE(line) 300 23, words, hint, how)
// `amount` is what is written beside the slider.
#define SLIDING(column, line, words, hint, variable, least, most, step, amount) \
    OPTION(column, line, words, hint, type SLIDER dvarFloat variable least least most special step action { }) \
    COMPUTED((COLUMN(column) + 136) LINE(line) 50 23, BODY, RIGHT, INK, amount)
