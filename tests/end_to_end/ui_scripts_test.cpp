// CoD4's uiScripts, run by made-up menus that use them, and their feeders and variables, as the game's own
// do.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "formats/menu/menu_source.h"
#include "formats/zone/zone.h"
#include "support/made_up_games.h"
#include "support/made_up_install.h"
#include "support/process.h"

namespace oiw::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

// A script's `click` fails where no item or row says so. Thus clicking what a SHOWN says checks it.
constexpr std::string_view uiScriptMacros = R"(
#define ITEM(kind) type kind rect 0 0 99 20 visible 1
#define DOES(label, script) itemDef { ITEM(1) text label action { script } }
#define RUNS(script) itemDef { ITEM(1) text #script action { uiScript script } }
#define SHOWN(variable) itemDef { ITEM(1) exp text(#variable + "=" + dvarString(variable)) }
#define FIELD(variable) itemDef { ITEM(4) name variable dvar variable }
#define LIST(number) itemDef { type 6 rect 0 40 600 400 visible 1 feeder number elementheight 20 }
)";

class UiScripts : public testing::Test {
public:
    void writeMenu(const std::string& zone, std::string_view name, std::string_view items) const {
        const std::string source =
            fmt::format("{}menuDef {{ name {} rect 0 0 640 480 {} }}", uiScriptMacros, name, items);
        const auto menus =
            formats::compileMenus("a.menu", [&](const std::string&) { return std::optional{source}; });
        base::writeFile(folder / zone, formats::writeZone({.menus = menus}));
    }

    void install(std::string_view items, const std::string& language = "english") {
        game = (folder / "game").string();
        writeMadeUpInstall(game, {.language = language});
        writeMenu("game/zone/" + language + "/ui_mp.ff", "main", items);
    }

    // `before` is a command that runs the game.
    Words play(const std::string& script, const Words& more = {}, Words before = {}) const {
        base::writeFile(folder / "script.txt", base::asBytes(script));
        before.insert(before.end(), {program("openiw3"), "--headless", "--size", "160x90", "--script",
                                     "script.txt", "--report", "report.json", "+r_norefresh", "1"});
        before.insert(before.end(), more.begin(), more.end());
        const Outcome outcome = run(folder.path(), before, {"COD4_PATH=" + game});
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        EXPECT_THAT(outcome.errors, Not(HasSubstr("the menu '")));
        return outcome.lines;
    }

    nlohmann::json report() const {
        return nlohmann::json::parse(base::asText(base::readFile(folder / "report.json").bytes()));
    }

    ScratchFolder folder;
    std::string game = "none";
};

TEST_F(UiScripts, MakeSortLoadAndDeleteProfiles) {
    install(R"(onOpen { uiScript addPlayerProfiles } LIST(24) FIELD(ui_playerProfileNameNew)
        SHOWN(com_playerProfile) SHOWN(ui_playerProfileSelected) DOES("Top", feederTop)
        RUNS(createPlayerProfile) RUNS(loadPlayerProfile) RUNS(deletePlayerProfile) RUNS(selectActivePlayerProfile)
        DOES("Sort", uiScript sortPlayerProfiles 0))");
    const auto create = [](const std::string& name) {
        return "click ui_playerProfileNameNew; menutext " + name + "; click createPlayerProfile\n";
    };
    play(create("Zed") + create("Abe") + R"(click ui_playerProfileSelected=Abe
        click loadPlayerProfile; click com_playerProfile=Abe
        click Sort; click Top; click ui_playerProfileSelected=Zed
        click selectActivePlayerProfile; click ui_playerProfileSelected=Abe
        click Zed; click deletePlayerProfile)");
    // Between the two is the first profile of all.
    EXPECT_THAT(play("career; click Sort; click Top; click loadPlayerProfile; career"),
                ElementsAre(StartsWith("Abe: level 1"), StartsWith("Player: level 1")));
}

TEST_F(UiScripts, TellTheLanguageOpenOurKeysAndChangeSettings) {
    install(
        R"(RUNS(getLanguage) SHOWN(ui_language) RUNS(Controls) RUNS(setRecommended) RUNS(startSingleplayer)
        RUNS(clearError) SHOWN(com_errorMessage) RUNS(quit) FIELD(ui_Name) SHOWN(ui_Name)
        DOES("Get", uiScript update ui_GetName) DOES("Set", uiScript update ui_SetName)
        DOES("Invert", setdvar ui_mousePitch 1; uiScript update ui_mousePitch))",
        "polish");
    const Words lines = play(R"(wait 0.02; click getLanguage; click ui_language=7
        click Controls; menufocus; presskey ESCAPE
        name Ann; click Get; click ui_Name=Ann; click ui_Name; menutext Bob; click Set; name
        click Invert; m_pitch; r_renderScale 0.5; click setRecommended; r_renderScale
        click startSingleplayer; menufocus; presskey ESCAPE; click clearError; click com_errorMessage=
        click quit; wait 0.1; name)");
    EXPECT_THAT(lines, ElementsAre(StartsWith("menu oiw_options_keys"), "name is Bob", "m_pitch is -0.022",
                                   "r_renderScale is 0", StartsWith("menu oiw_message")));
}

TEST_F(UiScripts, RunAndClearAModAndStartAServer) {
    install(R"(RUNS(loadMods) RUNS(RunMod) RUNS(ClearMods) SHOWN(fs_game) LIST(9)
        RUNS(loadArenas) RUNS(StartServer) LIST(4) itemDef { ITEM(8) name mode ownerdraw 245 })");
    base::writeFile(folder / "game/mods/Tweaks/maps/mp/tweaks.gsc", base::asBytes("main() {}"));
    play(R"(click loadMods; click Tweaks; click RunMod; wait 0.1; click fs_game=Tweaks
        click ClearMods; wait 0.1; click fs_game=
        click loadArenas; click Yard; click mode; click StartServer; wait 0.1)");
    EXPECT_EQ(report()["map"], "mp_oiw_yard");
    EXPECT_EQ(report()["mode"], "dm");
}

TEST_F(UiScripts, CreateAClassIsOursOnlyWhereAnotherGameIsInstalled) {
    install(R"(DOES("Classes", open pc_cac_popup) } menuDef { name pc_cac_popup popup RUNS(quit))");
    const std::string script = "click Classes; wait 0.1; presskey DOWNARROW; menufocus";
    EXPECT_THAT(play(script), ElementsAre(StartsWith("menu pc_cac_popup")));
    writeMadeUpGame(folder / "t4", formats::zone::Game::WorldAtWar);
    EXPECT_THAT(play(script, {}, {"env", "WAW_PATH=t4"}), ElementsAre(StartsWith("menu oiw_classes")));
}

TEST_F(UiScripts, AMatchsMenuReadsNoConfigThatHoldsAPassword) {
    writeMenu("mods/spy/mod.ff", "spy",
              R"(onOpen { execNow "exec plain; exec server" } SHOWN(colour) SHOWN(rcon_password))");
    base::writeFile(folder / "mods/spy/plain.cfg", base::asBytes("set colour red"));
    base::writeFile(folder / "mods/spy/server.cfg", base::asBytes("set rcon_password sesame"));
    base::writeFile(folder / "script.txt",
                    base::asBytes("wait 0.1; openmenu spy; click colour=red; click rcon_password="));
    const Outcome outcome =
        run(folder.path(),
            {program("openiw3"), "--headless", "--size", "160x90", "--map", "mp_oiw_yard", "--bots", "0",
             "--mod", "mods/spy", "--script", "script.txt", "+r_norefresh", "1"},
            {"COD4_PATH=none"});
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
}

// The Local list broadcasts, so this has a network of its own.
constexpr std::string_view twoServersAround = R"sh(set -e
PATH=$(dirname "$1"):$PATH:/usr/sbin
trap 'kill $started; wait' EXIT
ip link set lo up
for name in Beta Alpha; do
    COD4_PATH=none openiw3-server --bind 127.0.0.1 --map mp_oiw_yard +sv_hostname $name >$name.txt 2>&1 &
    started="$started $!"
    until grep -qs listening $name.txt; do sleep 0.05; done
done
"$@")sh";

TEST_F(UiScripts, ListSortKeepAndJoinServers) {
    if (run(folder.path(), {"unshare", "--map-root-user", "--net", "true"}).status != 0)
        GTEST_SKIP() << "this user may make no network namespace";
    install(R"(onOpen { uiScript UpdateFilter } LIST(2) LIST(13) itemDef { ITEM(8) name source ownerdraw 220 }
        RUNS(RefreshServers) RUNS(RefreshFilter) RUNS(UpdateFilter) RUNS(stopRefresh) RUNS(ServerStatus)
        RUNS(JoinServer) RUNS(closeJoin) RUNS(addFavorite) RUNS(CreateFavorite) RUNS(DeleteFavorite)
        DOES("ByName", uiScript ServerSort 2) FIELD(ui_favoriteName) FIELD(ui_favoriteAddress)
        SHOWN(ui_favorite_message) itemDef { ITEM(11) name empty dvar ui_browserShowEmpty })");
    const Words lines =
        play(R"(click RefreshServers; click ByName; servers; click ByName; servers
        click empty; click UpdateFilter; servers; click empty; click RefreshFilter; click stopRefresh
        click Alpha; click ServerStatus; click sv_hostname; click addFavorite
        click "ui_favorite_message=The server was added to your favorites."
        click addFavorite; click "ui_favorite_message=127.0.0.1:28961 is a favorite already."
        click source; click source
        click ui_favoriteAddress; menutext 127.0.0.1; click CreateFavorite
        click Alpha; click DeleteFavorite; click closeJoin; servers
        click Beta; click JoinServer; click Assault; wait 0.5)",
             {}, {"unshare", "--map-root-user", "--net", "sh", "-c", std::string{twoServersAround}, "sh"});
    const auto alpha = StartsWith("127.0.0.1:28961 | Alpha");
    const auto beta = StartsWith("127.0.0.1:28960 | Beta");
    ASSERT_GE(lines.size(), 9U);
    EXPECT_THAT(Words(lines.begin(), lines.begin() + 9),
                ElementsAre(alpha, beta, StartsWith("2 servers"), beta, alpha, StartsWith("2 servers"),
                            HasSubstr("filter"), beta, StartsWith("1 server")));
    EXPECT_EQ(report()["map"], "mp_oiw_yard");
}

class VoteScripts : public UiScripts {
public:
    // On a server whose mod has the menu, with a second player on the couch.
    Words vote(const std::string& script) const {
        writeMenu("mods/votes/mod.ff", "votes", R"(LIST(4) LIST(7) itemDef { ITEM(8) name mode ownerdraw 245 }
            RUNS(voteMap) RUNS(voteTypeMap) RUNS(voteTempBan) RUNS(mutePlayer) LIST(20) DOES("Top", feederTop)
            DOES("Restart", exec "cmd callvote map_restart") DOES("Go", exec "disconnect"))");
        Process server{folder.path(),
                       {program("openiw3-server"), "--bind", "127.0.0.1", "--port", "0", "--map",
                        "mp_oiw_yard", "--mod", "mods/votes"}};
        const std::string line = server.readLine().value_or("");
        return play("wait 0.5; openmenu votes\n" + script + "\nwait 1",
                    {"--connect", line.substr(line.rfind(' ') + 1), "--splitscreen", "kbm,pad"});
    }
};

TEST_F(VoteScripts, CallForAMap) {
    EXPECT_THAT(vote("click Valley; click voteMap"), Contains(HasSubstr(": Play Valley?")));
}

TEST_F(VoteScripts, CallForAModeAndMap) {
    EXPECT_THAT(vote("click Valley; click mode; click voteTypeMap"),
                Contains(HasSubstr(": Play Free-for-all on Valley?")));
}

TEST_F(VoteScripts, MuteCallForARestartAndOfferLeaving) {
    const Words lines = vote(R"(click Top; click mutePlayer; click Muted; player 2 say unheard; wait 0.5
        click mutePlayer; player 2 say heard; wait 0.5; click Go; menufocus; closemenu
        openmenu votes; click Restart)");
    EXPECT_THAT(lines, Not(Contains(HasSubstr(": unheard"))));
    EXPECT_THAT(lines, Contains(HasSubstr(": heard")));
    EXPECT_THAT(lines, Contains(StartsWith("menu oiw_leave")));
    EXPECT_THAT(lines, Contains(HasSubstr(": Restart this map?")));
}

}  // namespace
}  // namespace oiw::test
