#include "formats/zone/iw3/layout.h"

namespace oiw::formats::zone::iw3 {

constexpr std::string_view menuStructs = R"(
struct Rectangle 24 { x y width height: f32; horizontalAlign verticalAlign: i32 }
struct Window 156 {
    name: string
    rectangle clientRectangle: Rectangle
    group: string
    style border ownerDraw: i32
    ownerDrawFlags: u32
    borderSize: f32
    staticFlags dynamicFlags nextTime: u32
    foreColour backColour borderColour outlineColour: vec4
    background: *Material
}
struct KeyHandler 12 { key: i32; action: string; next: *KeyHandler }

# An expression, as its tokens in infix order.
struct Statement 8 { count: i32; tokens: *TokenPointer[count] }
struct TokenPointer 4 { token: *Token }
struct Token 12 {
    isOperand: i32
    code: i32                           # the operator, or the operand's type
    text: string if isOperand && code == 2
    or integer: i32
    or real: f32
}

asset 20 menulist MenuList 12 { name: string; count: i32; menus: *MenuPointer[count] }
struct MenuPointer 4 { menu: *Menu }

asset 21 menu Menu 284 {
    window: Window
    font: string
    fullScreen itemCount fontIndex cursorItem fadeCycle: i32
    fadeClamp fadeAmount fadeInAmount blurRadius: f32
    onOpen onClose onEscape: string
    onKey: *KeyHandler
    visible: Statement
    allowedBinding sound: string
    imageTrack: i32
    focusColour disabledColour: vec4
    x y: Statement
    items: *ItemPointer[itemCount]
}
struct ItemPointer 4 { item: *Item }
struct Item 372 {
    window: Window
    textRectangle: Rectangle
    type dataType alignment font textAlign: i32
    textX textY textScale: f32
    textStyle messageWindow messageMode: i32
    text: string
    flags: u32
    parent: unused
    onEnterText onExitText onEnter onExit action onAccept onFocus onLeaveFocus: string
    variable testedVariable: string
    onKey: *KeyHandler
    enablingValues: string
    variableFlags: u32
    focusSound: *Sound
    special: f32
    cursor: i32
    list: *ListBox if type == 6
    or choices: *Choices if type == 12
    or enumVariable: string if type == 13
    or edit: *EditField if (type == 0 || type == 4 || type >= 9 && type <= 11 || type == 14
                            || type >= 16 && type <= 18)
    imageTrack: i32
    visible computedText material x y width height alpha: Statement
}
struct Column 16 { position width maxCharacters alignment: i32 }
struct ListBox 340 {
    mouse start end padding: i32
    elementWidth elementHeight: f32
    elementStyle columnCount: i32
    columns[16]: Column
    onDoubleClick: string
    unselectable noScrollBars paged: i32
    selectBorder disabledColour: vec4
    selectIcon: *Material
}
struct EditField 32 {
    min max initial range: f32
    maxCharacters advanceWhenFull maxShown shownFrom: i32
}
struct Choices 392 { labels[32] texts[32]: string; values[32]: f32; count usesTexts: i32 }
)";

}  // namespace oiw::formats::zone::iw3
