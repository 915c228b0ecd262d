#include "formats/zone/iw4/layout.h"

namespace oiw::formats::zone::iw4 {

constexpr std::string_view menuStructs = R"(
struct Rectangle 20 { x y width height: f32; horizontalAlign verticalAlign: u8 }
struct Window 164 {
    name: string
    rectangle clientRectangle: Rectangle
    group: string
    style border ownerDraw: i32
    ownerDrawFlags: u32
    borderSize: f32
    staticFlags dynamicFlags nextTime: u32
    foreColour backColour borderColour outlineColour disabledColour: vec4
    background: *Material
}

# An expression, as its tokens in infix order. All of a zone's may share one context.
struct Operand 8 {
    type: i32                           # or the operator
    text: string if type == 2
    or function: *Statement shared if type == 3
    or integer: i32
    or real: f32
}
struct Token 12 { isOperand: i32; operand: Operand if isOperand == 1 }
struct Statement 24 {
    count: i32
    tokens: *Token[count]
    context: *Context shared
    lastTime: i32
    lastResult: Operand if 0            # set during play
}
struct StatementPointer 4 { statement: *Statement shared }
struct Variable 8 { handle: unused; name: string }
struct VariablePointer 4 { variable: *Variable }
struct Context 24 {
    functionCount: i32;     functions: *StatementPointer[functionCount]
    variableCount: i32;     variables: *VariablePointer[variableCount]
    textCount: i32;         texts: *string[textCount]
}

struct Script 8 { count: i32; steps: *StepPointer[count] }
struct StepPointer 4 { step: *Step }
struct Step 8 {
    commands: string if type == 0
    or branch: *Branch if type == 1
    or otherwise: *Script if type == 2
    or assignment: *Assignment if type >= 3 && type <= 6
    type: u8
}
struct Branch 8 { script: *Script after condition; condition: *Statement shared }
struct Assignment 8 { variable: string; value: *Statement shared }
struct KeyHandler 12 { key: i32; action: *Script; next: *KeyHandler }

struct Transition 28 { type target startTime: i32; from to duration: f32; endTrigger: i32 }
asset 26 menu Menu 400 {
    window: Window
    font: string
    fullScreen itemCount fontIndex cursorItem fadeCycle: i32
    fadeClamp fadeAmount fadeInAmount blurRadius: f32
    onOpen: *Script
    onCloseRequest: *Script after onClose
    onClose onEscape: *Script
    onKey: *KeyHandler
    visible: *Statement shared
    allowedBinding sound: string
    imageTrack: i32
    focusColour: vec4
    x y width height openSound closeSound: *Statement shared
    items: *ItemPointer[itemCount]
    transitions[4]: Transition
    context: *Context shared before window
}
struct Item 380 {
    window: Window
    textRectangle: Rectangle
    type dataType alignment font textAlign: i32
    textX textY textScale: f32
    textStyle messageWindow messageMode: i32
    text: string
    flags: u32
    parent: unused
    onEnterText onExitText onEnter onExit action onAccept onFocus onLeaveFocus: *Script
    variable testedVariable: string
    onKey: *KeyHandler
    enablingValues localVariable: string
    variableFlags: u32
    focusSound: *Sound
    special: f32
    cursor: i32
    list: *ListBox if type == 6
    or choices: *Choices if type == 12
    or enumVariable: string if type == 13
    or ticker: *Ticker if type == 20
    or scrollStart: *i32 if type == 21
    or edit: *EditField if (type == 0 || type == 4 || type >= 9 && type <= 11 || type == 14
                            || type >= 16 && type <= 18 || type == 22 || type == 23)
    imageTrack figureCount: i32
    figures: *ComputedFigure[figureCount]
    visible disabled computedText material: *Statement shared
    glowColour: vec4
    decays: u8
    decayTimes[4] lastSoundTime: i32
}
struct ComputedFigure 8 { target: i32; value: *Statement shared }
struct Ticker 28 { feed speed spacing lastTime start end: i32; x: f32 }
struct ListBox 324 {
    mouse start end padding: i32
    elementWidth elementHeight: f32
    elementStyle columnCount: i32
    columns[16]: Column
    onDoubleClick: *Script
    unselectable noScrollBars paged: i32
    selectBorder: vec4
    selectIcon: *Material
}
)";

}  // namespace oiw::formats::zone::iw4
