#include "client/browser/browser.h"

#include <algorithm>

#include "base/text.h"
#include "client/browser/retail_lists.h"
#include "client/browser/server_details.h"
#include "client/shell/shell.h"
#include "sim/rules.h"

namespace oiw::client {
namespace {

constexpr int serversFeeder = 2;
constexpr int serverStatusFeeder = 13;
constexpr int serverTableDraw = 540;
constexpr int sortMarkDraw = 541;
constexpr int serverDetailsDraw = 542;

// CoD4's filters, with what they start as here. Where one names a key of `getinfo`, -1 lets all pass.
struct FilterVariable {
    std::string_view name;
    std::string_view usual;
    std::string_view key;
};
constexpr auto filterVariables = std::to_array<FilterVariable>({
    {"ui_joingametype", "0", ""},
    {"ui_browsershowempty", "1", ""},
    {"ui_browsershowfull", "1", ""},
    {"ui_browsershowdedicated", "0", ""},
    {"ui_browsershowpure", "0", ""},
    {"ui_browsershowpassword", "-1", "pswrd"},
    {"ui_browsermod", "-1", "mod"},
    {"ui_browserfriendlyfire", "-1", "ff"},
    {"ui_browserkillcam", "-1", "kc"},
    {"ui_browserhardcore", "-1", "hc"},
    {"ui_browsershowpunkbuster", "-1", "pb"},
});

int numberWithin(std::string_view text, int low, int high) {
    return static_cast<int>(
        std::clamp(menu::toFloat(std::string{text}), static_cast<float>(low), static_cast<float>(high)));
}

}  // namespace

Browser::Browser(Shell& shell, bool isUnattended)
    : shell_{shell},
      isUnattended_{isUnattended},
      directory_{shell.needs().party.first().settings,
                 [&shell](const std::string& map) { return shell.titleOfMap(map); }} {
    for (const FilterVariable& filter : filterVariables)
        filters_.emplace(
            filter.name,
            shell.needs().party.first().settings.recall(filter.name).value_or(std::string{filter.usual}));
    applyFilters();
    shell.needs().console.addCommand("servers", "", "Prints the list of Join Game",
                                     [this](base::Arguments) { printServers(); });
}

void Browser::printServers() const {
    for (const ServerRow& row : directory_.rows()) {
        base::printLine(fmt::format("{} | {} | {} | {} | {} | {}", row.server.endpoint.text(), row.name,
                                    row.map, row.playersText(), row.mark().empty() ? row.mode : row.mark(),
                                    row.pingText()));
    }
    base::printLine(directory_.rows().empty() ? directory_.whyEmpty() : directory_.summary());
}

void Browser::applyFilters() {
    const auto number = [&](std::string_view name) {
        return numberWithin(filters_.at(std::string{name}), -1, sim::modeCount);
    };
    const int mode = number("ui_joingametype") - 1;
    ServerFilter filter{
        .mode = mode < 0 ? "" : std::string{sim::rulesOf(static_cast<sim::Mode>(mode)).name()},
        .showsEmpty = number("ui_browsershowempty") != 0,
        .showsFull = number("ui_browsershowfull") != 0,
        .onlyDedicated = number("ui_browsershowdedicated") != 0};
    if (number("ui_browsershowpure") != 0) filter.wanted.emplace_back("pure", 1);
    for (const FilterVariable& each : filterVariables) {
        if (!each.key.empty() && number(each.name) >= 0)
            filter.wanted.emplace_back(each.key, number(each.name));
    }
    directory_.setFilter(std::move(filter));
}

std::optional<std::string> Browser::variable(const std::string& name) const {
    if (const auto filter = filters_.find(name); filter != filters_.end()) return filter->second;
    if (name == "ui_netsource") return std::to_string(static_cast<int>(directory_.source()));
    if (name == "ui_serverrefreshdate")
        return directory_.rows().empty() ? directory_.whyEmpty() : directory_.summary();
    if (name == "ui_servershidden")
        return std::to_string((directory_.filter().showsEmpty ? 0 : 1) +
                              (directory_.filter().showsFull ? 0 : 2));
    if (name == "ui_serversummary") return directory_.summary();
    if (name == "ui_serverabsence") return directory_.whyEmpty();
    if (name == "ui_serverchosen") return directory_.rows().empty() ? "0" : "1";
    if (name == "ui_favoriteaction")
        return directory_.chosen() != nullptr && directory_.chosen()->isFavourite ? "Remove Favorite"
                                                                                  : "Add to Favorites";
    return std::nullopt;
}

bool Browser::setVariable(const std::string& name, const std::string& value) {
    if (name == "ui_netsource") {
        directory_.show(
            static_cast<ServerSource>(numberWithin(value, 0, static_cast<int>(ServerSource::Favourites))));
        look();
    } else if (name == "ui_servershidden") {
        const int hidden = numberWithin(value, 0, 3);
        setVariable("ui_browsershowempty", hidden % 2 == 0 ? "1" : "0");
        setVariable("ui_browsershowfull", hidden < 2 ? "1" : "0");
    } else if (filters_.contains(name)) {
        shell_.needs().party.first().settings.remember(name, filters_[name] = value);
        applyFilters();
    } else {
        return false;
    }
    return true;
}

std::vector<assets::Choice> Browser::choices(const std::string& name) const {
    if (name == "ui_netsource") return {{"Local", "0"}, {"Internet", "1"}, {"Favorites", "2"}};
    if (name != "ui_joingametype") return {};
    std::vector<assets::Choice> modes{{"All", "0"}};
    for (size_t mode = 0; mode < sim::modeCount; ++mode)
        modes.push_back(
            {std::string{sim::rulesOf(static_cast<sim::Mode>(mode)).title()}, std::to_string(mode + 1)});
    return modes;
}

std::optional<menu::List> Browser::list(int feeder) const {
    if (feeder == serversFeeder) return retailServerList(directory_);
    if (feeder != serverStatusFeeder) return std::nullopt;
    return directory_.chosen() != nullptr ? retailStatusList(*directory_.chosen()) : menu::List{};
}

bool Browser::select(int feeder, int row) {
    if (feeder != serversFeeder) return feeder == serverStatusFeeder;
    directory_.choose(row);
    settle();
    return true;
}

void Browser::look() {
    if (!isUnattended_ && (!directory_.wasSearched() || directory_.rows().empty())) directory_.refresh();
}

void Browser::settle() {
    if (isUnattended_) directory_.finish();
}

void Browser::advance(double seconds) {
    table_.advance(seconds);
    directory_.advance();
}

void Browser::connect(const net::Endpoint& server) {
    directory_.stop();
    shell_.run({"connect", server.text()});
}

void Browser::join() {
    const ServerRow* row = directory_.chosen();
    if (row == nullptr) return;
    if (const std::string why = row->whyNotJoinable(); !why.empty()) return shell_.showMessage(why);
    connect(net::Endpoint{row->server.endpoint});
}

void Browser::toggleFavourite() {
    if (directory_.chosen() == nullptr) return;
    const ServerRow row = *directory_.chosen();
    row.isFavourite ? directory_.removeFavourite(row.server.endpoint)
                    : directory_.addFavourite({row.server.endpoint, row.name});
}

net::Endpoint Browser::typedAddress() const {
    const std::string address = shell_.menus().variable("ui_favoriteAddress");
    if (base::trim(address).empty()) base::fail("Type the server's address first.");
    return net::parseEndpoint(address, net::gamePort);
}

void Browser::addTypedFavourite(const std::string& name) {
    const net::Endpoint endpoint = typedAddress();
    directory_.show(ServerSource::Favourites);
    directory_.addFavourite({endpoint, net::fieldText(base::trim(name), 96)});
    directory_.refresh();
}

// CoD4's menus open a popup of their own after this, to show how it went.
void Browser::addFavouriteAndTell(const std::function<void()>& add) {
    std::string message = "The server was added to your favorites.";
    try {
        add();
    } catch (const base::Error& error) {
        message = error.what();
    }
    shell_.menus().setVariable("ui_favorite_message", message);
}

void Browser::setMasters(const std::string& masters) {
    net::parseMasters(masters);
    shell_.needs().party.first().settings.set("cl_masters", std::string{base::trim(masters)});
    shell_.menus().close("oiw_masters");
    directory_.show(ServerSource::Internet);
    directory_.refresh();
}

bool Browser::runOwnScript(const std::string& name) {
    menu::Menus& menus = shell_.menus();
    if (name == "oiwjoinchosen") {
        join();
    } else if (name == "oiwjointyped") {
        const net::Endpoint server = typedAddress();
        menus.close("oiw_server_address");
        connect(server);
    } else if (name == "oiwfavoritetyped") {
        addTypedFavourite("");
        menus.close("oiw_server_address");
    } else if (name == "oiwtogglefavorite") {
        toggleFavourite();
    } else if (name == "oiwshowmasters") {
        menus.setVariable("ui_typedMasters", shell_.needs().options.masters);
    } else if (name == "oiwsetmasters") {
        setMasters(menus.variable("ui_typedMasters"));
    } else {
        return false;
    }
    return true;
}

bool Browser::runRetailScript(const std::string& name, base::Arguments arguments) {
    menu::Menus& menus = shell_.menus();
    const bool isFavourite = directory_.chosen() != nullptr && directory_.chosen()->isFavourite;
    if (name == "refreshservers" || name == "refreshfilter") {
        name == "refreshservers" ? directory_.refresh() : directory_.refreshQuickly();
        if (directory_.source() == ServerSource::Internet && !directory_.hasMasters())
            menus.open("oiw_masters");
    } else if (name == "updatefilter") {
        look();
    } else if (name == "stoprefresh") {
        directory_.stop();
    } else if (name == "closejoin") {
        directory_.stop();
        menus.close("pc_join_unranked");
    } else if (name == "serversort") {
        directory_.sortBy(
            static_cast<ServerColumn>(numberWithin(arguments[0], 0, static_cast<int>(ServerColumn::Ping))));
    } else if (name == "joinserver") {
        join();
    } else if (name == "deletefavorite") {
        if (isFavourite) toggleFavourite();
    } else if (name == "addfavorite") {
        addFavouriteAndTell([&] {
            const ServerRow* row = directory_.chosen();
            if (row == nullptr) base::fail("Choose a server first.");
            directory_.addFavourite({row->server.endpoint, row->name});
        });
    } else if (name == "createfavorite") {
        addFavouriteAndTell([&] { addTypedFavourite(menus.variable("ui_favoriteName")); });
    } else {
        // The chosen server's status is always asked for.
        return name == "serverstatus";
    }
    return true;
}

bool Browser::runUiScript(const std::string& name, base::Arguments arguments) {
    try {
        if (!runOwnScript(name) && !runRetailScript(name, arguments)) return false;
        settle();
    } catch (const base::Error& error) {
        shell_.showMessage(error.what());
    }
    return true;
}

bool Browser::paint(const menu::Easel& easel) {
    const int draw = easel.item().window.ownerDraw;
    if (draw == serverTableDraw) table_.paint(easel);
    if (draw == sortMarkDraw) paintSortMark(easel, directory_.order());
    if (draw == serverDetailsDraw && directory_.chosen() != nullptr)
        paintServerDetails(easel, *directory_.chosen());
    return draw >= serverTableDraw && draw <= serverDetailsDraw;
}

bool Browser::touch(const assets::MenuItem& item, const menu::Touch& touch) {
    if (item.window.ownerDraw != serverTableDraw) return false;
    const ServerTable::Reply reply = table_.touch(touch);
    if (reply == ServerTable::Reply::Join) runUiScript("oiwjoinchosen", {});
    settle();
    return reply != ServerTable::Reply::Ignored;
}

}  // namespace oiw::client
