// The menus of real mods.
#include "support/corpus.h"

#include "menu/desk.h"

namespace oiw::test {
namespace {

// A button for each script of the menu, whether its item shows or not.
assets::Menu withEveryScript(const assets::Menu& menu) {
    assets::Menu tester{.name = "tester " + menu.name};
    const auto add = [&](const std::string& script) {
        if (script.empty()) return;
        tester.items.push_back({.window = {.state = assets::window_state::visible},
                                .type = assets::ItemType::Button,
                                .text = std::to_string(tester.items.size()),
                                .action = script});
    };
    for (const std::string& script : {menu.onOpen, menu.onClose, menu.onEscape}) add(script);
    for (const assets::KeyAction& key : menu.onKey) add(key.script);
    for (const assets::MenuItem& item : menu.items) {
        for (const std::string& script :
             {item.action, item.onFocus, item.onLeaveFocus, item.onEnter, item.onExit, item.onAccept})
            add(script);
    }
    return tester;
}

TEST(SlowCorpusMenus, AllOpenAndDrawAndKnowTheirCommands) {
    SKIP_WITHOUT_CORPUS();
    size_t count = 0;
    std::set<std::string> unknown;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{corpusFolder() / "mods"}) {
        if (entry.path().extension() != ".ff") continue;
        assets::Bundle zone = formats::readZone(entry.path()).bundle;
        const std::vector<assets::Menu> menus = zone.menus;
        std::vector<assets::Menu> testers;
        for (const assets::Menu& menu : menus)
            zone.menus.push_back(testers.emplace_back(withEveryScript(menu)));
        MenuDesk desk{std::move(zone)};
        for (size_t index = 0; index < menus.size(); ++index, ++count) {
            EXPECT_TRUE(desk.menus->open(menus[index].name)) << menus[index].name;
            for (const render::OverlayQuad& quad : desk.draw())
                ASSERT_TRUE(std::isfinite(quad.corners[2].x + quad.corners[2].y));
            for (const assets::MenuItem& button : testers[index].items) {
                desk.menus->closeAll();
                desk.menus->open(testers[index].name);
                ASSERT_TRUE(desk.menus->click(button.text));
            }
        }
        unknown.insert(desk.menus->unknown().begin(), desk.menus->unknown().end());
    }
    EXPECT_GT(count, 350);
    // What is left is the mods' own slips, such as macros that they never defined. CoD4 has none of these
    // either.
    std::erase_if(unknown, [](const std::string& name) { return name.starts_with("script command seta_"); });
    EXPECT_EQ(unknown, (std::set<std::string>{"script command +", "script command clearuihint",
                                              "script command ref_249saw", "script command stat_update",
                                              "script command weaponref", "script command {"}));
}

}  // namespace
}  // namespace oiw::test
