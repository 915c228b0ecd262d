// What the career's screens share. src/client/career paints their owner-draws.
#include "menus/style.inc"

#define PLAYER_CARD 400
#define CLASS_SOLDIER 401
#define CLASS_GUN 402
#define CLASS_FACTS 403
#define CLASS_CHOICES 404
#define OVERVIEW 405
#define WEAPON_LIST 406
#define WEAPON_GUN 407
#define WEAPON_FACTS 408
#define CHALLENGE_LIST 409
#define CHALLENGE_STAGES 410
#define MATCH_LIST 411
#define FORM_CHART 412
#define MATCH_FACTS 413
#define CARD_LIST 414
#define CARD_PREVIEW 415
#define EMBLEM_GRID 416
#define EMBLEM_PALETTE 417
#define EMBLEM_PREVIEW 418
#define DROP_CARDS 419
#define CHARACTER_LIST 420
#define CHARACTER_SOLDIER 421

#define MODEL 7
#define PROFILES 24
#define GOOD 0.48 0.85 0.5 1
#define PAGE_DOWN 163
#define PAGE_UP 164

#define CAREER_SCREEN(title, picture) \
    SCREEN(title) fullscreen 1 onEsc { close self } \
    BACKDROP(picture, 1 1 1 1) \
    VEIL(0.86)

// While another game's guns are being read.
#define READING COMPUTED(264 430 200 16, SMALL, CENTRE, ACCENT, dvarString(ui_car_reading))

#define DRAWN(area, which) itemDef { rect area ownerdraw which textstyle SHADOWED SHOWN decoration }
#define WORKED(area, which, hint, script) \
    itemDef { rect area ownerdraw which textstyle SHADOWED SHOWN action { script } \
              onFocus { play mouse_over; setLocalVarString oiw_hint hint } leaveFocus { setLocalVarString oiw_hint "" } }

// The player's card, with the way to each screen beneath it.
#define CAREER_BUTTON(x, y, column, line, hint, script) \
    BUTTON_BASE((x + (column) * 118) (y + 86 + (line) * 27) 114 24, BODY, CENTRE, 1 1 1 0.09, hint, script) SHOWN
#define CAREER_PANEL(x, y) \
    BOX((x - 10) (y - 10) 252 184, NIGHT(0.86)) \
    DRAWN(x y 232 82, PLAYER_CARD) \
    itemDef { CAREER_BUTTON(x, y, 0, 0, "Choose your guns, attachments and perks.", uiScript oiwClasses;) text "Create a Class" } \
    itemDef { rect (x + 3) (y + 93) 10 10 style PICTURE background oiw_hud_lock forecolor QUIET decoration \
              visible when(dvarString(ui_car_classesLock) != "") } \
    itemDef { CAREER_BUTTON(x, y, 1, 0, "Your figures, challenges and past matches.", open oiw_record) text "Combat Record" } \
    itemDef { CAREER_BUTTON(x, y, 0, 1, "One for each 10 minutes of play.", open oiw_drops) text "Supply Drops" } \
    itemDef { LABEL_BASE((x + 96) (y + 113) 18 24, SMALL, CENTRE, GOOD) exp text(dvarString(ui_car_drops)) \
              visible when(dvarInt(ui_car_drops) > 0) } \
    itemDef { CAREER_BUTTON(x, y, 1, 1, "Choose who you appear as.", open oiw_character) text "Character" } \
    itemDef { CAREER_BUTTON(x, y, 0, 2, "Your name, clan tag, emblem and calling card.", open oiw_identity) text "Identity" } \
    itemDef { CAREER_BUTTON(x, y, 1, 2, "Switch, export or import, or unlock everything.", open oiw_profiles) text "Profiles" }
