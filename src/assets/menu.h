// Menus, as the linker compiled them. Positions are on a screen of 640 by 480. Scripts are still text.
// Members of type int that name a style or mode hold the numbers of the game's ui/menudefinition.h.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/math.h"

namespace oiw::assets {

// A function includes its opening bracket. `Subtract` also negates.
// clang-format off
enum class MenuOperator : uint8_t {
    Nothing, CloseBracket, Multiply, Divide, Remainder, Add, Subtract, Not, Less, AtMost, Greater, AtLeast,
    Equal, Unequal, And, Or, OpenBracket, Comma, BitAnd, BitOr, BitNot, ShiftLeft, ShiftRight,

    Sin, Cos, Min, Max, Milliseconds, DvarInt, DvarBool, DvarFloat, DvarString, Stat, UiActive, Flashbanged,
    Scoped, ScoreboardVisible, InKillcam, Player, SelectingLocation, Team, OtherTeam, Marines, Opfor,
    MenuIsOpen, WritingData, InLobby, InPrivateParty, PrivatePartyHost, PrivatePartyHostInLobby, AloneInParty,
    AdsJavelin, WeaponLockBlink, WeaponAttackTop, WeaponAttackDirect, SecondsAsTime, TableLookup, LocString,
    LocalVarInt, LocalVarBool, LocalVarFloat, LocalVarString, TimeLeft, SecondsAsCountdown,
    GameMessageWindowActive, ToInt, ToString, ToFloat, GameTypeName, GameType, GameTypeDescription, ScoreAtRank,
    FriendsOnline, SpectatingClient, StatRangeAnyBitsSet, KeyBinding, ActionSlotUsable, HudFade,
    MaxRecommendedPlayers, AcceptingInvite, IsIntermission,
};

enum class ItemType : uint8_t {
    Text, Button, RadioButton, Checkbox, EditField, Combo, ListBox, Model, OwnerDraw, NumericField, Slider,
    YesNo, Multi, DvarEnum, Bind, MenuModel, FileNameField, DecimalField, UpperCaseField, GameMessageWindow,
};
// clang-format on
static_assert(static_cast<int>(MenuOperator::TableLookup) == 56 &&
              static_cast<int>(MenuOperator::IsIntermission) == 80);

using MenuToken = std::variant<MenuOperator, int, float, std::string>;

// In infix order, and not checked for sense. Empty where there is none.
using MenuExpression = std::vector<MenuToken>;

namespace window_flags {
inline constexpr uint32_t decoration = 0x100000;
inline constexpr uint32_t horizontalScroll = 0x200000;
inline constexpr uint32_t autoWrapped = 0x800000;
inline constexpr uint32_t popup = 0x1000000;
inline constexpr uint32_t closesOnClickOutside = 0x2000000;
inline constexpr uint32_t legacySplitScreenScale = 0x4000000;
inline constexpr uint32_t hiddenDuringFlashbang = 0x10000000;
inline constexpr uint32_t hiddenDuringScope = 0x20000000;
inline constexpr uint32_t hiddenDuringUi = 0x40000000;
}  // namespace window_flags

namespace window_state {
inline constexpr uint32_t visible = 0x4;
inline constexpr uint32_t hasOwnForeColour = 0x10000;
}  // namespace window_state

// What happens to an item while its tested variable has one of its tested values.
namespace variable_test {
inline constexpr uint32_t enables = 0x1;
inline constexpr uint32_t disables = 0x2;
inline constexpr uint32_t shows = 0x4;
inline constexpr uint32_t hides = 0x8;
inline constexpr uint32_t focuses = 0x10;
}  // namespace variable_test

struct MenuRectangle {
    Vec2 corner{0};
    Vec2 size{0};
    int horizontalAlign = 0;
    int verticalAlign = 0;
};

// What menus and items have in common.
struct MenuWindow {
    std::string name;
    std::string group;
    MenuRectangle rectangle;
    MenuRectangle inParent;
    int style = 0;
    int border = 0;
    float borderSize = 0;
    int ownerDraw = 0;
    uint32_t ownerDrawFlags = 0;
    uint32_t flags = 0;  // window_flags
    uint32_t state = 0;  // window_state, to begin with
    Vec4 foreColour{1};
    Vec4 backColour{0};
    Vec4 borderColour{0};
    Vec4 outlineColour{0};
    std::string background;  // a material
};

struct KeyAction {
    int key = 0;
    std::string script;
};

struct ListColumn {
    int position = 0;
    int width = 0;
    int maxCharacters = 0;
    int alignment = 0;
};

struct ListBox {
    Vec2 elementSize{0};
    int elementStyle = 0;
    std::vector<ListColumn> columns;  // at most 16
    std::string onDoubleClick;
    bool unselectable = false;
    bool noScrollBars = false;
    bool paged = false;
    Vec4 selectBorder{0};
    Vec4 disabledColour{0};
    std::string selectIcon;
};

struct EditField {
    float min = 0;
    float max = 0;
    float initial = 0;
    float range = 0;
    int maxCharacters = 0;
    int maxShown = 0;
    bool advancesWhenFull = false;
};

struct Choice {
    std::string label;
    std::string text;
    float value = 0;
};

struct Choices {
    std::vector<Choice> choices;  // at most 32
    bool usesTexts = false;       // the variable takes a choice's text, not its value
};

struct MenuItem {
    MenuWindow window;
    ItemType type = ItemType::Text;
    uint32_t flags = 0;

    std::string text;  // "@KEY" is a localized string
    int font = 0;
    int alignment = 0;
    int textAlign = 0;
    Vec2 textOffset{0};
    float textScale = 0;
    int textStyle = 0;
    int messageWindow = 0;
    int messageMode = 0;

    std::string onEnterText;
    std::string onExitText;
    std::string onEnter;
    std::string onExit;
    std::string action;
    std::string onAccept;
    std::string onFocus;
    std::string onLeaveFocus;
    std::vector<KeyAction> onKey;
    std::string focusSound;

    std::string variable;  // that the item shows or sets
    std::string testedVariable;
    std::string testedValues;
    uint32_t variableTest = 0;  // variable_test

    // Of these, an item has the one that goes with its type, if any.
    std::optional<ListBox> list;
    std::optional<Choices> choices;
    std::optional<EditField> edit;
    std::string enumVariable;
    float special = 0;  // a list's feeder

    MenuExpression visible;
    MenuExpression computedText;
    MenuExpression material;
    MenuExpression x;
    MenuExpression y;
    MenuExpression width;
    MenuExpression height;
    MenuExpression alpha;
};

struct Menu {
    std::string name;  // also that of its window
    MenuWindow window;
    bool fullScreen = false;
    std::string font;
    int fadeCycle = 0;
    float fadeClamp = 0;
    float fadeAmount = 0;
    float fadeInAmount = 0;
    float blurRadius = 0;
    Vec4 focusColour{0};
    Vec4 disabledColour{0};
    std::string onOpen;
    std::string onClose;
    std::string onEscape;
    std::vector<KeyAction> onKey;
    std::string allowedBinding;
    std::string sound;  // an alias that loops while it is open
    MenuExpression visible;
    MenuExpression x;
    MenuExpression y;
    std::vector<MenuItem> items;
};

// The menus of one file, such as ui_mp/menus.txt.
struct MenuList {
    std::string name;
    std::vector<std::string> menus;
};

}  // namespace oiw::assets
