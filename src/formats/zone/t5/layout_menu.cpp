#include "formats/zone/t5/layout.h"

namespace oiw::formats::zone::t5 {

constexpr std::string_view menuStructs = R"(
struct Window 164 {
    name: string
    rectangle clientRectangle: Rectangle
    group: string
    style border isModal frameSides: u8
    frameTextureSize frameSize: f32
    ownerDraw: i32
    ownerDrawFlags: u32
    borderSize: f32
    staticFlags dynamicFlags nextTime: u32
    foreColour backColour borderColour outlineColour: vec4
    rotation: f32
    background: *Material
}

# An expression, as its tokens in postfix order.
struct Statement 16 { file: string; line count: i32; tokens: *Token[count] shared }
struct Token 12 {
    kind: i32                           # 0 for a constant
    code: i32                           # the operator, or the constant's type
    text: string if kind == 0 && code == 2
    or integer: i32
    or real: f32
}

struct EventHandler 12 { name: string; script: *Script; next: *EventHandler }
struct KeyHandler 12 { key: i32; script: *Script; next: *KeyHandler }
struct Script 44 {
    prerequisites: *Prerequisite
    condition: Statement
    type: i32
    runsIfTrue: u8
    action: string
    blockId constructId: i32
    next: *Script
}
struct Prerequisite 16 { runsIfTrue: u8; constructId blockId: i32; next: *Prerequisite }

asset 22 menu Menu 400 align 8 {
    window: Window
    font: string
    fullScreen worldWindow itemCount fontIndex cursorItem fadeCycle priority: i32
    fadeClamp fadeAmount fadeInAmount blurRadius: f32
    slideSpeeds[2] slideDirections[2]: i32
    firstRectangle: Rectangle
    fadeTimes[2] fadeClock slideClock: i32
    onEvent: *EventHandler
    onKey: *KeyHandler
    visible: Statement
    showBits hideBits: Bits64
    allowedBinding sound: string
    imageTrack control: i32
    focusColour disabledColour: vec4
    x y: Statement
    items: *ItemPointer[itemCount]
}

# What an item holds depends on its type, in three steps: text, focus, and the control itself.
struct Item 272 align 8 {
    window: Window
    type dataType imageTrack: i32
    variable testedVariable enablingValues: string
    variableFlags: u32
    label: *Label if (type == 1 || type >= 3 && type <= 16 && type != 6
                      || type == 18 || type == 20 || type == 22)
    or source: *Statement if type == 2 || type == 6
    or focus: *Focus if type == 19 || type == 21
    parent: unused
    rectangle: *Statement[4]
    visible: Statement
    showBits hideBits: Bits64
    alpha: Statement
    worldWindow: i32
    onEvent: *EventHandler
    animation: *ItemAnimation
}
struct Label 68 {
    rectangle: Rectangle
    alignment font flags textAlign: i32
    textX textY textScale: f32
    textStyle: i32
    text: string
    computedText: *Statement
    messages: *MessageWindow if Item.type == 15
    or focus: *Focus if Item.type != 1 && Item.type != 15 && Item.type != 18
}
struct MessageWindow 8 { index mode: i32 }
struct Focus 24 {
    onEnterText onExitText onEnter onExit: string
    onKey: *KeyHandler
    list: *ListBox if Item.type == 4
    or choices: *Choices if Item.type == 10
    or enumVariable: *string if Item.type == 11
    or edit: *EditField if (Item.type == 5 || Item.type >= 7 && Item.type <= 9
                            || Item.type >= 12 && Item.type <= 14 || Item.type == 16 || Item.type == 22)
}
struct EditField 36 {
    cursor: i32
    min max initial range: f32
    maxCharacters advanceWhenFull maxShown shownFrom: i32
}
struct Choices 396 { labels[32] texts[32]: string; values[32]: f32; count actsOnEnter usesTexts: i32 }
struct Column 32 { style maxCharacters: i32; rectangle: Rectangle }
struct ListBox 668 {
    mouse cursor start end padding: i32
    elementWidth elementHeight: f32
    columnCount: i32
    special: f32
    columns[16]: Column
    unselectable noScrollBars paged: i32
    selectBorder disabledColour focusColour highlightColour rowColour: vec4
    selectIcon rowBackground highlight: *Material
    steadyHighlight: i32
    rows: *Row[rowLimit]
    rowLimit rowCount: i32
}
struct Row 24 {
    cells: *RowCell[ListBox.columnCount]
    event focusEvent: *u8[32]
    noArgument: u8
    status name: i32
}
struct RowCell 12 { type maxCharacters: i32; text: *u8[maxCharacters] }

struct ItemPose 108 {
    name: string
    rectangle: Rectangle
    borderSize: f32
    foreColour backColour borderColour outlineColour: vec4
    textScale rotation: f32
    onEvent: *EventHandler
}
struct ItemPosePointer 4 { pose: *ItemPose }
struct ItemAnimation 236 {
    count: i32
    poses: *ItemPosePointer[count]
    current next: ItemPose if 0         # set during play
    isRunning startTime duration: i32
}
)";

}  // namespace oiw::formats::zone::t5
