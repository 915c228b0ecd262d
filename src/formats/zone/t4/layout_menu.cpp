#include "formats/zone/t4/layout.h"

namespace oiw::formats::zone::t4 {

constexpr std::string_view menuStructs = R"(
asset 22 menu Menu 288 {
    window: Window
    font: string
    fullScreen itemCount fontIndex cursorItem fadeCycle: i32
    fadeClamp fadeAmount fadeInAmount blurRadius: f32
    onOpen onFocus onClose onEscape: string
    onKey: *KeyHandler
    visible: Statement
    allowedBinding sound: string
    imageTrack: i32
    focusColour disabledColour: vec4
    x y: Statement
    items: *ItemPointer[itemCount]
}
struct Item 376 {
    window: Window
    textRectangle: Rectangle
    type dataType alignment font textAlign: i32
    textX textY textScale: f32
    textStyle messageWindow messageMode: i32
    text: string
    flags: u32
    parent: unused
    onEnterText onExitText onEnter onExit action onAccept onFocus onLeaveFocus: string
    variable testedVariable onSelection: string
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
struct ListBox 364 {
    mouse start end padding: i32
    elementWidth elementHeight: f32
    elementStyle columnCount: i32
    columns[16]: Column
    onDoubleClick: string
    unselectable noScrollBars paged: i32
    selectBorder disabledColour focusColour: vec4
    selectIcon rowBackground highlight: *Material
}
)";

}  // namespace oiw::formats::zone::t4
