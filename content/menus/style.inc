// The look of all our screens, which are laid out on 640 by 480.
#include "menus/numbers.inc"

#define INK 0.95 0.95 0.92 1
#define QUIET 0.66 0.70 0.73 1
#define ACCENT 1 0.80 0.34 1
#define NIGHT(alpha) 0.025 0.035 0.05 alpha
#define PANE 0.03 0.045 0.06 0.72
#define AT_REST 1 1 1 0.045
#define IN_FOCUS 1 0.80 0.34 0.2
#define CLEAR 0 0 0 0

// At 800 lines the capitals of the smallest are 12 pixels high.
#define SMALL 0.26
#define BODY 0.28
#define LARGE 0.38
#define HEADING 0.6

#define MARGIN 16
#define ROW 22

#define SHOWN visible 1
#define BOX(area, colour) itemDef { rect area style FILLED backcolor colour SHOWN decoration }
#define LABEL_BASE(area, scale, align, colour) \
    rect area textscale scale textalign align forecolor colour textstyle SHADOWED SHOWN decoration
#define LABEL(area, scale, align, colour, words) itemDef { LABEL_BASE(area, scale, align, colour) text words }
#define COMPUTED(area, scale, align, colour, words) itemDef { LABEL_BASE(area, scale, align, colour) exp text(words) }
#define PARAGRAPH(area, colour, words) itemDef { LABEL_BASE(area, SMALL, TOP_LEFT, colour) autowrapped exp text(words) }
#define IMAGE(area, colour, which) itemDef { rect area style PICTURE forecolor colour exp material(which) SHOWN decoration }

#define SCREEN(title) name title rect 0 0 640 480 focuscolor ACCENT disablecolor 0.5 0.52 0.54 1
// It keeps its shape, and covers screens as wide as 21:9.
#define BACKDROP(which, colour) IMAGE(-580 -290 1160 580 FROM_MIDDLE, colour, which)
#define VEIL(alpha) BOX(0 0 640 480 STRETCHED, NIGHT(alpha))
#define TITLE(words) \
    COMPUTED(MARGIN 14 400 36, HEADING, LEFT, INK, words) \
    BOX(MARGIN 54 608 0.6, 1 1 1 0.18) \
    BOX(MARGIN 53 56 2, ACCENT)
#define SECTION(x, y, width, words) LABEL(x y width 16, SMALL, LEFT, QUIET, words)

// Whatever has the focus explains itself at the foot of the screen.
#define HINT COMPUTED(MARGIN 456 608 18, SMALL, LEFT, QUIET, localVarString(oiw_hint))
#define FOCUSABLE(rest, hint) \
    style FILLED backcolor rest forecolor INK textstyle SHADOWED \
    onFocus { play mouse_over; setcolor backcolor IN_FOCUS; setLocalVarString oiw_hint hint } \
    leaveFocus { setcolor backcolor rest; setLocalVarString oiw_hint "" }

#define BUTTON_BASE(area, scale, align, rest, hint, script) \
    type BUTTON rect area textscale scale textalign align FOCUSABLE(rest, hint) action { play mouse_click; script }
#define PUSH(area, words, hint, script) itemDef { BUTTON_BASE(area, BODY, CENTRE, 1 1 1 0.09, hint, script) text words SHOWN }
#define BACK_BUTTON PUSH(MARGIN 426 100 24, "Back", "", close self)

// A line of a menu that is a column of large words.
#define ENTRY_BASE(line, words, hint, script) \
    BUTTON_BASE(MARGIN (170 + (line) * 33) 220 30, LARGE, LEFT, CLEAR, hint, script) textalignx 10 text words
#define ENTRY(line, words, hint, script) itemDef { ENTRY_BASE(line, words, hint, script) SHOWN }
#define ENTRY_WHEN(condition, line, words, hint, script) \
    itemDef { ENTRY_BASE(line, words, hint, script) visible when(condition) }

// A setting: its name on the left of a row, and its value on the right.
#define SETTING(area, words, hint, how) \
    itemDef { rect area textscale BODY textalign RIGHT textalignx -8 FOCUSABLE(AT_REST, hint) SHOWN \
              action { play mouse_click } how } \
    itemDef { LABEL_BASE(area, BODY, LEFT, 0.80 0.83 0.85 1) textalignx 8 text words }
#define ON_OR_OFF(variable) type CHOICE dvar variable dvarFloatList { "Off" 0 "On" 1 }
#define FROM_GAME(variable) type GAME_CHOICE dvar variable dvarEnumList variable

#define LIST_BASE(area, source) \
    type LIST rect area feeder source elementheight 18 textscale BODY textstyle SHADOWED forecolor INK \
    style FILLED backcolor PANE outlinecolor IN_FOCUS SHOWN

#define DIALOGUE(title) \
    SCREEN(title) popup onEsc { close self } \
    VEIL(0.6) \
    BOX(130 160 380 150, 0.06 0.08 0.10 1) \
    BOX(130 160 380 2, ACCENT)
#define QUESTION(title, heading, explanation, yes, script) \
    menuDef { \
        DIALOGUE(title) \
        onOpen { focusFirst } \
        LABEL(146 174 348 26, LARGE, LEFT, INK, heading) \
        PARAGRAPH(146 208 348 50, QUIET, explanation) \
        PUSH(384 272 110 24, "Cancel", "", close self) \
        PUSH(266 272 110 24, yes, "", close self; script) \
    }
