#include "client/shell/front_end.h"

#include <algorithm>

#include "base/log.h"
#include "base/text.h"
#include "client/career/features.h"
#include "client/couch/seats_screen.h"
#include "client/shell/lobby_rosters.h"

namespace oiw::client {
namespace {

// CoD4's numbers.
enum Feeder : uint8_t { Servers = 2, AllMaps = 4, Mods = 9 };

// Retail's screens for these know nothing of bots, or of our settings.
menu::MenuOptions frontEndOptions() {
    return {.replacements = {{"createserver", "oiw_private_match"},
                             {"main_options", "oiw_options_graphics"},
                             {"main_controls", "oiw_options_keys"}}};
}

const std::string* chosenIn(const menu::List& list) {
    return list.selected >= 0 && list.selected < std::ssize(list.rows) ? &list.rows[list.selected][0]
                                                                       : nullptr;
}

}  // namespace

FrontEnd::FrontEnd(const ShellNeeds& needs, install::Content& content)
    : Shell{needs, content, frontEndOptions()}, content_{content}, lobby_{needs.options, needs.party} {
    lobby_.addCommands(needs.console);
    add<SeatsScreen>(*this);
    add<LobbyRosters>(*this, lobby_);
    career::addScreens(*this);
    goHome();
    for (const std::string& name : needs.party.takeMenusToOpen()) menus().open(name);
}

bool FrontEnd::wantsRetail() const {
    return content_.usesInstall() && !needs().options.ownMenus;
}

void FrontEnd::goHome() {
    menus().closeAll();
    wantedRetail_ = wantsRetail();
    if (wantedRetail_) {
        if (menus().open("main", assets::Family::Game) && menus().isWorkable()) return;
        base::logWarning("the install's main menu offers nothing to choose, so OpenIW3's own stands in");
        menus().closeAll();
    }
    if (!menus().open("main", assets::Family::BasePack)) base::fail("the base pack has no main menu");
}

// Retail's main menu closes itself to open a screen, and ours that stand in for those only close.
void FrontEnd::settle() {
    const std::string page = optionsPage();
    if (wantsRetail() == wantedRetail_ && menus().isWorkable()) return;
    goHome();
    if (!page.empty()) menus().open(page);
}

void FrontEnd::press(const std::string& key) {
    menus().press(key);
    settle();
}

void FrontEnd::showFailure(const std::string& cause) {
    for (Seat* seat : needs().party.seats()) seat->choosesClass = false;
    needs().options.match.spectate = false;
    showMessage(cause);
}

// A match can be started from the console too.
std::string FrontEnd::shownMap() const {
    return isLoading() ? Shell::shownMap() : lobby_.map();
}

sim::Mode FrontEnd::shownMode() const {
    return isLoading() ? Shell::shownMode() : lobby_.mode();
}

std::optional<std::string> FrontEnd::ownVariable(const std::string& name) const {
    const std::string& mod = needs().options.match.mod;
    if (name == "fs_game") return mod;
    if (name == "ui_modcount") return std::to_string(mods_.rows.size());
    if (name == "ui_content") {
        return fmt::format("{}{}{}", content_.usesInstall() ? "Call of Duty 4" : "Base pack",
                           mod.empty() ? "" : " with ", base::Path{mod}.filename().string());
    }
    const std::optional<std::string> value = lobby_.variable(name);
    return value ? value : Shell::ownVariable(name);
}

void FrontEnd::setOwnVariable(const std::string& name, const std::string& value) {
    if (!lobby_.setVariable(name, value)) Shell::setOwnVariable(name, value);
}

std::vector<assets::Choice> FrontEnd::ownChoices(const std::string& name) const {
    const std::vector<assets::Choice> own = lobby_.choices(name);
    return own.empty() ? Shell::ownChoices(name) : own;
}

menu::List FrontEnd::ownList(int feeder) const {
    menu::List list;
    switch (feeder) {
    case Mods: return mods_;
    case AllMaps:
        for (const std::string& map : maps_) {
            if (map == lobby_.map()) list.selected = static_cast<int>(list.rows.size());
            list.rows.push_back({titleOfMap(map)});
        }
        return list;
    default: return list;
    }
}

void FrontEnd::selectOwn(int feeder, int row) {
    if (feeder == Mods) mods_.selected = row;
    if (feeder != AllMaps) return;
    lobby_.chooseMap(maps_[row]);
    content_.addLoadingPicture(lobby_.map());
}

void FrontEnd::loadMaps() {
    maps_ = content_.maps();
    std::ranges::stable_sort(maps_, {},
                             [&](const std::string& map) { return base::toLower(titleOfMap(map)); });
    if (maps_.empty()) return;
    const auto chosen = std::ranges::find(maps_, lobby_.map());
    select(AllMaps, chosen != maps_.end() ? static_cast<int>(chosen - maps_.begin()) : 0);
}

void FrontEnd::runOwnUiScript(const std::string& name, base::Arguments arguments) {
    if (name == "loadarenas") {
        loadMaps();
        lobby_.recallRules();
    } else if (name == "startserver") {
        lobby_.apply();
        run({"map", lobby_.map()});
    } else if (name == "loadmods") {
        mods_ = {.selected = 0};
        for (const std::string& mod : content_.mods()) mods_.rows.push_back({mod});
    } else if (name == "clearmods" || (name == "runmod" && chosenIn(mods_) != nullptr)) {
        needs().options.match.mod = name == "runmod" ? *chosenIn(mods_) : "";
        run({"disconnect"});
    } else {
        Shell::runOwnUiScript(name, arguments);
    }
}

}  // namespace oiw::client
