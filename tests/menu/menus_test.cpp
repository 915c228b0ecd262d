#include <fmt/format.h>

#include "menu/desk.h"

namespace oiw::test {
namespace {

using Lines = MenuDesk::Lines;

std::string buttonAt(const std::string& name, int x, int y) {
    return fmt::format(
        "itemDef {{ type 1 text {0} rect {1} {2} 100 20 visible 1 action {{ scriptMenuResponse {0} }} }}",
        name, x, y);
}

TEST(Menus, GroupExpressionsAsTheOriginalDoes) {
    for (const auto& [expression, text] :
         std::map<std::string, std::string>{{"9 - 2 + 3", "4"},
                                            {"9 - 2 - 3", "4"},
                                            {"2 + 3 * 4", "14"},
                                            {"0 && 0 || 1", "0"},
                                            {"int(7 / 2 * 1.0)", "3"},
                                            {"5 * -2 + 11", "1"},
                                            {"\"row\" + (1 + 2)", "row3"},
                                            {"\"AB\" == \"ab\"", "1"},
                                            {"!dvarbool(nobody)", "1"},
                                            {"dvarint(cg_fov) + 1", "66"},
                                            {"int(max(1, 8, 3))", "8"},
                                            {"secondsascountdown(605)", "10:05"},
                                            {"tablelookup(\"mp/statstable.csv\", 0, stat(201), 4)", "m16"},
                                            {"inprivateparty()", "0"}}) {
        MenuDesk desk{"menuDef { name a itemDef { type 1 visible 1 exp text(" + expression + ") } }"};
        EXPECT_TRUE(desk.menus->click(text)) << expression;
    }
}

TEST(Menus, PlaceItemsFromTheEdgesOrOnTheMiddleOfAWideScreen) {
    MenuDesk desk{R"(menuDef { name a rect 10 0 640 480
        itemDef { rect 0 20 100 10 style 1 backcolor 1 1 1 1 visible 1 }
        itemDef { rect -110 -10 100 10 3 3 style 1 backcolor 1 1 1 1 visible 1 } })"};
    desk.menus->resize({0, 0, 1920, 1080});
    const auto quads = desk.draw();
    ASSERT_EQ(quads.size(), 2);
    EXPECT_EQ(quads[0].corners[0], Vec2(263, 45));  // 240 + 10 * 2.25
    EXPECT_EQ(quads[1].corners[0].x, 1695);
    EXPECT_EQ(quads[1].corners[2], Vec2(1920, 1080));
}

TEST(Menus, StartAnOwnerDrawsTextAtItsOffsetWhateverItsAlignment) {
    const auto firstLetter = [](const std::string& alignment) {
        MenuDesk desk{"menuDef { name a itemDef { ownerdraw 250 rect 0 0 600 99 textaligny 20 visible 1 " +
                      alignment + " } }"};
        return desk.draw().at(0).corners[0];
    };
    EXPECT_EQ(firstLetter("textalign 10"), firstLetter(""));
}

TEST(Menus, MoveTheFocusByDirectionAndWrapRound) {
    MenuDesk desk{"menuDef { name a " + buttonAt("nw", 0, 0) + buttonAt("se", 200, 50) +
                  buttonAt("ne", 200, 0) + buttonAt("sw", 0, 50) + "}"};
    using enum menu::Step;
    for (const menu::Step step : {Down, Down, Right, Down}) {
        desk.menus->step(step);
        desk.menus->step(Accept);
    }
    desk.menus->point({10, 60});
    desk.menus->press("MOUSE1");
    EXPECT_EQ(desk.heard, (Lines{"a nw", "a sw", "a se", "a ne", "a sw"}));
}

TEST(Menus, WorkEachKindOfSetting) {
    MenuDesk desk{R"(menuDef { name a
        itemDef { name field type 4 dvar who maxChars 3 visible 1 }
        itemDef { name choice type 12 dvar cg_fov dvarFloatList { "Narrow" 65 "Wide" 80 } visible 1 }
        itemDef { name flag type 11 dvar on visible 1 }
        itemDef { name key type 14 dvar "+attack" visible 1 }
        itemDef { type 10 dvarFloat loud 0 0 10 rect 100 100 96 16 visible 1 }
        itemDef { type 6 feeder 4 elementHeight 20 rect 0 200 100 40 visible 1 doubleClick { uiScript StartServer } } })"};
    menu::Menus& menus = *desk.menus;
    menus.click("field");
    menus.type("Ж;\"x");
    menus.press("ENTER");
    EXPECT_EQ(menus.variable("who"), "Ж;\"");
    menus.click("choice");
    EXPECT_EQ(desk.settings["cg_fov"], "80");
    menus.click("flag");
    EXPECT_EQ(menus.variable("on"), "1");
    menus.click("key");
    menus.press("x");
    menus.point({124, 108});
    menus.press("MOUSE1");
    EXPECT_EQ(menus.variable("loud"), "2.5");
    menus.point({900, 0});
    menus.release("MOUSE1");
    EXPECT_EQ(menus.variable("loud"), "10");

    desk.rows.rows = {{"one"}, {"two"}, {"three"}};
    menus.point({10, 230});
    menus.press("MOUSE1");
    EXPECT_EQ(desk.rows.selected, 1);
    menus.press("MOUSE1");
    EXPECT_EQ(desk.heard, (Lines{"bind X +attack", "uiScript startserver"}));
}

TEST(Menus, RunEachScriptCommand) {
    // A script, and an expression that is true after it and not before.
    const std::vector<std::pair<std::string, std::string>> cases{
        {"open b", "menuisopen(b)"},
        {"close c", "!menuisopen(c)"},
        {"ingameopen b", "menuisopen(b)"},
        {"ingameclose c", "!menuisopen(c)"},
        {R"(openforgametype "%s")", "menuisopen(b)"},
        {R"(setdvar which c; closeforgametype "%s")", "!menuisopen(c)"},
        {"uiScript openMenuOnDvar cg_fov 65 b", "menuisopen(b)"},
        {"uiScript openMenuOnDvarNot cg_fov 80 b", "menuisopen(b)"},
        {"uiScript closeMenuOnDvar cg_fov 65 c", "!menuisopen(c)"},
        {"uiScript closeMenuOnDvarNot cg_fov 80 c", "!menuisopen(c)"},
        {"uiScript closeingame", "!menuisopen(c)"},
        {"setfocus other", "dvarbool(focused)"},
        {"setfocusbydvar cg_fov", "dvarbool(focused)"},
        {R"(execOnDvarStringValue which B "set x 1"; execOnDvarIntValue cg_fov 64 "set x 2")",
         "dvarint(x) == 1"},
        {R"(execNowOnDvarFloatValue cg_fov 65.0 "setfromdvar x cg_fov")", "dvarint(x) == 65"},
        {R"(exec "set x late"; execNow "set x early")", R"(dvarstring(x) == "late")"},
        {"setLocalVarFloat f 0.5 setLocalVarString s word setLocalVarBool t 1",
         R"(localvarfloat(f) == 0.5 && localvarstring(s) == "word" && localvarbool(t))"},
        {R"(statsetusingtable ( 201 , tablelookup ( "mp/statstable.csv" , 4 , ak47 , 0 ) ))",
         "stat(201) == 20"},
        {R"(execNow "statset 3000 65537; set s 3000; set m 65536"; statclearbitmask ( s , m ))",
         "stat(3000) == 1"},
        {R"(execNow "statset 201 7; statgetindvar 201 x")", "dvarint(x) == 7"},
        {"getautoupdate; setdvar x 1", "dvarbool(x)"}};
    for (const auto& [script, outcome] : cases) {
        MenuDesk desk{fmt::format(R"(menuDef {{ name b }} menuDef {{ name c }}
            menuDef {{ name a onOpen {{ setdvar which b; open c }}
                itemDef {{ name go type 1 dvar which visible 1 action {{ {} }} }}
                itemDef {{ name other type 1 visible 1 dvarTest cg_fov focusDvar {{ 65 }} onFocus {{ setdvar focused 1 }} }} }}
            menuDef {{ name judge itemDef {{ name true type 1 visible when({}) }} }})",
                                  script, outcome),
                      {.inMatch = true}};
        desk.menus->open("judge");
        EXPECT_FALSE(desk.menus->click("true")) << script;
        EXPECT_TRUE(desk.menus->click("go"));
        desk.menus->open("judge");
        EXPECT_TRUE(desk.menus->click("true")) << script;
        EXPECT_TRUE(desk.menus->unknown().empty()) << script;
    }
}

TEST(Menus, HideFadeAndColourItemsAndGoToAListsEnds) {
    MenuDesk desk{R"(menuDef { name a
        itemDef { name box rect 0 0 9 9 style 1 backcolor 1 1 1 1 visible 1 decoration }
        itemDef { type 6 feeder 4 elementHeight 20 visible 0 }
        execKey "r" { setitemcolor "b*" backcolor 1 0 0 1 } execKey "h" { hide box } execKey "i" { fadein box }
        execKey "m" { hideMenu a } execKey "b" { feederBottom } execKey "t" { feederTop } })"};
    desk.rows.rows = {{"one"}, {"two"}, {"three"}};
    desk.menus->press("b");
    EXPECT_EQ(desk.rows.selected, 2);
    desk.menus->press("t");
    EXPECT_EQ(desk.rows.selected, 0);
    desk.menus->press("r");
    EXPECT_EQ(desk.draw().at(0).colour, Vec4(1, 0, 0, 1));
    desk.menus->press("h");
    EXPECT_TRUE(desk.draw().empty());
    desk.menus->press("i");
    EXPECT_EQ(desk.draw().at(0).colour.w, 0);
    desk.menus->advance(10);
    EXPECT_EQ(desk.draw().at(0).colour.w, 1);
    desk.menus->press("m");
    EXPECT_TRUE(desk.draw().empty());
}

TEST(Menus, SkipWhatIsUnknownAndStopWhatNeverEnds) {
    MenuDesk desk{R"(menuDef { name a onOpen { dance 1 2; setdvar x 1 setdvar y 2; open b } }
                     menuDef { name b onOpen { open b; open b } })"};
    EXPECT_EQ(desk.menus->unknown(), std::set<std::string>{"script command dance"});
    EXPECT_EQ(desk.menus->variable("y"), "2");
    EXPECT_TRUE(desk.menus->isOpen("b"));
}

TEST(Menus, KeepAStrangersMenuInItsSandbox) {
    MenuDesk desk{R"(menuDef { name a itemDef { name go type 1 visible 1 action {
        setdvar cg_fov 90; execNow "seta cg_fov 91; cg_fov 92; quit; exec x.cfg"; uiScript quit; open oiw_quit;
        scriptMenuRespondOnDvarIntValue cg_fov 92 mine } } }
        menuDef { name oiw_in_game })",
                  {.inMatch = true}};
    desk.config = "bind K \"openscriptmenu -1 up\"; bind W \"openscriptmenu -1 up; quit\"; unbindall";
    desk.menus->click("go");
    EXPECT_EQ(desk.heard, (Lines{"lend K", "a mine"}));
    EXPECT_EQ(desk.settings["cg_fov"], "65");
    EXPECT_EQ(desk.menus->variable("cg_fov"), "65");
    EXPECT_FALSE(desk.menus->anyOwnOpen());
    desk.menus->open("oiw_in_game");
    EXPECT_TRUE(desk.menus->click("Resume"));
}

TEST(Menus, LetAStrangersMenuCallAVoteAndOfferLeaving) {
    MenuDesk desk{R"(menuDef { name a itemDef { name go type 1 visible 1 action {
        execNow "cmd callvote map_restart; callvote map_rotate; cmd quit; cmd; vote yes; disconnect"; uiScript Leave } } })",
                  {.inMatch = true}};
    desk.menus->click("go");
    EXPECT_EQ(desk.heard, (Lines{"run callvote", "run callvote", "offer leaving", "offer leaving"}));
}

TEST(Menus, KeepAPasswordFromAStrangersMenuWhileOursIsOpen) {
    MenuDesk desk{R"(menuDef { name b onOpen { execNow "setfromdvar copy password";
        scriptMenuRespondOnDvarStringValue password sesame read; scriptMenuRespondOnDvarStringValue copy sesame copied;
        scriptMenuRespondOnDvarStringValue cg_fov 65 public } })",
                  {.inMatch = true}};
    desk.settings["password"] = "sesame";
    desk.menus->open("oiw_in_game");
    desk.menus->open("b");
    EXPECT_EQ(desk.heard, Lines{"b public"});
    EXPECT_EQ(desk.menus->variable("password"), "sesame");
}

TEST(Menus, TakeNoClickThroughTheMenuInFront) {
    MenuDesk desk{R"(menuDef { name a rect 0 0 640 480
            itemDef { type 1 rect 0 0 640 20 visible 1 action { scriptMenuResponse quit } } }
        menuDef { name b rect 0 0 320 480 })"};
    desk.menus->resize({0, 0, 640, 480});
    desk.menus->open("b");
    for (const float across : {100.0F, 500.0F}) {
        EXPECT_EQ(desk.heard, Lines{});
        desk.menus->point({across, 10});
        desk.menus->press("MOUSE1");
    }
    EXPECT_EQ(desk.heard, Lines{"a quit"});
}

TEST(Menus, TypeAtOnceInAFieldThatAScriptFocuses) {
    MenuDesk desk{R"(menuDef { name a onOpen { setFocus field }
        itemDef { name field type 4 dvar typed visible 1 accept { scriptMenuResponse done } } })"};
    desk.menus->type("Ann");
    desk.menus->press("ENTER");
    EXPECT_EQ(desk.menus->variable("typed"), "Ann");
    EXPECT_EQ(desk.heard, Lines{"a done"});
}

TEST(Menus, ReadAZonesTextInItsCodePage) {
    MenuDesk desk{
        assets::Bundle{.menus = compileText("menuDef { name a itemDef { type 1 text \"@QUIT\" visible 1 } }"),
                       .localizedStrings = {{"QUIT", "\xC2\xFB\xF5\xEE\xE4"}}},
        {.codePage = menu::codePageOf("russian")}};
    desk.menus->open("a");
    EXPECT_TRUE(desk.menus->click("Выход"));
    std::set<float> letters;
    for (const render::OverlayQuad& quad : desk.draw()) letters.insert(quad.uvMin.x + quad.uvMin.y * 1000);
    EXPECT_EQ(letters.size(), 5);
}

}  // namespace
}  // namespace oiw::test
