#include "anim/player_script.h"

#include <algorithm>

#include <gtest/gtest.h>

#include "base/random.h"
#include "base/text.h"
#include "formats/zone/zone.h"
#include "support/corpus.h"

namespace oiw::anim {
namespace {

constexpr std::string_view exampleScript = R"(DEFINES
set weaponclass short = pistol AND grenade   // a comment
set weaponclass long = all NOT short
ANIMATIONS
STATE COMBAT
{
    Run
    {
        mounted mg42, firing { turret Gunner turretanim }
        weaponclass short , playerAnimType all NOT m203
        {
            both one duration 5 blendtime 100 /* and
            another */ legs two sound step
        }
        weaponclass long, strafing left {}
        default{both three}
    }
}
EVENTS
reload { perk laststand { torso four } })";

std::string chosen(const PlayerScript& script, std::string_view block, const Situation& situation) {
    std::string names;
    for (const PlayerScript::Move& move : script.choose(block, situation)) names += move.animation + ' ';
    return std::string{base::trim(names)};
}

TEST(PlayerScript, ChoosesTheFirstLineThatHolds) {
    std::string savedOnWindows = "\xEF\xBB\xBF";
    for (const char letter : exampleScript)
        savedOnWindows += letter == '\n' ? "\r\n" : std::string(1, letter);
    for (const std::string_view text : {exampleScript, std::string_view{savedOnWindows}}) {
        const PlayerScript script = parsePlayerScript(text, "a.script");
        EXPECT_EQ(chosen(script, "run", {{"mounted", "mg42"}, {"firing", ""}}), "gunner");
        EXPECT_EQ(chosen(script, "run", {{"mounted", "mg42"}}), "three");
        EXPECT_EQ(chosen(script, "run", {{"weaponclass", "grenade"}, {"playeranimtype", "hold"}}), "one two");
        EXPECT_EQ(chosen(script, "run", {{"weaponclass", "grenade"}, {"playeranimtype", "m203"}}), "three");
        EXPECT_EQ(chosen(script, "run", {{"weaponclass", "mg"}, {"strafing", "left"}}), "");
        EXPECT_EQ(chosen(script, "run", {{"weaponclass", "pistol"}, {"strafing", "left"}}), "three");
        EXPECT_EQ(chosen(script, "reload", {{"perk", "laststand"}}), "four");
        EXPECT_EQ(chosen(script, "swim", {}), "");
        const auto& moves = script.blocks.at("run").at(1).moves;
        EXPECT_EQ(moves.at(0).blendMs, 100);
        EXPECT_EQ(moves.at(1).part, PlayerScript::Move::Part::Legs);
    }
}

TEST(PlayerScript, MistakesNameTheirLine) {
    for (const auto& [text, complaint] :
         {std::pair<std::string, std::string>{"idle {\n default {\n arms x } }", "a.script:3: expected both"},
          {"idle {\n default { both x duration soon } }", "a.script:2: expected milliseconds, not 'soon'"},
          {"set movetype low\nidle", "a.script:2: expected '='"},
          {"idle { default {", "not the end"},
          {std::string(maxPlayerScriptSize + 1, ' '), "limit"}}) {
        try {
            parsePlayerScript(text, "a.script");
            ADD_FAILURE() << complaint;
        } catch (const base::Error& error) {
            EXPECT_NE(std::string_view{error.what()}.find(complaint), std::string::npos) << error.what();
        }
    }
}

TEST(PlayerScript, AnyLayoutOfItsWordsReadsTheSame) {
    base::Random random{5};
    const std::string line =
        "run { weaponclass pistol AND smg , strafing left { both a } default { legs b } }";
    for (int trial = 0; trial < 200; ++trial) {
        std::string text;
        for (const std::string_view word : base::words(line))
            text += std::string{word} +
                    std::array{" ", "\t", "\r\n", "// }\n", " /* { */ "}.at(random.next() % 5);
        const PlayerScript script = parsePlayerScript(text, "a.script");
        ASSERT_EQ(chosen(script, "run", {{"weaponclass", "smg"}, {"strafing", "left"}}), "a") << text;
        ASSERT_EQ(chosen(script, "run", {{"weaponclass", "mg"}, {"strafing", "left"}}), "b") << text;
    }
}

TEST(PlayerScript, ReadsThoseOfRealMods) {
    SKIP_WITHOUT_CORPUS();
    for (const char* mod : {"ebc_promod", "hns", "leetmod", "rsq"}) {
        const auto files = formats::readZone(test::corpusFolder() / "mods" / mod / "mod.ff").bundle.rawFiles;
        const auto file = std::ranges::find(files, "mp/playeranim.script", &assets::RawFile::name);
        ASSERT_NE(file, files.end()) << mod;
        const PlayerScript script = parsePlayerScript(base::asText(file->content.bytes()), mod);
        const Situation rifle{
            {"weaponclass", "rifle"}, {"playeranimtype", "autorifle"}, {"movetype", "walkprone"}};
        const Situation pistol{
            {"weaponclass", "pistol"}, {"playeranimtype", "pistol"}, {"weapon_position", "ads"}};
        EXPECT_EQ(chosen(script, "idle", rifle), "pb_stand_alert") << mod;
        EXPECT_EQ(chosen(script, "idle", pistol), "pb_stand_ads_pistol") << mod;
        EXPECT_EQ(chosen(script, "reload", rifle), "pt_reload_prone_auto") << mod;
    }
}

}  // namespace
}  // namespace oiw::anim
